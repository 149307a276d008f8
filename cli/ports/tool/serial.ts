import { promisify } from "node:util";
import { reasonOf, UserError } from "../../../toolchain/user-error.ts";
import { requireOptional, type Transport } from "./espruino.ts";
import { CANNOT_LIST, type Port } from "./messages.ts";

export interface SerialTransport extends Transport {
  setBaud(baud: number): Promise<void>;
}

/** What we use of `serialport`, whose own types are absent when it is not installed. */
interface SerialPort {
  open(done: (error: Error | null) => void): void;
  update(options: { baudRate: number }, done: (error: Error | null) => void): void;
  write(data: Buffer, done: () => void): void;
  on(event: "data", listener: (data: Buffer) => void): void;
  on(event: "close" | "error", listener: () => void): void;
  close(): void;
}

interface Library {
  SerialPort: {
    new (options: { path: string; baudRate: number; autoOpen: false }): SerialPort;
    list(): Promise<{ path: string; manufacturer?: string; vendorId?: string }[]>;
  };
}

const library = (): Library => requireOptional("serialport") as Library;

/** USB devices only: a computer's built-in ports are many, and never a board. */
export async function listSerial(): Promise<Port[]> {
  const ports = await library()
    .SerialPort.list()
    .catch(() => {
      throw new UserError(CANNOT_LIST);
    });
  return ports
    .filter(({ vendorId }) => vendorId)
    .map(({ path, manufacturer }) => ({ path, description: manufacturer ?? "USB serial" }));
}

/** `serialport` gives no error codes, only the system's wording. "Access denied" is how Windows says busy. */
function explainRefusal(path: string, reason: string): string {
  if (/cannot lock|busy|access denied/i.test(reason)) {
    return `${path} is in use by another program. Close the Espruino IDE or serial terminal, then try again.`;
  }
  if (/permission denied|not permitted/i.test(reason)) {
    return `You have no permission to open ${path}. Join the group that owns it (on Linux usually "dialout"), log in afresh, then try again.`;
  }
  const problem = /no such file|not found/i.test(reason)
    ? `There is no port ${path}`
    : `Cannot open ${path} as a serial port (${reason})`;
  return `${problem}. Plug the board in, and run "espruino-arcade ports" to find its name.`;
}

/** The package's own serial transport opens only ports that udev lists, and hides why one would not open. */
export async function openSerial(path: string): Promise<SerialTransport> {
  const port = new (library().SerialPort)({ path, baudRate: 9600, autoOpen: false });
  await promisify(port.open.bind(port))().catch((error: unknown) => {
    throw new UserError(explainRefusal(path, reasonOf(error)));
  });
  return {
    name: "espruino-arcade serial",
    getPorts: (found) => found([], true),
    open(_path, opened, received, lost) {
      port.on("data", (data) => received(new Uint8Array(data).buffer));
      port.on("close", lost);
      port.on("error", lost);
      opened(true);
    },
    write: (text, written) => port.write(Buffer.from(text, "latin1"), written),
    close: () => port.close(),
    setBaud: (baudRate) => promisify(port.update.bind(port))({ baudRate }),
  };
}
