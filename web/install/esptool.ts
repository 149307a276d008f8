// Puts Espruino on an Espressif chip. This is loaded only when it is needed, because esptool-js is large.
import { md5 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import { ESPLoader, Transport } from "esptool-js";
import type { Chip, Installation } from "../../firmware/boards/chip.ts";
import { printable } from "../../toolchain/flasher/console.ts";
import type { PlacedFile } from "../../toolchain/formats/esp-firmware.ts";
import { reasonOf, UserError } from "../../toolchain/user-error.ts";
import { CANNOT_OPEN } from "./serial.ts";
import { say, showProgress } from "./view.ts";

/** esptool-js goes back to 115,200 if the board cannot keep up. */
const BAUD = 460_800;
const QUIET = { clean() {}, write() {}, writeLine() {} };

/** esptool-js only lets go of the reset line, so it is pulled first. */
async function restart(loader: ESPLoader, transport: Transport): Promise<void> {
  await transport.setDTR(false);
  await transport.setRTS(true);
  await loader.after();
}

export async function writeEspruino(
  port: SerialPort,
  { title, installation }: Chip & { installation: Installation },
  files: PlacedFile[],
): Promise<void> {
  const transport = new Transport(port);
  const loader = new ESPLoader({ transport, baudrate: BAUD, terminal: QUIET });
  const sizes = files.map(({ data }) => data.length);
  const bytesBefore = (index: number): number => sizes.slice(0, index).reduce((sum, size) => sum + size, 0);
  try {
    say("Looking for the chip's bootloader…");
    await loader.main().catch((error: unknown) => {
      if (error instanceof DOMException && !port.readable) throw new UserError(CANNOT_OPEN);
      throw new UserError(
        `The chip's bootloader did not answer (${printable(reasonOf(error))}). Nothing was erased. Close any program that uses the port, then try again while you hold the board's BOOT button.`,
      );
    });
    if (loader.chip.IMAGE_CHIP_ID !== installation.imageChipId)
      throw new UserError(
        `This board has an ${loader.chip.CHIP_NAME}, and the files are for the ${title}. Nothing was erased. Choose your own board above.`,
      );

    say("Erasing the board, and writing Espruino. Leave the board connected, and this page open.");
    showProgress(0);
    await loader
      .writeFlash({
        fileArray: files.map(({ data, address }) => ({ data: Uint8Array.from(data), address })),
        flashMode: "dio",
        flashFreq: installation.flashFrequency,
        flashSize: "detect",
        eraseAll: true,
        compress: true,
        calculateMD5Hash: (image) => bytesToHex(md5(image)),
        reportProgress: (index, written, total) =>
          showProgress((bytesBefore(index) + (sizes[index] * written) / total) / bytesBefore(files.length)),
      })
      .catch((error: unknown) => {
        throw new UserError(
          `Writing Espruino failed (${printable(reasonOf(error))}). The board is not harmed. Check its cable, then try again.`,
        );
      });
    // A chip that is on its own USB socket leaves the bus as it restarts.
    await restart(loader, transport).catch(() => {});
  } finally {
    await transport.disconnect().catch(() => {});
  }
}
