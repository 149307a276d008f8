// A board on a cable, through Web Serial.
import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { QueuedLink } from "./queued-link.ts";

const PIECE_BYTES = 128;
/** The browser's own 255 bytes would overflow while the page is busy. */
const BUFFER_BYTES = 16_384;

export const CANNOT_OPEN =
  'The port could not be opened. Close the Espruino IDE or any other program or tab that uses it, then try again. On Linux you must also be in the group that owns it, which is usually "dialout".';

/** Why a board may be missing from the browser's list, which a page cannot see. */
function causesOfNoPort({ name, base = name, chip }: Profile): string[] {
  const hasUsbChip = chip === "ESP32" || CHIPS[chip].howToWireConsole;
  return [
    "The cable may carry only power. Try another.",
    base.startsWith("cyd") &&
      "A Cheap Yellow Display does not work with a cable that has USB-C at both ends. Use one with a USB-A plug.",
    hasUsbChip && "Windows and macOS may need the driver for its USB chip, which is a CH340 or a CP210x.",
    hasUsbChip &&
      "On Ubuntu, the braille program brltty may take the port. If nobody there needs it, remove that package.",
  ].flatMap((cause) => (cause ? [`• ${cause}`] : []));
}

export function choosePort(profile: Profile): Promise<SerialPort> {
  return navigator.serial.requestPort().catch((error: Error) => {
    throw new UserError(
      error.name === "NotFoundError"
        ? [
            "No port was chosen. If your board was not in the list, check these, then try again:",
            ...causesOfNoPort(profile),
          ].join("\n")
        : "This browser does not let the page use serial ports. Allow that in its settings for this site, then try again.",
    );
  });
}

class SerialLink extends QueuedLink {
  private readonly writer: WritableStreamDefaultWriter<Uint8Array> | undefined;
  private reader?: ReadableStreamDefaultReader<Uint8Array>;
  private readonly reading: Promise<void>;

  constructor(private readonly port: SerialPort) {
    super("the USB port", PIECE_BYTES);
    this.writer = port.writable?.getWriter();
    this.reading = this.readAll();
  }

  async close(): Promise<void> {
    this.lose();
    await Promise.allSettled([this.reader?.cancel(), this.writer?.abort(), this.reading]);
    this.writer?.releaseLock();
    // A port that has been unplugged is closed already.
    await this.port.close().catch(() => {});
  }

  protected async send(bytes: Uint8Array): Promise<void> {
    await this.writer?.write(bytes);
  }

  /** After a framing error or an overrun the port has a new stream. After it is unplugged it has none. */
  private async readAll(): Promise<void> {
    let ended: ReadableStream | undefined;
    while (!this.isLost && this.port.readable && this.port.readable !== ended) {
      const reader = (this.reader = (ended = this.port.readable).getReader());
      try {
        for (let read = await reader.read(); !read.done; read = await reader.read()) this.receive(read.value);
      } catch {
        // The loop's own test tells the two kinds of error apart.
      }
      reader.releaseLock();
    }
    this.lose();
  }
}

export async function openSerial(port: SerialPort, baudRate: number): Promise<QueuedLink> {
  await port.open({ baudRate, bufferSize: BUFFER_BYTES }).catch(() => {
    throw new UserError(CANNOT_OPEN);
  });
  return new SerialLink(port);
}
