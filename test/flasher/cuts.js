// Runs some work on a new board again and again, with a cut at another moment each time.
import { thinned } from "../support/depth.js";

async function sweep(moments, makeBoard, arm, act, check) {
  for (const moment of moments) {
    const board = makeBoard();
    arm(board, moment);
    const outcome = await act(board).then(
      () => "",
      (error) => error.message,
    );
    board.powerOn();
    await check(board, outcome).catch((error) => {
      error.message = `With the cut at ${moment}: ${error.message}`;
      throw error;
    });
  }
}

/** The link is lost before each line that follows a change, and the board finishes the line before. */
export async function cutAtEveryLine(makeBoard, act, check) {
  const whole = makeBoard();
  const moments = [];
  let [lines, steps] = [0, -1];
  whole.on("line", () => {
    if (whole.steps > steps) moments.push(lines);
    steps = whole.steps;
    lines++;
  });
  await act(whole);
  await sweep(
    thinned(moments, 7),
    makeBoard,
    (board, line) => board.unplugAt(() => line-- === 0),
    act,
    check,
  );
}

/** The power is lost before, and inside, each write to the flash and each erase of a page. */
export async function cutAtEveryStep(makeBoard, act, check) {
  const whole = makeBoard();
  const first = whole.steps;
  await act(whole);
  const moments = Array.from({ length: whole.steps - first }, (_, step) => [
    [first + step, "before"],
    [first + step, "inside"],
  ]).flat();
  await sweep(thinned(moments, 11), makeBoard, (board, moment) => board.losePowerAt(...moment), act, check);
}
