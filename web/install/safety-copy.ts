// Espruino compacts Storage with no journal, so only a copy off the board survives a power cut at that moment.
import type { Host } from "../../toolchain/flasher/install.ts";
import { encodeBackup } from "../../toolchain/formats/backup.ts";
import { recall, remember } from "../site/store.ts";

const NAME = "saves before install";

/** The backup from before an install that did not finish. It outlasts the page if the browser allows that. */
export let safetyCopy = recall(NAME) ?? undefined;

function keep(backup?: string): void {
  remember(NAME, (safetyCopy = backup));
}

export async function withSafetyCopy(work: (keepCopy: Host["keepCopy"]) => Promise<unknown>): Promise<void> {
  let isOurs = false;
  await work((records) => {
    const backup = encodeBackup(records);
    // A board that has been wiped since must not replace the copy that can mend it.
    isOurs = records.length > 0 && backup.length >= (safetyCopy?.length ?? 0);
    if (isOurs) keep(backup);
  });
  if (isOurs) keep();
}
