import { Buffer } from "buffer";
import { EventEmitter } from "eventemitter3";
import type { Link } from "../../toolchain/flasher/console.ts";

const [XON, XOFF] = ["\x11", "\x13"];
const LONGEST_HOLD_MS = 2000;

/** Sends text in pieces, one at a time, and holds them back while the board says that its buffer is full. */
export abstract class QueuedLink extends EventEmitter<{ received: [string]; lost: [] }> implements Link {
  isLost = false;
  private unsent = "";
  private isSending = false;
  private heedsXoff = false;
  private isHeld = false;
  private holdTimer?: ReturnType<typeof setTimeout>;

  /** `name` follows "on" in a message. */
  constructor(
    readonly name: string,
    protected pieceBytes: number,
  ) {
    super();
  }

  /** Resolves when the port or device is free for the next program. */
  abstract close(): Promise<void>;
  protected abstract send(bytes: Uint8Array<ArrayBuffer>): Promise<void>;

  write(text: string): void {
    this.unsent += text;
    void this.sendAll();
  }

  heedXoff(on: boolean): void {
    this.heedsXoff = on;
    if (!on) this.hold(false);
  }

  protected receive(bytes: Uint8Array): void {
    const text = Buffer.from(bytes).toString("latin1");
    const [on, off] = [text.lastIndexOf(XON), text.lastIndexOf(XOFF)];
    if (this.heedsXoff && on !== off) this.hold(off > on);
    this.emit("received", text);
  }

  protected lose(): void {
    this.isLost = true;
    this.emit("lost");
  }

  /** A damaged byte can look like an XOFF, so none holds for long. */
  private hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    clearTimeout(this.holdTimer);
    if (isHeld) this.holdTimer = setTimeout(() => this.hold(false), LONGEST_HOLD_MS);
    else void this.sendAll();
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    while (this.unsent && !this.isHeld && !this.isLost) {
      const piece = this.unsent.slice(0, this.pieceBytes);
      this.unsent = this.unsent.slice(piece.length);
      await this.send(Uint8Array.from(piece, (char) => char.charCodeAt(0))).catch(() => this.lose());
    }
    this.isSending = false;
  }
}
