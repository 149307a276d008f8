import { fork } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { UserError } from "../../toolchain/user-error.ts";
import { CANNOT_LIST, type FromTool, type Requests, type ToTool } from "./tool/messages.ts";

const REQUEST_MS = 12_000;
const EXIT_MS = 1500;

const STUCK: Record<keyof Requests, string> = {
  listSerial: CANNOT_LIST,
  listBluetooth: "The Bluetooth scan did not finish. Switch Bluetooth off and on, then try again.",
  openSerial: "The port did not open. Unplug the board and plug it in, then try again.",
  openBluetooth: "The Bluetooth connection did not open. Bring the device close, then try again.",
  setBaud: "The port stopped working. Unplug the board and plug it in, then try again.",
};

/** Our end of the child process in ./tool. It is not trusted to answer, or to end by itself. */
export class ToolProcess extends EventEmitter<{ received: [string]; lost: []; answer: [FromTool] }> {
  private readonly child = fork(new URL("./tool/start.js", import.meta.url), {
    execArgv: [],
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });

  constructor() {
    super();
    this.child.on("message", (message: FromTool) => {
      if ("received" in message) this.emit("received", message.received);
      else if ("lost" in message) this.emit("lost");
      else this.emit("answer", message);
    });
    for (const event of ["exit", "error"]) this.child.on(event, () => this.emit("lost"));
  }

  /** One at a time. */
  async request<Name extends keyof Requests>(
    request: Name,
    argument = "",
  ): Promise<Awaited<ReturnType<Requests[Name]>>> {
    this.child.send({ request, argument } satisfies ToTool);
    const deadline = new AbortController();
    const giveUp = (): void => deadline.abort();
    const timer = setTimeout(giveUp, REQUEST_MS);
    this.child.once("exit", giveUp);
    const [answer] = await once(this, "answer", deadline).catch(() => [{ error: STUCK[request] }]);
    clearTimeout(timer);
    this.child.off("exit", giveUp);
    if ("error" in answer) throw new UserError(answer.error);
    return answer.result;
  }

  write(text: string): void {
    this.child.send({ write: text } satisfies ToTool);
  }

  heedXoff(on: boolean): void {
    this.child.send({ heedXoff: on } satisfies ToTool);
  }

  /** Resolves when the port is free for the next program. */
  async close(): Promise<void> {
    if (!this.child.connected) return;
    const timer = setTimeout(() => this.child.kill("SIGKILL"), EXIT_MS);
    this.child.disconnect();
    await once(this.child, "exit");
    clearTimeout(timer);
  }
}
