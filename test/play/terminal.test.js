import { spawnSync } from "node:child_process";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { makePicture } from "../../sim/picture.ts";
import { chooseStyle, drawLines } from "../../cli/terminal/draw.ts";
import { checkTerminal, showInTerminal } from "../../cli/terminal/index.ts";
import { Keyboard } from "../../cli/terminal/keyboard.ts";
import { showsText } from "../support/read-screen.js";
import { BIN } from "../support/command.js";
import { startSession } from "../support/session.js";

afterEach(() => vi.useRealTimers());

function fakeTerminal(columns, rows) {
  const terminal = { written: "" };
  const setRawMode = (raw) => (terminal.raw = raw);
  const write = (text) => (terminal.written += text);
  terminal.stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode });
  terminal.stdout = Object.assign(new PassThrough(), { isTTY: true, columns, rows, write });
  return terminal;
}

test("a large window gets blocks, and a small one braille", () => {
  const diagonal = makePicture(128, 64, (x, y) => (x === y ? 0xffffff : 0));
  const corner = (columns, rows, inkIsLight = true) =>
    drawLines(diagonal, chooseStyle(diagonal, columns, rows), inkIsLight)[0].slice(0, 3);
  expect(corner(128, 33)).toBe("▀▄ ");
  expect(corner(128, 33, false)).toBe("▄▀█");
  expect(corner(128, 32)).toBe("⠑⢄⠀");
  expect(corner(64, 17)).toBe("⠑⢄⠀");
});

test("a window that is too small, or a colour board, is refused with the way out", () => {
  expect(checkTerminal(loadProfile("pixljs"), fakeTerminal(63, 40))).toMatch(/63x40.*needs 64x17/);
  expect(checkTerminal(loadProfile("cyd"), fakeTerminal(400, 200))).toMatch(/only 128x64.*Use --board/);
});

test("a pipe is refused in one line", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, "play", "--terminal"], {
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^--terminal needs a terminal.*\n$/);
});

describe("with no releases to go by", () => {
  /** The presses and releases for this key, typed with these gaps. */
  function edges(button, gaps) {
    vi.useFakeTimers();
    const seen = [];
    const keyboard = new Keyboard({ hold: () => seen.push("down"), letGo: () => seen.push("up") });
    for (const gap of gaps) {
      keyboard.type(button);
      vi.advanceTimersByTime(gap);
    }
    return seen.join(" ");
  }

  test("each Left moves once, however fast they come", () => {
    expect(edges("left", [30, 30, 0])).toBe("down up down up down up");
  });

  test("the repeats of a held Enter are one press", () => {
    expect(edges("ok", [33, 33, 0, 66, 33, 200])).toBe("down up");
  });

  test.for(["ok", "menu", "x", "y", "up"])("a long hold of %s is one press, on any keyboard", (button) => {
    for (const [first, later] of [
      [250, 30],
      [660, 40],
      [1000, 90],
    ])
      expect(edges(button, [first, later, later, later, 200])).toBe("down up");
  });

  test("a held Enter stays down from the first key to the last repeat", () => {
    expect(edges("ok", [500, 33, 33])).toBe("down");
  });

  test("taps of Enter are each a press, at the pace of a first repeat too", () => {
    expect(edges("ok", [500, 120, 0, 2000])).toBe("down up down up down up down up");
  });

  test("a tap that is kept back comes before the next key", () => {
    vi.useFakeTimers();
    const pressed = [];
    const keyboard = new Keyboard({ hold: (_, button) => pressed.push(button), letGo() {} });
    keyboard.type("ok");
    vi.advanceTimersByTime(400);
    keyboard.type("ok");
    keyboard.type("left");
    expect(pressed).toEqual(["ok", "ok", "left"]);
  });

  test("a second Up waits only if it comes when this keyboard's first repeat would", () => {
    const HOLD = [500, 30, 30, 2000];
    expect(edges("up", [120, 0])).toBe("down up down");
    expect(edges("up", [...HOLD, 300, 0])).toBe("down up down up down");
    expect(edges("up", [...HOLD, 510, 0])).toBe("down up down up");
    expect(edges("up", [...HOLD, 510, 100])).toBe("down up down up down");
  });

  test("two quick taps are two presses, also if the network delivers them together", () => {
    expect(edges("up", [120, 200])).toBe("down up down up");
    expect(edges("up", [0, 200])).toBe("down up down up");
  });
});

test("where a terminal reports releases, a button is down for as long as its key", async () => {
  const session = await startSession({ board: "esp32-ssd1306", start: "modern" });
  const terminal = fakeTerminal(80, 24);
  const ended = showInTerminal(session, terminal);
  expect(terminal.written).toContain("\x1b[>15u");
  let held = [];
  session.on("held", (buttons) => (held = buttons));
  for (const [sent, expected] of [
    ["\x1b[?15u\x1b[D", ["left"]],
    ["\x1b[1;1:2D\x1b[13u", ["left", "ok"]],
    ["\x1b[1;1", ["left", "ok"]],
    [":3D", ["ok"]],
    ["\x1b[13;1:3u\x1b[1095::120;65u", ["x"]],
    ["\x1b[O", []],
  ]) {
    terminal.stdin.write(sent);
    await setImmediate();
    expect(held, JSON.stringify(sent)).toEqual(expected);
  }
  terminal.stdin.write("\x1b[99;5u");
  await ended;
  expect(terminal.written).toContain("\x1b[<u");
});

test.for([
  ["Q", ({ stdin }) => stdin.write("q")],
  ["Ctrl+C", ({ stdin }) => stdin.write("\x03")],
  ["the end of input", ({ stdin }) => stdin.end()],
  ["an exit of the process", () => process.listeners("exit").at(-1)()],
])("Escape pauses, and the terminal is restored on %s", async ([, leave]) => {
  const session = await startSession({ board: "pixljs", start: "classic" });
  const terminal = fakeTerminal(80, 24);
  const ended = showInTerminal(session, terminal);
  expect(terminal.raw).toBe(true);
  terminal.stdin.write("\x1b");
  await vi.waitUntil(() => showsText(session.picture(), "Paused"), 10_000);
  leave(terminal);
  await ended;
  expect(terminal.raw).toBe(false);
  expect(terminal.written.endsWith("\x1b[?25h\x1b[?1049l")).toBe(true);
});
