import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import type { SavedFile, Workbench, WorkbenchEvents } from "../../sim/workbench.ts";
import type { FromPage, ToPage } from "../../web/messages.ts";

type Listeners = {
  [Name in Exclude<keyof WorkbenchEvents, "film">]: (...values: WorkbenchEvents[Name]) => void;
};

/** One open page. Several may show the same board. */
export class Visitor {
  sees = true;
  wantsFilm = false;
  private readonly id = randomUUID();
  private readonly holders = new Set<string>();
  private touching = false;
  private sending = false;
  private stale = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly bench: Workbench,
    private readonly onSeesChange: () => void,
  ) {
    const listeners: Listeners = {
      status: (status) => this.send({ type: "status", status }),
      picture: () => this.sendPicture(),
      held: (buttons) => this.send({ type: "held", buttons }),
      tone: (hertz) => this.send({ type: "tone", hertz }),
      meters: (meters) => this.send({ type: "meters", meters }),
      notice: (text) => this.send({ type: "notice", text }),
    };
    const subscriptions = Object.entries(listeners) as [keyof Listeners, () => void][];
    for (const [name, listener] of subscriptions) bench.on(name, listener);

    socket.on("message", (data) => this.receive(String(data)).catch(() => socket.close(1003)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      for (const [name, listener] of subscriptions) bench.off(name, listener);
      this.letGoOfAll();
      this.setSees(false);
    });
    listeners.status(bench.status);
    this.sendPicture();
  }

  async collectFilms(): Promise<void> {
    for (const film of await this.bench.takeFilms()) this.sendFile(film);
  }

  private async receive(text: string): Promise<void> {
    const message = JSON.parse(text) as FromPage;
    const { bench } = this;
    switch (message.type) {
      case "hold":
        // A board with no Menu button draws one.
        if (message.button !== "menu" && !bench.status.buttons.includes(message.button)) return;
        this.holders.add(message.holder);
        return bench.hold(this.id + message.holder, message.button);
      case "letGo":
        return this.letGo(message.holder);
      case "finger": {
        const { at } = message;
        if (at && ![at.x, at.y].every(Number.isInteger)) return;
        this.touching = !!at;
        return bench.setFinger(at);
      }
      case "letGoOfAll":
        return this.letGoOfAll();
      case "seen":
        return this.setSees(message.seen);
      case "board":
        if (!bench.status.boards.some(({ name }) => name === message.name)) return;
        return bench.switchBoard(message.name);
      case "picture":
        return bench.usePicture({ name: message.name, data: Buffer.from(message.base64, "base64") });
      case "battery":
        return bench.pullBattery();
      case "screenshot":
        return this.sendFile(await bench.screenshot());
      case "gif":
        this.wantsFilm = true;
        return bench.toggleFilming();
      case "script":
        return this.sendFile(bench.script());
    }
  }

  private letGo(holder: string): void {
    if (this.holders.delete(holder)) this.bench.letGo(this.id + holder);
  }

  private letGoOfAll(): void {
    for (const holder of this.holders) this.letGo(holder);
    if (this.touching) this.bench.setFinger();
    this.touching = false;
  }

  private setSees(sees: boolean): void {
    this.sees = sees;
    this.onSeesChange();
  }

  private send(message: ToPage): void {
    this.socket.send(JSON.stringify(message));
  }

  private sendFile({ name, data }: SavedFile): void {
    this.send({ type: "file", name, base64: data.toString("base64") });
  }

  /** A slow page skips frames, and always ends on the latest. */
  private sendPicture(): void {
    this.stale = this.sending;
    if (this.sending) return;
    this.sending = true;
    this.socket.send(this.bench.picture().rgb, (error) => {
      this.sending = false;
      if (this.stale && !error) this.sendPicture();
    });
  }
}
