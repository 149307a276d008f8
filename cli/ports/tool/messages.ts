// What passes between the command line and the child process that holds the `espruino` package.

export interface Port {
  path: string;
  description: string;
}

export interface Requests {
  listSerial(): Promise<Port[]>;
  /** Undefined where the machine has no Bluetooth. */
  listBluetooth(): Promise<Port[] | undefined>;
  openSerial(path: string): Promise<void>;
  openBluetooth(addressOrName: string): Promise<void>;
  setBaud(baud: string): Promise<void>;
}

export type ToTool =
  { request: keyof Requests; argument: string } | { write: string } | { heedXoff: boolean };

export type FromTool = { result: unknown } | { error: string } | { received: string } | { lost: true };

export const CANNOT_LIST = "This machine cannot list its serial ports. Name the board's port with --port.";

export const NO_BLUETOOTH =
  "This machine has no Bluetooth that Node can use. Switch it on and allow access (docs/flashing.md says how), then try again.";
