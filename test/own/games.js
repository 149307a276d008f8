// Games of a user's own, in scratch folders.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeFault } from "../../sim/fault.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { scratchFolder } from "../support/command.js";

/** The game that `new` writes. */
export const SNAKE = join(PACKAGE_ROOT, "cli", "template");

export const [BRICKS, BOXES] = ["bricks", "boxes"].map((name) => join(PACKAGE_ROOT, "examples", name));
export const SPRITES = join(import.meta.dirname, "sprites");

export function writeGame(name, files, parent = scratchFolder()) {
  const folder = join(parent, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

export function copySnake(name, parent = scratchFolder()) {
  cpSync(SNAKE, join(parent, name), { recursive: true });
  return join(parent, name);
}

/** A game that counts presses and shows the count. `lines` come first in its file, and may replace `act`. */
export const counter = (
  ...lines
) => `import * as arcade from "espruino-arcade/game"; let act = (button: number): unknown => button;
${lines.join("\n")}
export default function open(finish: arcade.Finish): arcade.Game {
  let count = 0;
  const draw = (): void => arcade.label([0, 0, arcade.WIDTH, 20, arcade.BLACK, arcade.WHITE, 1], "Count " + count);
  return {
    controls: "",
    start: (_, saved) => void (count = saved ? arcade.whole(saved[0], 0, 999) : 0),
    save: () => [count],
    draw,
    run() {},
    press(button) {
      if (button === arcade.OK) finish("Done", true, { score: count / 2 });
      else count++;
      act(button);
      draw();
      return arcade.NO_REPEAT;
    },
    standing: () => ({ figure: "Count " + count }),
  };
}`;

/** The located error that these steps end in, from a fresh boot. */
export function faultAfter(handheld, steps) {
  try {
    handheld.boot().do(steps);
  } catch (fault) {
    return describeFault(fault, handheld.build);
  }
  return undefined;
}

/** Down starts to clear the whole screen 20 times a second, Up plays two notes, and Left hoards numbers. */
export const SPENDTHRIFT = counter(`const hoard: number[] = [];
act = (button) => {
  if (button === arcade.DOWN)
    arcade.every(arcade.GAME_TIMER_A, 50, () => arcade.fill(0, 20, arcade.WIDTH, arcade.HEIGHT, hoard.push(0)));
  if (button === arcade.UP) arcade.playTune("am");
  while (button === arcade.LEFT && hoard.length < 3000) hoard.push(button);
};`).replace("arcade.OK", "-1");
