// The simulator's end of its talk with a page. It runs wherever the simulator does: in Node, or in the page itself.
import { Buffer } from "buffer";
import type { SavedFile, Workbench, WorkbenchEvents } from "../sim/workbench.ts";
import { reasonOf, UserError } from "../toolchain/user-error.ts";
import type { FromPage, ToPage } from "./messages.ts";

export interface Channel {
  send(message: ToPage): void;
  /** Three bytes a pixel. `done` is told whether the page can take more. */
  sendPixels(rgb: Uint8Array, done: (isOpen: boolean) => void): void;
}

let visitorCount = 0;

type Listeners = {
  [Name in Exclude<keyof WorkbenchEvents, "film">]: (...values: WorkbenchEvents[Name]) => void;
};

/** One open page. Several may show the same board. */
export class Visitor {
  sees = true;
  wantsFilm = false;
  private readonly id = `${++visitorCount} `;
  private readonly subscriptions: [keyof Listeners, () => void][];
  private readonly holders = new Set<string>();
  private touching = false;
  private sending = false;
  private stale = false;

  constructor(
    private readonly channel: Channel,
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
    this.subscriptions = Object.entries(listeners) as [keyof Listeners, () => void][];
    for (const [name, listener] of this.subscriptions) bench.on(name, listener);
    listeners.status(bench.status);
    this.sendPicture();
  }

  leave(): void {
    for (const [name, listener] of this.subscriptions) this.bench.off(name, listener);
    this.letGoOfAll();
    this.setSees(false);
  }

  async receive(message: FromPage): Promise<void> {
    try {
      await this.obey(message);
    } catch (error) {
      const text =
        error instanceof UserError
          ? error.message
          : `That failed (${reasonOf(error)}). Reload this page, then try again.`;
      this.send({ type: "notice", text });
    }
  }

  async collectFilms(): Promise<void> {
    for (const film of await this.bench.takeFilms()) this.sendFile(film);
  }

  private async obey(message: FromPage): Promise<void> {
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
      case "pause":
        return bench.pause();
      case "scroll":
        return bench.scroll(message.way === "up" ? "up" : "down");
      case "type":
        return bench.type(message.key);
      case "seen":
        return this.setSees(message.seen);
      case "pace":
        return bench.setPaced(message.paced === true);
      case "board":
        if (!bench.status.boards.some(({ name }) => name === message.name)) return;
        return bench.switchBoard(message.name);
      case "picture":
        return bench.usePicture({ name: message.name, data: Buffer.from(message.base64, "base64") });
      case "restore":
        return bench.restore({ name: message.name, data: Buffer.from(message.base64, "base64") });
      case "backup":
        return this.sendFile(bench.backup());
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
    this.channel.send(message);
  }

  private sendFile({ name, data }: SavedFile): void {
    this.send({ type: "file", name, base64: data.toString("base64") });
  }

  /** A slow page skips frames, and always ends on the latest. */
  private sendPicture(): void {
    this.stale = this.sending;
    if (this.sending) return;
    this.sending = true;
    this.channel.sendPixels(this.bench.picture().rgb, (isOpen) => {
      this.sending = false;
      if (this.stale && isOpen) this.sendPicture();
    });
  }
}
