import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { command, scratchFolder } from "../support/command.js";
import { IS_QUICK } from "../support/depth.js";
import { BOARDS, play } from "../support/handheld.js";
import { touchText } from "../support/menus.js";
import { SNAKE } from "./games.js";

it("new writes a game that bears its name, and never overwrites one", async () => {
  const cwd = scratchFolder();
  const { status, stdout } = await command(["new", "space-race"], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining("--games ./space-race --start space-race")]);
  const index = join(cwd, "space-race", "index.ts");
  expect(readFileSync(index, "utf8")).toContain('title: "Space race"');
  expect(readdirSync(join(cwd, "space-race"))).toEqual(
    expect.arrayContaining(["README.md", "index.test.js", "tsconfig.json"]),
  );

  writeFileSync(index, "mine");
  expect(await command(["new", "space-race"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already has files"),
  });
  expect(readFileSync(index, "utf8")).toBe("mine");
});

it.each([
  ["my game", "it has a space"],
  ["café", 'it has "é"'],
  ["a-very-long-name-indeed", "it has 23 characters"],
])("new refuses the name %s", async (name, reason) => {
  const cwd = scratchFolder();
  expect(await command(["new", name], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(reason),
  });
  expect(existsSync(join(cwd, name))).toBe(false);
});

it.each(IS_QUICK ? ["esp32-ssd1306", "cyd"] : BOARDS)(
  "its game turns, resumes and ends on %s",
  async (board) => {
    const handheld = await play(board, { games: SNAKE, start: "template", set: ["speed=slow", "deal=7"] });
    const hasArrows = handheld.board.buttons.includes("up");
    handheld
      .do(hasArrows ? "tap up" : "touch 60 45")
      .do("wait 400")
      .board.warnOfExit();
    const playing = handheld.screenHash();
    // It heads up, which is 2, and has no score yet.
    expect(JSON.stringify(handheld.saved("template.unfinished"))).toMatch(/\],2,0,\d+\],\[0\],1,7,/);
    expect(handheld.boot().shows("Resume")).toBe(true);
    if (hasArrows) expect(handheld.tap("ok").screenHash()).toBe(playing);
    else touchText(handheld, "Resume");
    expect(handheld.do("wait 6000").shows("Game over!")).toBe(true);
  },
);
