// Espruino compacts Storage with no journal, so only a copy off the board survives a power cut at that moment.
import { backupName } from "../../sim/live/file-names.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import type { SafetyCopy } from "../../toolchain/flasher/host.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import type { Save } from "../../toolchain/formats/saves/half.ts";
import { byId, make } from "../dom.ts";
import { download } from "../files.ts";
import { recall, remember } from "../store.ts";

/** A Map that outlasts the page, if the browser allows that. It is read afresh each time, as other tabs share it. */
class StoredMap {
  private unstored?: Map<string, string>;

  constructor(private readonly name: string) {}

  get entries(): Map<string, string> {
    try {
      return this.unstored ?? new Map(JSON.parse(recall(this.name) ?? "[]"));
    } catch {
      return new Map();
    }
  }

  /** Returns whether the browser has stored it. */
  put(key: string, value?: string): boolean {
    const { entries } = this;
    if (value) entries.set(key, value);
    else entries.delete(key);
    this.unstored = remember(this.name, JSON.stringify([...entries])) ? undefined : entries;
    return !this.unstored;
  }
}

/** By its text, the file name of each backup from before an install that did not finish. */
const offered = new StoredMap("saves before installs");
/** By its board's serial number, the backup that the next install falls back on. */
const unfinished = new StoredMap("unfinished installs");

export function downloadBackup(saves: Save[], board: string): string {
  const name = backupName(board);
  download(name, encodeBackup(saves, board));
  return `The board's saves are in ${name}, which your browser is downloading.`;
}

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
  byId("install-rescue").hidden = !buttons.length;
}

export function safetyCopyOf({ serial }: Board, board: string): SafetyCopy {
  const text = (): string => unfinished.entries.get(serial) ?? "";
  return {
    recall: () => (text() ? decodeBackup(text(), "The copy of the saves in this browser") : undefined),
    keep(saves: Save[]) {
      const isStored = unfinished.put(serial, encodeBackup(saves, board));
      if (!saves.length) return;
      offered.put(text(), backupName(board));
      // A copy that ends with the page is not enough.
      if (!isStored) downloadBackup(saves, board);
    },
    forget() {
      offered.put(text());
      unfinished.put(serial);
    },
  };
}
