// Espruino compacts Storage with no journal, so only a copy off the board survives a power cut at that moment.
import { fileStem } from "../../sim/live/session.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import type { SafetyCopy } from "../../toolchain/flasher/host.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import type { Save } from "../../toolchain/formats/saves/half.ts";
import { byId, make } from "../dom.ts";
import { download } from "../files.ts";
import { recall, remember } from "../site/store.ts";

/** A Map that outlasts the page, if the browser allows that. */
function storedMap(name: string): { entries: Map<string, string>; put(key: string, value?: string): void } {
  const entries = new Map<string, string>(JSON.parse(recall(name) ?? "[]"));
  function put(key: string, value?: string): void {
    if (value) entries.set(key, value);
    else entries.delete(key);
    remember(name, JSON.stringify([...entries]));
  }
  return { entries, put };
}

/** By its text, the file name of each backup from before an install that did not finish. */
const offered = storedMap("saves before installs");
/** By its board's serial number, the backup that the next install falls back on. */
const unfinished = storedMap("unfinished installs");

/** A copy is offered until it has been downloaded, or until an install has finished with those very saves. */
export function showSafetyCopies(): void {
  const buttons = [...offered.entries].map(([backup, name]) => {
    function onclick(): void {
      download(name, backup);
      offered.put(backup);
      showSafetyCopies();
    }
    return Object.assign(make("button", `Download ${name}`), { onclick });
  });
  byId("install-copies").replaceChildren(...buttons);
  byId("install-rescue").hidden = !offered.entries.size;
}

export function safetyCopyOf({ serial }: Board, profileName: string): SafetyCopy {
  const text = (): string => unfinished.entries.get(serial) ?? "";
  return {
    recall: () => (text() ? decodeBackup(text(), "The copy of the saves in this browser") : undefined),
    keep(saves: Save[]) {
      unfinished.put(serial, encodeBackup(saves));
      if (saves.length) offered.put(text(), `${fileStem()}-${profileName}.json`);
    },
    forget() {
      offered.put(text());
      unfinished.put(serial);
    },
  };
}
