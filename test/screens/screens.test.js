import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { makePicture } from "../../sim/picture.ts";
import { scratchFolder } from "../support/command.js";
import { pixelAt } from "../support/read-screen.js";
import { OTHER_SIZES, TESTED_SIZES } from "../support/set-ups.js";
import { describeChange, referenceOf, writeReference } from "./reference.js";
import { SHEETS, takeScenes } from "./scenes.js";
import { cutPicture, readPng } from "./sheet.js";

const TESTED = SHEETS.filter((sheet) => !OTHER_SIZES.includes(sheet) || TESTED_SIZES.includes(sheet));

it.each(TESTED)("the screens of $name are those of its reference sheet", async (profile) => {
  const change = await describeChange(referenceOf(profile.name), await takeScenes(profile));
  if (change) expect.fail(change);
});

it("one changed pixel is named and drawn, and passes once it is accepted", async () => {
  const path = join(scratchFolder(), "board.png");
  const plain = makePicture(8, 6, () => 0x102030);
  const dotted = makePicture(8, 6, (x, y) => (x === 5 && y === 2 ? 0x102031 : 0x102030));
  const scenes = { menu: plain, game: dotted };
  expect(await describeChange(path, scenes)).toMatch(/There is no .* npm run screens/);

  await writeReference(path, { menu: plain, game: plain });
  const change = await describeChange(path, scenes);
  expect(change).toContain("These screens have changed: game.");
  const [, picture] = /difference in (.*)/.exec(change);
  onTestFinished(() => rmSync(dirname(picture), { recursive: true }));
  const sheet = await readPng(picture);
  const dots = [0, 1, 2].map((index) => pixelAt(cutPicture(sheet, index, plain, 3), 5, 2));
  expect(dots).toEqual([0x102030, 0x102031, 0xff00ff]);

  await writeReference(path, scenes);
  expect(await describeChange(path, scenes)).toBeUndefined();
});
