// Examines a board without changing or stopping anything, and gives a report to paste into a bug report.
import { screenKindOf } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { LAST_FAULT, SHELL_ID } from "../../src/shell/saves/format/parts.const.ts";
import { decodeBoardRecord, isOurBootCode, isProgramFile, RECORD_FILE } from "../formats/board-record.ts";
import { libraryFile, type Header } from "../formats/cartridge.ts";
import { BOOT_FILE, SETUP_FILE, SHELL_FILE } from "../formats/image.ts";
import { ERASED, type Save } from "../formats/saves/half.ts";
import { bytesOfSaves } from "../formats/saves/room.ts";
import { LOG_FILE, readSaves, SAVE_FILES } from "../formats/saves/stored.ts";
import type { StoredFiles } from "../formats/storage-file.ts";
import { reasonOf } from "../user-error.ts";
import type { Board } from "./board.ts";
import { printable } from "./console.ts";
import { quote } from "./files.ts";
import { readGames, type Installed } from "./games.ts";
import { readKeptPanel } from "./kept-panel.ts";
import { isAligned, staysAligned } from "./log-file.ts";
import { checkFirmwareForGames, freeBlocks } from "./requirements.ts";
import { chipOfSaves } from "./saves.ts";
import { LOOP_TURNS, MODELLED_MS, TIME_LOOP, timeFill } from "./speed.ts";

/** A line of the report, and what to do if it tells of something wrong. */
type Finding = [label: string, text: string, advice?: string | false];

interface Patient extends Board, Installed {
  /** Undefined unless the board's record names it. */
  profile?: Profile;
  interfaceVersion: string;
  seals: Map<string, string>;
  saveFiles: StoredFiles;
  /** Undefined if they cannot be read. */
  saves?: Save[];
  hasGames: boolean;
  /** What the running games last stopped with, which is "" if they never did. Undefined if they are not running. */
  fault?: string;
}

const FLASH = "Install the games again, which keeps the saves.";
const UNSEALED = [BOOT_FILE, SETUP_FILE, "arcade.info", "arcade.img"];
const NEARLY_FULL = 0.9;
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

async function examineFiles(patient: Patient): Promise<Finding> {
  const { storage, names, seals, hasGames, isBangle } = patient;
  if (!hasGames) return ["Files", "the games are not installed", "Install the games."];
  const faulty = [...seals].flatMap(([name, seal]) => (seal ? [] : [name]));
  faulty.push(...[SHELL_FILE, SETUP_FILE].filter((name) => !names.includes(name)));
  const bootFile = isBangle ? undefined : await storage.read(BOOT_FILE);
  if (!isBangle && !(bootFile && isOurBootCode(bootFile) && !bootFile.includes(ERASED)))
    faulty.push(BOOT_FILE);
  return faulty.length
    ? ["Files", `damaged, missing, or from an earlier release: ${printable(faulty.join(", "))}`, FLASH]
    : ["Files", `all ${seals.size} are whole`];
}

/** What the shell would say is wrong with a cartridge, if anything. */
async function misfitOf(
  header: Header,
  { files, seals, interfaceVersion }: Patient,
): Promise<string | false> {
  const { library, deviceKey } = header;
  const hasLibrary = !library || seals.get(libraryFile(library.name))?.endsWith(library.seal);
  if (header.interfaceVersion !== interfaceVersion || !hasLibrary) return "made for another version";
  // The shell has its own key in its code.
  const found = await files.inspect([SHELL_FILE], `d.indexOf(${quote(deviceKey)})>=0`);
  return !found.get(SHELL_FILE) && "made for another screen";
}

async function examineGames(patient: Patient): Promise<Finding | undefined> {
  const named = [];
  let hasMisfit = false;
  for (const { id, header } of patient.games) {
    const misfit = header ? await misfitOf(header, patient) : "unfinished";
    named.push(printable(id) + (misfit ? ` (${misfit})` : ""));
    hasMisfit ||= !!misfit;
  }
  if (!named.length) return undefined;
  return [
    "Games",
    named.join(", "),
    hasMisfit && "Install those games again, or take them off with flash --remove.",
  ];
}

async function examineSaves(patient: Patient): Promise<Finding> {
  const { saves, saveFiles, games } = patient;
  if (!saves)
    return ["Saves", "cannot be read", "Restore a backup over the saves, or install again and erase them."];
  const chip = patient.chip ?? chipOfSaves(saveFiles);
  if (!chip || !games.length) return ["Saves", `${saves.length} record(s)`];
  const bytes = bytesOfSaves(saves);
  const text = `${saves.length} record(s) in ${count(bytes)} of ${count(chip.saveHalfBytes)} bytes`;
  const isNearlyFull = bytes > chip.saveHalfBytes * NEARLY_FULL;
  const advice =
    isNearlyFull && "The saves are nearly full. Back them up, and clear a table that you can spare.";
  if (chip.isWatch) return ["Saves", text, advice];
  if (!(await isAligned(patient, chip)))
    return ["Saves", `${text}, and ${LOG_FILE} is not on pages of its own`, FLASH];
  return (await staysAligned(patient, chip))
    ? ["Saves", `${text}, on pages of their own`, advice]
    : ["Saves", `${text}, on pages that the next compaction would move them off`, FLASH];
}

async function examineRadios({ prompt, files, chip, fault }: Patient): Promise<Finding | undefined> {
  if (!chip?.radios) return undefined;
  const [hasBluetooth, wifiMode] = await prompt.evaluate<[boolean, string | false]>(
    '[ESP32.getState().BLE,ESP32.getState().Wifi&&require("Wifi").getStatus().mode]',
  );
  const isKept = !!(await files.read(SETUP_FILE))?.includes("keepsRadios");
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

function examineFault({ fault, saves }: Patient): Finding {
  const saved = saves?.find(({ game, part }) => game === SHELL_ID && part === LAST_FAULT);
  // It is saved as a JSON string.
  const text = fault || saved?.payload.toString("latin1").trim().slice(1, -1);
  return [
    "Last fault",
    printable(text ?? "") || "none",
    !!text && "Send this report with what you were doing at the fault.",
  ];
}

async function examineSpeed({ prompt, profile, fault, hasGames }: Patient): Promise<Finding[]> {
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
      hasGames && fault === undefined && "Start the games, then run this again for the rest of the report.",
    ],
  ];
}

export async function examine(
  board: Board,
  stock: Profile[],
  release: string,
  interfaceVersion: string,
): Promise<string> {
  const { prompt, storage, title, chip } = board;
  const record = decodeBoardRecord(await storage.read(RECORD_FILE));
  const profile = stock.find(({ name }) => name === record.profile) ?? (await readKeptPanel(board, stock));
  const installed = await readGames(board);
  const { files, names } = installed;
  const saveFiles = await storage.readAll(SAVE_FILES);
  const patient: Patient = {
    ...board,
    ...installed,
    profile,
    interfaceVersion,
    seals: await files.readSeals(
      names.filter((name) => isProgramFile(name, record) && !UNSEALED.includes(name)),
    ),
    saveFiles,
    saves: readSaves(saveFiles),
    hasGames: !!record.profile || names.includes(SHELL_FILE),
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
    await examineGames(patient),
    await examineSaves(patient),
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
