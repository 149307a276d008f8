// Espruino for an Espressif chip: from the site if its publisher included it, or else from the visitor's download.
import { Buffer } from "buffer";
import type { Chip, Installation } from "../../firmware/boards/chip.ts";
import { CHIPS, type ChipName } from "../../firmware/boards/chips.ts";
import { LARGEST_ARCHIVE_BYTES, type NamedFile } from "../../toolchain/formats/archive.ts";
import { DOWNLOAD_NAME, FirmwareSet, type PlacedFile } from "../../toolchain/formats/esp-firmware.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { byId, showText } from "../dom.ts";
import { CATALOGUE, fetchBytes } from "../site/catalogue.ts";

async function read(file: File): Promise<NamedFile> {
  const { name } = file;
  if (file.size > LARGEST_ARCHIVE_BYTES)
    throw new UserError(`${name} is over ${LARGEST_ARCHIVE_BYTES / 1e6} MB. Give ${DOWNLOAD_NAME} instead.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new UserError(
      `${name} cannot be read. If it is a folder, give the three .bin files for your chip.`,
    );
  });
  return { name, data: Buffer.from(bytes) };
}

export class Espruino {
  private static readonly byChip = new Map<ChipName, Espruino>();
  private readonly set: FirmwareSet;

  private constructor(
    readonly chip: Chip & { installation: Installation },
    private readonly included?: string,
  ) {
    this.set = new FirmwareSet(chip);
  }

  /** Undefined for a chip that is sold with it. */
  static of(name: ChipName): Espruino | undefined {
    const { installation, ...chip } = CHIPS[name];
    if (installation && !this.byChip.has(name))
      this.byChip.set(name, new Espruino({ ...chip, installation }, CATALOGUE.firmware?.archives[name]));
    return this.byChip.get(name);
  }

  show(): void {
    byId("espruino-included").hidden = !this.included;
    byId("espruino-wanted").hidden = !!this.included;
    byId("espruino-reminder").hidden = !!this.included || !this.set.missing.length;
    byId("espruino-name").textContent = DOWNLOAD_NAME;
    byId<HTMLAnchorElement>("espruino-licence").href = CATALOGUE.firmware?.notice ?? "";
    showText(byId("espruino-ready"), this.set.missing.length ? "" : "✓ Espruino is ready to go on.");
  }

  async take(files: File[]): Promise<string> {
    this.set.add(await Promise.all(files.map(read)));
    if (!this.set.placed()) return `Still missing: ${this.set.missing.join(" and ")}. Give those files too.`;
    this.show();
    return `That has Espruino for the ${this.chip.title}. Now press Install.`;
  }

  /** Undefined if the visitor has yet to give them. */
  async files(): Promise<PlacedFile[] | undefined> {
    if (this.included && this.set.missing.length) {
      const data = await fetchBytes(this.included, "Espruino");
      this.set.add([{ name: "This site's Espruino", data }]);
    }
    return this.set.placed();
  }
}
