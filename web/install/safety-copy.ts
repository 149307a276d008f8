// Espruino compacts Storage with no journal, so only a copy off the board survives a power cut at that moment.
import { fileStem } from "../../sim/live/session.ts";
import type { Host } from "../../toolchain/flasher/install.ts";
import { encodeBackup } from "../../toolchain/formats/backup.ts";
import { byId, make } from "../dom.ts";
import { download } from "../files.ts";
import { recall, remember } from "../site/store.ts";

const NAME = "saves before installs";

/** By its text, the file name of each backup from before an install that did not finish. */
const copies = new Map<string, string>(JSON.parse(recall(NAME) ?? "[]"));

/** Without a `name`, forgets the copy. The copies outlast the page if the browser allows that. */
function keep(backup: string, name?: string): void {
  if (name) copies.set(backup, name);
  else copies.delete(backup);
  remember(NAME, JSON.stringify([...copies]));
}

/** A copy is offered until it has been downloaded, or until an install has finished with those very saves. */
export function showSafetyCopies(): void {
  const buttons = [...copies].map(([backup, name]) => {
    function onclick(): void {
      download(name, backup);
      keep(backup);
      showSafetyCopies();
    }
    return Object.assign(make("button", `Download ${name}`), { onclick });
  });
  byId("install-copies").replaceChildren(...buttons);
  byId("install-rescue").hidden = !copies.size;
}

export async function withSafetyCopy(
  board: string,
  work: (keepCopy: Host["keepCopy"]) => Promise<unknown>,
): Promise<void> {
  let backup = "";
  await work(
    (records) => records.length && keep((backup = encodeBackup(records)), `${fileStem()}-${board}.json`),
  );
  keep(backup);
}
