// One byte of a command or an answer is changed or dropped on the way.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { identify } from "../../toolchain/flasher/board.ts";
import { install } from "../../toolchain/flasher/install.ts";
import { sweep, thinned } from "../support/depth.js";
import { FakeBoard } from "./fake-board.js";
import {
  expectFlashed,
  fakeImage,
  KINDS,
  quietHost,
  RELEASED_SAVES,
  releasedBoard,
  releasedLog,
} from "./fake-build.js";
import { addPoorLine } from "./poor-line.js";

beforeEach(() => {
  vi.useFakeTimers();
  // A fixed id for the first command keeps the lines the same from run to run.
  vi.spyOn(Math, "random").mockReturnValue(0.123456);
});
afterEach(() => void vi.useRealTimers());

const FILES = { "arcade.saves": releasedLog(), "arcade.save": Buffer.from("a near name") };
const SEED = 2024;

function seeded(state) {
  return (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
}

/** Damages the byte at `position` of all that goes one way. Returns the count of bytes so far. */
function addNoise(board, direction, position, damage) {
  let count = 0;
  const pass = (text) => {
    const at = position - count;
    count += text.length;
    return at >= 0 && at < text.length ? text.slice(0, at) + damage(text[at]) + text.slice(at + 1) : text;
  };
  if (direction === "command") board.write = (text) => FakeBoard.prototype.write.call(board, pass(text));
  else board.print = (text) => board.emit("received", pass(`${text}\r\n`));
  return () => count;
}

async function outcomeOf(board, act) {
  const [outcome] = await Promise.all([act(board.connect()), vi.runAllTimersAsync()]);
  return outcome;
}

async function cleanRun(makeBoard, direction, act) {
  const board = makeBoard();
  const count = addNoise(board, direction, -1);
  return { board, outcome: await outcomeOf(board, act), length: count() };
}

function damages(random) {
  const flipBit = (byte) => String.fromCharCode(byte.charCodeAt(0) ^ (1 << random(8)));
  return [() => "", () => "\n", () => "'", flipBit, () => String.fromCharCode(random(256))];
}

const ACTS = {
  survey: ({ storage }) => storage.survey(["arcade.saves"]),
  erase: ({ storage }) => storage.erase("arcade.save"),
  write: ({ storage }) => storage.write("arcade.new", Buffer.from("new")),
};

test.for(Object.keys(ACTS).flatMap((name) => ["command", "answer"].map((direction) => [name, direction])))(
  "%s, with any byte of its %s damaged, is done rightly",
  async ([name, direction]) => {
    const makeBoard = () => new FakeBoard({ files: FILES });
    const clean = await cleanRun(makeBoard, direction, ACTS[name]);
    const kinds = damages(seeded(SEED));
    const positions = thinned([...Array(clean.length).keys()], 13);
    for (const position of positions) {
      for (const damage of kinds) {
        const board = makeBoard();
        addNoise(board, direction, position, damage);
        const outcome = await outcomeOf(board, ACTS[name]);
        expect([outcome, board.files]).toEqual([clean.outcome, clean.board.files]);
      }
    }
  },
);

test.for(["command", "answer"])("a flash with one damaged byte in any %s succeeds", async (direction) => {
  const image = fakeImage("pico-ssd1306", { games: [] });
  const makeBoard = () => releasedBoard("pico-ssd1306");
  const flash = (connection) => install(connection, image, {}, quietHost());
  const clean = await cleanRun(makeBoard, direction, flash);
  const random = seeded(SEED);
  const kinds = damages(random);
  const longestStep = direction === "command" ? sweep(3000, 300) : sweep(600, 36);
  for (let position = 0; position < clean.length; position += 1 + random(longestStep)) {
    const board = makeBoard();
    addNoise(board, direction, position, kinds[random(kinds.length)]);
    await outcomeOf(board, flash);
    expectFlashed(board, image, RELEASED_SAVES);
  }
});

test.for(KINDS)("every line of a flash on %s is safe to run twice", async (name) => {
  const board = releasedBoard(name);
  let answers = 0;
  // Every other answer is lost, so each line is sent again. A restart's own probes have no fence, and are let through.
  board.on("line", (line) => (board.dropsAnswer = !line.includes("arcadeLeaving") && answers++ % 2 === 0));
  board.print = (text) => (board.dropsAnswer && text[0] === "<") || board.emit("received", `${text}\r\n`);
  await outcomeOf(board, (connection) => install(connection, fakeImage(name), {}, quietHost()));
  expectFlashed(board, fakeImage(name), RELEASED_SAVES);
});

test.for([
  ["cyd", Infinity],
  ["esp32c3-ssd1306", 128],
  ["esp32s3-st7789", 128],
])(
  "an install on %s gets through a buffer of %d bytes and 1 damaged byte in 5,000",
  async ([name, bufferBytes]) => {
    const board = releasedBoard(name);
    const image = fakeImage(name, { gameBytes: 20_000 });
    const line = addPoorLine(board, { bufferBytes, oneIn: 5000, random: seeded(SEED) });
    await outcomeOf(board, async ({ prompt }) =>
      install(await identify(prompt, async () => {}), image, {}, quietHost()),
    );
    expect(line.damaged).toBeGreaterThan(5);
    expect(line.dropped).toBe(0);
    expectFlashed(board, image, RELEASED_SAVES);
  },
);

test("such a buffer defeats writes that are not paced", async () => {
  const board = new FakeBoard({ id: "ESP32C3_IDF4" });
  addPoorLine(board, { bufferBytes: 128 });
  await expect(outcomeOf(board, ACTS.survey)).rejects.toThrow("stopped answering");
});

test("a line that is always damaged fails with advice, and changes nothing", async () => {
  const board = new FakeBoard({ files: FILES });
  board.write = (text) => FakeBoard.prototype.write.call(board, text.replace("erase", "erasf"));
  await expect(outcomeOf(board, ACTS.erase)).rejects.toThrow(/damaged 10 times in a row.*another cable/);
  expect(board.changes).toEqual([]);
});
