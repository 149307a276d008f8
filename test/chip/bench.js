// npm run -s bench:chip -- [--json] [--profile] [BOARD...] [ROW...]. docs/chip.md has the method.
import { parseArgs } from "node:util";
import { build } from "../support/handheld.js";
import { gamesWith } from "../support/tour.js";
import { CHIP_BOARDS, OTHER_CHIP_BOARDS } from "./chip.js";
import { measure, suits } from "./measure.js";
import { checkNeeds } from "./needs.js";
import { fastestFall, heldMove } from "./pace.js";
import { busiestPlaces } from "./profile.js";
import { SCENARIOS } from "./scenarios.js";
import { bricksSteps, spritesSteps } from "./steps.js";

const ON_CHIP = [...CHIP_BOARDS, ...OTHER_CHIP_BOARDS];
const BOARDS = [...ON_CHIP, "esp32-ili9341", "esp32-ssd1306", "cyd", "esp32s3-st7789"];

const describeSteps = ({ steps }) => `${steps} steps a second`;

/** Rows that only a chip has. */
const PACES = {
  beat: {
    name: "Modern: a held move",
    run: (built) => heldMove(built, 6),
    describe: ({ beatMs, longestBeatMs, longestFirstRepeatMs }) =>
      `a move every ${beatMs} ms, at worst ${longestBeatMs}; the first repeat within ${longestFirstRepeatMs}`,
  },
  fall: {
    name: "Modern: level 15",
    run: (built) => fastestFall(built, 3),
    describe: ({ rowMs, slowestRowMs }) => `a row every ${rowMs} ms, at worst ${slowestRowMs}`,
  },
  bricks: {
    name: "Bricks, with the bat moving",
    run: ({ profile }) => bricksSteps(profile.name),
    describe: describeSteps,
  },
  sprites: {
    name: "Four sprites over a sparse map",
    run: ({ profile }) => spritesSteps(profile.name, 0),
    describe: describeSteps,
  },
  "sprites-full": {
    name: "Four sprites over a full map",
    run: ({ profile }) => spritesSteps(profile.name, 1),
    describe: describeSteps,
  },
};
const ROWS = { ...SCENARIOS, ...PACES };

/** A word is a row's key, or else any part of its name. */
function rowsFor(word) {
  if (word in ROWS) return [word];
  const keys = Object.keys(ROWS).filter((key) => ROWS[key].name.toLowerCase().includes(word.toLowerCase()));
  if (keys.length) return keys;
  throw new Error(
    `There is no board or row "${word}". Choose from ${[...BOARDS, ...Object.keys(ROWS)].join(", ")}.`,
  );
}

async function runRow(built, key, profiled) {
  const { profile, ...figures } = key in PACES ? await PACES[key].run(built) : measure(built, SCENARIOS[key]);
  if (profile && profiled) figures.profile = busiestPlaces(built, profile);
  return JSON.parse(JSON.stringify(figures), (_, value) =>
    typeof value === "number" ? Number(value.toFixed(1)) : value,
  );
}

const printLine = (key, name, ...cells) =>
  console.log(
    key.padEnd(13) + name.padEnd(38) + cells.map((cell = "") => String(cell).padStart(12)).join(""),
  );

function printRow(key, figures) {
  const { name, describe } = ROWS[key];
  const { ms, busBytes, transactions, freeBlocks, stackBytes, profile = {} } = figures;
  if (describe) printLine(key, name, describe(figures));
  else printLine(key, name, ms.toFixed(1), busBytes, transactions ?? freeBlocks, stackBytes);
  for (const [symbol, share] of Object.entries(profile))
    console.log(`${share.toFixed(1).padStart(18)}% ${symbol}`);
}

async function runBoard(board, keys, { json, profile }) {
  const built = await build(board);
  const onChip = ON_CHIP.includes(board);
  const headings = onChip
    ? ["CPU ms", "bus bytes", "free blocks", "stack left"]
    : ["bus ms", "bus bytes", "transfers"];
  if (!json) printLine("", board, ...headings);
  const results = {};
  for (const key of keys.filter((key) =>
    key in PACES ? CHIP_BOARDS.includes(board) : suits(SCENARIOS[key], built.profile),
  )) {
    results[key] = await runRow(await build(board, gamesWith(board, ROWS[key].game)), key, profile);
    if (!json) printRow(key, results[key]);
  }
  const measured = Object.values(results).filter((figures) => "freeBlocks" in figures);
  if (measured.length) {
    const least = (figure) => Math.min(...measured.map((figures) => figures[figure]));
    results.least = { freeBlocks: least("freeBlocks"), stackBytes: least("stackBytes") };
    if (!json) printLine("", "The least of these rows", "", "", ...Object.values(results.least));
  }
  if (!json) console.log();
  return results;
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { json: { type: "boolean" }, profile: { type: "boolean" } },
    allowPositionals: true,
  });
  const namedBoards = positionals.filter((word) => BOARDS.includes(word));
  const namedRows = positionals.filter((word) => !BOARDS.includes(word)).flatMap(rowsFor);
  const boards = namedBoards.length ? namedBoards : BOARDS;
  const keys = Object.keys(ROWS).filter((key) => !namedRows.length || namedRows.includes(key));
  checkNeeds(boards.filter((board) => ON_CHIP.includes(board)));

  const results = {};
  for (const board of boards) results[board] = await runBoard(board, keys, values);
  if (values.json) console.log(JSON.stringify(results, null, 2));
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
