// An ESP32's Bluetooth takes about half of its RAM. Switching it off lasts through any loss of power and any flash.
import { BOOT_FILE, type Image } from "../formats/image.ts";
import type { Board } from "./board.ts";
import type { Host } from "./host.ts";
import { checkRam, hasEnoughRam } from "./requirements.ts";
import { resume } from "./start.ts";

/** To close an ESP32's radios; to leave them as they are; or to leave them after switching Bluetooth back on. */
export type RadioChoice = "close" | "keep" | "restore";

/** The chip starts from its bootloader, and then waits for its radios. */
const RESTART_TRIES = 8;

export const isBluetoothEnabled = ({ prompt }: Board): Promise<boolean> =>
  prompt.evaluate<boolean>("ESP32.getState().BLE");

/**
 * What Bluetooth is to be switched to, or undefined if it stays. It only asks, and throws if the board is short of RAM
 * that no switch would bring.
 */
export async function planBluetooth(
  board: Board,
  image: Image,
  { radios = "close", force }: { radios?: RadioChoice; force?: boolean },
  { confirm }: Host,
): Promise<"on" | "off" | undefined> {
  const facts = board.chip?.radios;
  const isEnabled = facts && (await isBluetoothEnabled(board));
  if (facts && !isEnabled && radios === "restore") return "on";
  if (isEnabled && radios === "close") {
    if (facts.canDropBluetooth) return "off";
    if (!force && !(await hasEnoughRam(board, image))) {
      await confirm(
        `This ${board.title} has too little RAM while its Bluetooth is on. Switching that off has left one build of Espruino restarting for ever, which only erasing the chip and installing Espruino again mends`,
        "switch Bluetooth off",
      );
      return "off";
    }
  }
  if (!force)
    await checkRam(board, image, isEnabled ? "Its Bluetooth, which is kept on, takes much of it." : "");
  return undefined;
}

/** For a stopped board. Espruino erases the boot file as it restarts, and leaves the saves alone. */
export async function switchBluetooth(
  board: Board,
  image: Image,
  to: "on" | "off",
  force: boolean | undefined,
  host: Host,
): Promise<void> {
  const { prompt, storage } = board;
  const bootFile = await storage.read(BOOT_FILE);
  host.tell(to === "on" ? "switchingBluetoothOn" : "switchingBluetoothOff");
  // The call never returns, so a timer makes it once the line has been answered.
  const on = to === "on";
  await prompt.restart(`setTimeout(function(){ESP32.enableBLE(${on})},100)`, RESTART_TRIES);
  try {
    if (!force) await checkRam(board, image, `Its Bluetooth is now ${to}.`);
  } catch (error) {
    if (bootFile) await storage.write(BOOT_FILE, bootFile);
    await resume(board);
    throw error;
  }
}
