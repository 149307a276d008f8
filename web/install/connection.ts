// The connection to a real board, which lasts from one task to the next.
import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { identify, type Board } from "../../toolchain/flasher/board.ts";
import { BoardConsole } from "../../toolchain/flasher/console.ts";
import { openBluetooth } from "./bluetooth.ts";
import type { QueuedLink } from "./queued-link.ts";
import { choosePort, openSerial } from "./serial.ts";

export type Way = "serial" | "bluetooth";

/** The usual way comes first. */
export function waysTo({ chip }: Profile): Way[] {
  const { bluetoothName, consoleBaud } = CHIPS[chip];
  return [...(bluetoothName ? ["bluetooth" as const] : []), ...(consoleBaud ? ["serial" as const] : [])];
}

export const browserHas = (way: Way): boolean => !!navigator[way];

export class Connection {
  private link?: QueuedLink;
  private board?: Board;
  private port?: SerialPort;

  /** Asks the person for a device, unless one is connected. */
  async open(profile: Profile, way?: Way): Promise<Board> {
    if (this.board && !this.link?.isLost) return this.board;
    await this.close();
    this.port = way === "bluetooth" ? undefined : await choosePort(profile);
    return this.reopen(profile);
  }

  /** On the port that was chosen last. */
  async reopen({ chip }: Profile): Promise<Board> {
    await this.close();
    const { bluetoothName = "", consoleBaud = 0 } = CHIPS[chip];
    this.link = await (this.port ? openSerial(this.port, consoleBaud) : openBluetooth(bluetoothName));
    // Web Serial must reopen a port to change its speed, which restarts an ESP32. The chosen board's speed is kept instead.
    return (this.board = await identify(new BoardConsole(this.link, this.link.name), async () => {}, chip));
  }

  /** The port that was chosen last, closed so that something else can use it. */
  async freePort(): Promise<SerialPort> {
    await this.close();
    if (!this.port) throw new Error("No port has been chosen.");
    return this.port;
  }

  async close(): Promise<void> {
    const { link } = this;
    this.link = this.board = undefined;
    await link?.close();
  }
}
