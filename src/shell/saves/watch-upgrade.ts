// The App Loader installs with no flasher, so a watch carries older saves over by itself.
import { eraseFile } from "#save-flash";
import { readFile, readSetup } from "#system";
import { listCartridges } from "../cartridges";
import { SAVE_ID } from "../header-fields.const";
import { ADOPTED, GAME_IDS, GENERATION, INITIALS, SHELL_ID } from "./format/parts.const";
import { upgradeSaves, type Upgraded } from "./format/released";
import { savePart, useSavesOf } from "./game-keys";
import { alsoReplaced, readPayload, savePayload } from "./log";
import { CHECKSUM_BYTES, isWhole, PAYLOAD_AT, recordAt, keyOf } from "./record";

const [LOG, SPARE] = ["arcade.saves", "arcade.spare"];
const WORD_BYTES = 4;
const ERASED_WORD = "\xff\xff\xff\xff";

type Payloads = Record<number, string | undefined>;

const payloadOf = (record: string): string => E.toString(record.slice(PAYLOAD_AT, -CHECKSUM_BYTES), "");

function eachRecord(log: string, take: (record: string) => void): void {
  for (let at = WORD_BYTES; at < log.length; at += WORD_BYTES) {
    const record = log.substr(at, WORD_BYTES) === ERASED_WORD ? "" : recordAt(log, at);
    if (!isWhole(record)) continue;
    take(record);
    at += record.length - WORD_BYTES;
  }
}

/** Undefined if the watch has no saves of release 1. */
function readReleased(): Upgraded[] | undefined {
  const spare = recordAt(readFile(SPARE) || "", 0);
  const log = isWhole(spare) ? spare.slice(PAYLOAD_AT, -CHECKSUM_BYTES) : readFile(LOG);
  const payloads: Payloads = {};
  let lastKey;
  if (!log || log.substr(0, WORD_BYTES) !== "ARC\x01") return undefined;
  eachRecord(log, (record) => (payloads[(lastKey = keyOf(record))] = payloadOf(record)));
  return upgradeSaves(payloads, lastKey);
}

function readArcadeHalf(half: number): Payloads {
  const payloads: Payloads = {};
  eachRecord(readFile("arcade.log." + half) || "", (record) => {
    payloads[alsoReplaced(keyOf(record), record)] = "";
    payloads[keyOf(record)] = payloadOf(record);
  });
  return payloads;
}

/** In the order of their keys, so that a game's tables come before its unfinished round. */
function readArcade(): Upgraded[] {
  const halves = [0, 1].map((half) => readArcadeHalf(half));
  const [first, second] = halves.map((half) => parseInt(half[GENERATION] || "0", 10));
  const payloads = first || second ? halves[+(second > first)] : {};
  const ids = [SHELL_ID].concat(JSON.parse(payloads[GAME_IDS] || "[]"));
  return Object.keys(payloads)
    .map(Number)
    .filter((key) => payloads[key])
    .sort((one, other) => one - other)
    .map((key) => [ids[key >> 8], key & 255, payloads[key] as string]);
}

const saveAll = (saves: Upgraded[]): boolean =>
  saves.every(([id, part, payload]) => {
    if (id === SHELL_ID) return savePayload(part, payload);
    useSavesOf(id);
    return savePart(part, payload);
  });

/** An author's game may have been played inside Arcade. Its app takes a copy of those saves once, and changes nothing of Arcade's. */
function adoptSaves(): void {
  const ids = listCartridges().map((line) => line.split(",")[SAVE_ID]);
  const saves = (readReleased() || [])
    .concat(readArcade())
    .filter(([id, part]) => (id === SHELL_ID ? part === INITIALS : ids.indexOf(id) >= 0));
  if (saveAll(saves)) savePayload(ADOPTED, "1");
}

function upgradeArcade(): void {
  const saves = readReleased();
  if (saves && saveAll(saves)) [LOG, SPARE].forEach((name) => eraseFile(name));
}

/** Each way marks its end last, so that it can start again after a power cut. */
export function upgradeWatch(): void {
  if (!readSetup().isOwnApp) upgradeArcade();
  else if (!readPayload(ADOPTED)) adoptSaves();
}
