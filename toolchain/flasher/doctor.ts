// Examines a board without changing or stopping anything, and gives a report to paste into a bug report.
import { screenKindOf } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { decodeBoardRecord, RECORD_FILE } from "../formats/board-record.ts";
import { BOOT_CODE, BOOT_FILE, RADIOS_FILE, SHELL_FILE } from "../formats/image.ts";
import { storedRecords } from "../formats/stored-saves.ts";
import { reasonOf } from "../user-error.ts";
import type { Board } from "./board.ts";
import { printable } from "./console.ts";
import { readKeptPanel } from "./kept-panel.ts";
import { checkFirmwareForGames, freeBlocks } from "./requirements.ts";
import { readSaves } from "./save-log.ts";
import { LOOP_TURNS, MODELLED_MS, TIME_LOOP, timeFill } from "./speed.ts";

/** A line of the report, and what to do if it tells of something wrong. */
type Finding = [label: string, text: string, advice?: string | false];

interface Patient extends Board {
  /** Undefined unless the board's record names it. */
  profile?: Profile;
  programFiles: string[];
  hasGames: boolean;
  /** What the running games last stopped with, which is "" if they never did. Undefined if they are not running. */
  fault?: string;
}

const FLASH = "Install the games again, which keeps the saves.";
const count = (number: number): string => Math.round(number).toLocaleString("en");

function examineVersion(board: Board): Finding {
  try {
    checkFirmwareForGames(board);
    return ["Espruino", board.version];
  } catch (error) {
    return ["Espruino", board.version, reasonOf(error)];
  }
}

async function examineRam(patient: Patient): Promise<Finding> {
  const { prompt, chip, profile } = patient;
  const { free, total } = await prompt.evaluate<{ free: number; total: number }>("process.memory()");
  const needed = chip?.neededBlocks[profile ? screenKindOf(profile) : "mono"] ?? 0;
  const remedy = chip?.radios
    ? "An install with the usual choices switches Bluetooth off, which frees some."
    : "The board's standard firmware leaves enough.";
  return [
    "RAM",
    `${count(free)} of ${count(total)} blocks free`,
    (await freeBlocks(patient)) < needed && `The games need ${count(needed)} free blocks of RAM. ${remedy}`,
  ];
}

async function examineStorage({ storage }: Board): Promise<Finding> {
  return ["Storage", `${count(await storage.room())} bytes free`];
}

async function examineFiles({ storage, programFiles, hasGames, isBangle }: Patient): Promise<Finding> {
  if (!hasGames) return ["Files", "the games are not installed", "Install the games."];
  const unsealed = [BOOT_FILE, RADIOS_FILE, "arcade.info", "arcade.img"];
  const found = await storage.checkSeals(programFiles.filter((name) => !unsealed.includes(name)));
  const faulty = [...found].filter(([, isWhole]) => !isWhole).map(([name]) => name);
  if (!isBangle && (await storage.read(BOOT_FILE))?.toString("latin1") !== BOOT_CODE) faulty.push(BOOT_FILE);
  return faulty.length
    ? ["Files", `damaged, or from an earlier release: ${faulty.join(", ")}`, FLASH]
    : ["Files", `all ${found.size} are whole`];
}

async function examineSaves({ storage }: Board): Promise<Finding> {
  const records = storedRecords(await readSaves(storage));
  return records
    ? ["Saves", `${records.length} record(s)`]
    : ["Saves", "cannot be read", "Restore a backup over the saves, or install again and erase them."];
}

async function examineRadios({ prompt, storage, chip, fault }: Patient): Promise<Finding | undefined> {
  if (!chip?.radios) return undefined;
  const [hasBluetooth, wifiMode] = await prompt.evaluate<[boolean, string | false]>(
    '[ESP32.getState().BLE,ESP32.getState().Wifi&&require("Wifi").getStatus().mode]',
  );
  const isKept = !!(await storage.read(RADIOS_FILE));
  const hasAccessPoint = /AP/i.test(String(wifiMode));
  // Espruino does not tell whether Telnet listens or Bluetooth advertises. The games close them with the access point.
  const areClosed = fault !== undefined && !isKept && !hasAccessPoint;
  const parts = [
    `access point ${hasAccessPoint ? "ON" : "off"}`,
    chip.radios.hasTelnet && `Telnet ${areClosed ? "closed" : "not closed"}`,
    `Bluetooth ${!hasBluetooth ? "off for good" : areClosed ? "silent" : "ON"}`,
  ];
  return [
    "Radios",
    parts.filter(Boolean).join(", ") + (isKept ? " (kept, as the install was asked)" : ""),
    !areClosed &&
      !isKept &&
      "Anyone nearby may reach the board's console. The games close the radios once they are installed and running.",
  ];
}

function examineFault({ fault, hasGames }: Patient): Finding {
  if (fault === undefined)
    return [
      "Last fault",
      "unknown, as the games are not running",
      hasGames && "Start the games, then run this again for the rest of the report.",
    ];
  return [
    "Last fault",
    printable(fault) || "none",
    !!fault && "Send this report with what you were doing at the fault.",
  ];
}

async function examineSpeed({ prompt, profile, fault }: Patient): Promise<Finding[]> {
  const model = profile && MODELLED_MS[profile.name];
  const beside = (ms: number, modelled?: number): string =>
    `${count(ms)} ms (${modelled ? `our model: ${modelled}` : "we have no model"})`;
  const loop = await prompt.evaluate<number>(TIME_LOOP);
  const fill = profile && fault !== undefined && (await prompt.evaluate<number>(timeFill(profile)));
  return [
    [`${LOOP_TURNS} loops`, beside(loop, model?.loop)],
    [
      "Full screen",
      typeof fill === "number"
        ? beside(fill, model?.fill)
        : "not timed, as the display is not known to be set up",
    ],
  ];
}

export async function examine(board: Board, stock: Profile[], release: string): Promise<string> {
  const { prompt, storage, title, chip } = board;
  const record = decodeBoardRecord(await storage.read(RECORD_FILE));
  const profile = stock.find(({ name }) => name === record.profile) ?? (await readKeptPanel(board, stock));
  const patient: Patient = {
    ...board,
    profile,
    programFiles: record.programFiles,
    hasGames: !!record.profile || (await storage.survey([SHELL_FILE])).size > 0,
    fault: await prompt.evaluate<string | undefined>("global.arcadeError"),
  };
  const findings = [
    [
      "Board",
      profile ? `${title}, as ${profile.name}` : title,
      !chip && "We have no profile for this board. Connect one that we list.",
    ] as Finding,
    examineVersion(board),
    await examineRam(patient),
    await examineStorage(board),
    await examineFiles(patient),
    await examineSaves(board),
    await examineRadios(patient),
    examineFault(patient),
    ...(await examineSpeed(patient)),
  ].filter((finding) => finding !== undefined);
  const advice = findings.flatMap(([, , step]) => (step ? [`- ${step}`] : []));
  return [
    `espruino-arcade ${release}`,
    ...findings.map(([label, text]) => `${`${label}:`.padEnd(13)}${text}`),
    "",
    ...(advice.length ? ["What to do:", ...advice] : ["Nothing is wrong."]),
  ].join("\n");
}
