import type { Chip } from "../../firmware/boards/chip.ts";
import { choose, confirm } from "../ask.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { printable } from "../../toolchain/flasher/console.ts";
import type { ToolProcess } from "./tool-process.ts";
import { NO_BLUETOOTH, type Port } from "./tool/messages.ts";

/** An address, the 32 digits that macOS gives instead, or the name that a board advertises. */
const BLUETOOTH_PORT = /^(([0-9a-f]{2}[:-]?){6}|[0-9a-f]{32}|(Bangle|Pixl)\.js.*)$/i;

export const isBluetooth = (port: string): boolean => BLUETOOTH_PORT.test(port);

function chooseAmong(ports: Port[]): Promise<string> {
  const choices = ports.map(({ path, description }) => ({
    value: path,
    description: printable(description),
  }));
  return choose("Several devices could be the board", "--port", choices);
}

function nothingFound(chip: Chip | undefined, hasBluetooth: boolean): string {
  const bringClose = "close and disconnect it from any phone or IDE";
  if (chip && !chip.consoleBaud) {
    return hasBluetooth
      ? `No ${chip.bluetoothName} was found over Bluetooth. Bring it ${bringClose}.`
      : NO_BLUETOOTH;
  }
  if (chip?.howToWireConsole) {
    return hasBluetooth
      ? `No ${chip.title} was found. Bring it ${bringClose}, or ${chip.howToWireConsole}.`
      : `No serial port was found, and this machine has no Bluetooth that Node can use. To reach a ${chip.title}, ${chip.howToWireConsole}.`;
  }
  const where = chip ? "" : hasBluetooth ? " or Bluetooth" : ", and this machine has no usable Bluetooth";
  return `No board was found on a USB port${where}. Plug it in with a cable that carries data, or name its port with --port.`;
}

/** USB first. Bluetooth is scanned only for a board that may have it, when USB shows nothing. */
export async function findPort(tool: ToolProcess, chip: Chip | undefined, yes?: boolean): Promise<string> {
  const wired = chip && !chip.consoleBaud ? [] : await tool.request("listSerial");
  if (wired.length) return wired.length > 1 ? chooseAmong(wired) : wired[0].path;

  const mayBeWireless = !chip || chip.bluetoothName;
  const nearby = mayBeWireless ? await tool.request("listBluetooth") : undefined;
  if (!nearby?.length) throw new UserError(nothingFound(chip, Boolean(nearby)));
  if (nearby.length > 1) return chooseAmong(nearby);
  // Unlike a cable, being in range does not show that a device is yours.
  const [{ path, description }] = nearby;
  await confirm(`The only device in Bluetooth range is ${printable(description)} (${path})`, "use it", yes);
  return path;
}
