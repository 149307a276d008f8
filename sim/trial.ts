// Plays some seconds of every input on an own game, to see what it asks of its board.
import { screenOf } from "../firmware/boards/displays.ts";
import type { Board } from "./board.ts";
import { countBlocks } from "./game-memory.ts";
import { stroke, tap } from "./perform.ts";

const STEPS = 60;
const REST_MS = 150;
/** Nearly three seconds. */
const STEPS_IN_A_STRETCH = 12;

export interface Trial {
  /** The most blocks of RAM that its variables held at any rest. */
  blocks: number;
  /** The share of the board's time that its timers asked for, in their busiest stretch. Above 1, the board falls behind. */
  load: number;
}

/** A stretch counts without its busiest step, since a new level or an ending may take its time. */
function greatestLoad(loads: number[]): number {
  const means = loads.slice(STEPS_IN_A_STRETCH - 1).map((_, first) => {
    const stretch = loads.slice(first, first + STEPS_IN_A_STRETCH);
    return (stretch.reduce((sum, load) => sum + load) - Math.max(...stretch)) / (STEPS_IN_A_STRETCH - 1);
  });
  return Math.max(0, ...means);
}

/** Boots the board, which must start in the game. `isStored` says whether a string stays in Storage. */
export function tryGame(board: Board, isStored: (text: string) => boolean): Trial {
  const cost = board.modelCost();
  const buttons = board.buttons.filter((button) => button !== "menu");
  const { width, height } = screenOf(board.profile);
  const loads: number[] = [];
  let [blocks, passedMs, busyMs] = [0, 0, 0];
  const player = {
    setButton: board.setButton.bind(board),
    advance(ms: number): void {
      // A press is left out. A player waits for a slow one, and the game loses nothing by it.
      cost.take();
      board.advance(ms);
      busyMs += cost.take();
      passedMs += ms;
    },
  };
  board.boot();
  for (let step = 0; step < STEPS && !board.fault; step++) {
    const variables = [...board.probes.scopes.values()].flatMap((read) => read());
    blocks = Math.max(blocks, countBlocks(variables, isStored));
    passedMs = busyMs = 0;
    if (buttons.length) tap(player, buttons[step % buttons.length]);
    // Touches go round the middle of the screen, away from the shell's own buttons. Their time is left out too,
    // since most of it is the reading of the panel.
    else stroke(board, { x: (width >> 2) * (1 + (step % 3)), y: (height >> 2) * (1 + ((step >> 1) % 3)) });
    player.advance(REST_MS);
    loads.push(busyMs / passedMs);
  }
  return { blocks, load: greatestLoad(loads) };
}
