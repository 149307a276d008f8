// The App Loader can update a watch with no flasher, so a watch carries the saves of release 1 over by itself.
import { eraseFile } from "#save-flash";
import { readFile } from "#system";
import { SHELL_ID } from "./format/parts.const";
import { upgradeSaves } from "./format/released";
import { savePart, useSavesOf } from "./game-keys";
import { savePayload } from "./log";
import { CHECKSUM_BYTES, isWhole, PAYLOAD_AT, recordAt, keyOf } from "./record";

const [LOG, SPARE] = ["arcade.saves", "arcade.spare"];
const WORD_BYTES = 4;
const ERASED_WORD = "\xff\xff\xff\xff";

/** The old files go last, so that this can start again after a power cut. */
export function upgradeWatch(): void {
  const spare = recordAt(readFile(SPARE) || "", 0);
  const log = isWhole(spare) ? spare.slice(PAYLOAD_AT, -CHECKSUM_BYTES) : readFile(LOG);
  const payloads: Record<number, string> = {};
  let lastKey;
  if (!log || log.substr(0, WORD_BYTES) !== "ARC\x01") return;
  for (let at = WORD_BYTES; at < log.length; at += WORD_BYTES) {
    const record = log.substr(at, WORD_BYTES) === ERASED_WORD ? "" : recordAt(log, at);
    if (!isWhole(record)) continue;
    payloads[(lastKey = keyOf(record))] = E.toString(record.slice(PAYLOAD_AT, -CHECKSUM_BYTES), "");
    at += record.length - WORD_BYTES;
  }
  const isSaved = upgradeSaves(payloads, lastKey).every(([id, part, payload]) => {
    if (id === SHELL_ID) return savePayload(part, payload);
    useSavesOf(id);
    return savePart(part, payload);
  });
  if (isSaved) [LOG, SPARE].forEach((name) => eraseFile(name));
}
