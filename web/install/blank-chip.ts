// The installer's offer to put Espruino on an Espressif chip, from files that the person has downloaded.
import { Buffer } from "buffer";
import type { Chip, Installation } from "../../firmware/boards/chip.ts";
import {
  FirmwareSet,
  LARGEST_FIRMWARE_BYTES,
  type FirmwareFile,
} from "../../toolchain/formats/esp-firmware.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { byId, make } from "../dom.ts";
import type { Connection } from "./connection.ts";
import { choosePort } from "./serial.ts";
import { confirm } from "./view.ts";

async function read(file: File): Promise<FirmwareFile> {
  const { name } = file;
  if (file.size > LARGEST_FIRMWARE_BYTES)
    throw new UserError(
      `${name} is over ${LARGEST_FIRMWARE_BYTES / 1e6} MB. If it is an archive, unpack it, and give the three .bin files for your chip.`,
    );
  const bytes = await file.arrayBuffer().catch(() => {
    throw new UserError(`${name} cannot be read. If it is a folder, give the three .bin files in it.`);
  });
  return { name, data: Buffer.from(bytes) };
}

export class BlankChip {
  private readonly firmware: FirmwareSet;

  constructor(private readonly chip: Chip & { installation: Installation }) {
    this.firmware = new FirmwareSet(chip);
    byId("blank-chip").textContent = `${chip.title}, version 2v${chip.oldestFirmware} or later`;
    this.showParts();
  }

  async take(files: File[]): Promise<string> {
    this.firmware.add(await Promise.all(files.map(read)));
    this.showParts();
    return this.firmware.placed() ? `These files suit the ${this.chip.title}.` : "Give the other files too.";
  }

  async write(connection: Connection): Promise<string> {
    const files = this.firmware.placed();
    if (!files)
      throw new UserError("Some of Espruino's three files are missing. Choose them, or drop them here.");
    await confirm(
      "This erases all that is on the board, with any games and saves. Your browser then asks which port it is on",
      "erase the board",
    );
    // It is always asked for afresh, so that no board that was chosen earlier is erased.
    const port = await choosePort();
    await connection.close();
    await (await import("./esptool.ts")).writeEspruino(port, this.chip.title, this.chip.installation, files);
    byId<HTMLDetailsElement>("blank").open = false;
    return "Espruino is on the board, and is verified. Unplug it and plug it in again, wait ten seconds, then press Install.";
  }

  private showParts(): void {
    const items = this.firmware.parts.map(([part, name]) =>
      make("li", `${part[0].toUpperCase()}${part.slice(1)}: ${name ?? "missing"}`),
    );
    byId("blank-parts").replaceChildren(...items);
  }
}
