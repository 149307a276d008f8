// The part of the `espruino` package that we use: its connection and its transports.
import { createRequire } from "node:module";
import { UserError } from "../../../toolchain/user-error.ts";
import type { Port } from "./messages.ts";

/** A way to reach a board, as the package's core/serial.js describes it. */
export interface Transport {
  name: string;
  maxWriteLength?: number;
  /** `final` is false for as long as a scan may find more. */
  getPorts(found: (ports: Port[] | undefined, final?: boolean) => void): void;
  open(
    path: string,
    opened: (ok: true) => void,
    received: (data: ArrayBuffer) => void,
    lost: () => void,
  ): void;
  write(text: string, written: () => void): void;
  close(): void;
}

export interface Connection {
  chunkSize: number;
  /** How many more milliseconds an XOFF holds the writes back. It starts at 10,000. */
  flowControlWait: number;
  on(event: "data", listener: (text: string) => void): void;
  write(text: string): void;
  close(): void;
}

interface Tools {
  Config: Record<string, unknown>;
  callProcessor(event: string, data: unknown, done?: (data: unknown) => void): void;
  Core: {
    Serial: {
      devices: Transport[];
      connection: Connection;
      open(path: string, opened: (ok: unknown) => void, lost: () => void): void;
    };
  };
}

const SERIAL_CHUNK = 512;
const XOFF = 0x13;

/** Loads an optional dependency, which may be missing or may have failed to compile. */
export function requireOptional(name: string): unknown {
  try {
    return createRequire(import.meta.url)(name);
  } catch {
    throw new UserError(
      `Talking to a board needs the optional package "${name}", which is missing or did not build. Install again with "npm install --include=optional".`,
    );
  }
}

const loadedTools = (): Tools => (globalThis as unknown as { Espruino: Tools }).Espruino;

export function loadTools(): Tools {
  (requireOptional("espruino") as { init(done: () => void): void }).init(() => {});
  const tools = loadedTools();
  // Its processors are what download board files and modules, and type at the board unasked.
  tools.callProcessor = (_event, data, done) => done?.(data);
  tools.Config.SERIAL_IGNORE = "";
  return tools;
}

let heedsXoff = false;

export function heedXoff(on: boolean): void {
  heedsXoff = on;
  if (!on) loadedTools().Core.Serial.connection.flowControlWait = 0;
}

const withoutIgnoredXoff = (data: ArrayBuffer): ArrayBuffer =>
  heedsXoff ? data : new Uint8Array(data).filter((byte) => byte !== XOFF).buffer;

export async function connect(
  transport: Transport,
  path: string,
  listeners: { received(text: string): void; lost(): void },
): Promise<Connection> {
  const { Serial } = loadTools().Core;
  // It opens only what a transport lists, and asking every transport would scan Bluetooth and the network.
  Serial.devices = [
    {
      ...transport,
      getPorts: (found) => found([{ path, description: "" }], true),
      open: (at, opened, received, lost) =>
        transport.open(at, opened, (data) => received(withoutIgnoredXoff(data)), lost),
    },
  ];
  Serial.connection.chunkSize = transport.maxWriteLength ?? SERIAL_CHUNK;
  Serial.connection.on("data", listeners.received);
  Serial.connection.close = transport.close;
  if (await new Promise((opened) => Serial.open(path, opened, listeners.lost))) return Serial.connection;
  throw new UserError(`Cannot connect to ${path}. Disconnect it from any phone or IDE, then try again.`);
}
