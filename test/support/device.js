// Import this before a module of src/: it stands in for what the build tells *.const.ts files, and for
// the calls of Espruino that rules make.
import { noWork } from "../../sim/cost/work.ts";
import { toBytes, toText } from "../../sim/espruino/bytes.ts";
import { Graphics } from "../../sim/espruino/graphics.ts";
import { MARKS } from "../../toolchain/compiler/bake/marks.ts";
import { describeDevice } from "../../toolchain/compiler/bake/device.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";

globalThis.BUILD = { device: describeDevice(loadProfile("esp32-ili9341")), mark: MARKS };
globalThis.Graphics = { createArrayBuffer: Graphics.createArrayBuffer.bind(undefined, noWork()) };
globalThis.E = {
  toString: (...data) => toText(toBytes(data)),
  toUint8Array: (data) => Uint8Array.from(toBytes(data)),
};
