// The `espruino` package adds globals, logs freely and turns off TLS checks, so it lives in this child process.
import { reasonOf } from "../../../toolchain/user-error.ts";
import { findBluetooth, scanBluetooth } from "./bluetooth.ts";
import { connect, heedXoff, type Connection } from "./espruino.ts";
import type { FromTool, Requests, ToTool } from "./messages.ts";
import { listSerial, openSerial, type SerialTransport } from "./serial.ts";

/** A Bluetooth link outlives its process unless it has time to be closed. */
const GOODBYE_MS = 500;

const tell = (message: FromTool): unknown => process.connected && process.send?.(message);
const listeners = {
  received: (text: string) => tell({ received: text }),
  lost: () => tell({ lost: true }),
};

let connection: Connection | undefined;
let serial: SerialTransport | undefined;

const requests: Requests = {
  listSerial,
  listBluetooth: scanBluetooth,
  async openSerial(path) {
    serial = await openSerial(path);
    connection = await connect(serial, path, listeners);
  },
  async openBluetooth(addressOrName) {
    const { transport, path } = await findBluetooth(addressOrName);
    connection = await connect(transport, path, listeners);
  },
  setBaud: async (baud) => serial?.setBaud(Number(baud)),
};

process.on("message", (message: ToTool) => {
  if ("write" in message) return connection?.write(message.write);
  if ("heedXoff" in message) return heedXoff(message.heedXoff);
  requests[message.request](message.argument).then(
    (result) => tell({ result: result ?? null }),
    (error: unknown) => tell({ error: reasonOf(error) }),
  );
});

// The Bluetooth libraries throw from their own callbacks where there is no adapter. The scan then finds
// nothing, and says so. A plain listener would not do: the package adds one that throws again.
process.setUncaughtExceptionCaptureCallback(() => {});

process.on("disconnect", () => {
  setTimeout(() => process.exit(), connection && !serial ? GOODBYE_MS : 0);
  connection?.close();
});
