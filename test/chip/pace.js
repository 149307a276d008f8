// How fast a piece moves on a chip's screen. The simulator supplies a picture of the piece in each place, and
// the chip's screen is compared with those after every burst on its bus.
import { median, sum, withHandheld } from "./measure.js";
import { choose, open, resume, tap, waitForTick, waitUntil } from "./player.js";
import { modernAt } from "./positions.js";
import { Simulated } from "./simulated.js";

/** The places of a T across the well, and down it. */
const COLUMNS = 8;
const ROWS = 19;
const ROW_MS_AT_LEVEL_1 = 1000;

function simulatedModern(build, position) {
  const handheld = new Simulated(build, { saves: modernAt(1, position) });
  open(handheld, "modern");
  resume(handheld);
  return handheld;
}

/** The offsets of the bytes that tell these pictures apart. */
const tellingBytes = ([first, ...others]) =>
  [...first.keys()].filter((at) => others.some((other) => other[at] !== first[at]));

/** Fills the list that it returns with `{ place, time }` each time that the screen becomes another picture. */
function follow(chip, pictures, offsets) {
  const seen = [];
  chip.onBus = () => {
    const { rgb } = chip.picture();
    const place = pictures.findIndex((picture) => offsets.every((at) => picture[at] === rgb[at]));
    if (place >= 0 && place !== seen.at(-1)?.place) seen.push({ place, time: chip.bursts.at(-1).end });
  };
  return seen;
}

function picturesAcross(build, row) {
  const handheld = simulatedModern(build, { column: 0, row });
  return Array.from({ length: COLUMNS }, (_, column) => {
    if (column) tap(handheld, "right");
    return handheld.picture().rgb;
  });
}

/** Holds Right and Left in turn, from wall to wall. Gives the waits between the moves that the screen shows. */
export function heldMove(build, holds) {
  // Only the ghost is followed, because it looks the same however far the piece has fallen.
  const [high, low] = [0, 8].map((row) => picturesAcross(build, row));
  const ghost = tellingBytes(high).filter((at) =>
    high.every((picture, column) => picture[at] === low[column][at]),
  );
  const waits = withHandheld(build, { saves: modernAt(1, { column: 0 }) }, (chip) => {
    open(chip, "modern");
    resume(chip);
    return Array.from({ length: holds }, (_, hold) => {
      const [button, from, to] = hold % 2 ? ["left", COLUMNS - 1, 0] : ["right", 0, COLUMNS - 1];
      waitForTick(chip);
      const seen = follow(chip, high, ghost);
      chip.setButton(button, true);
      waitUntil(chip, () => seen.at(-1)?.place === to, "the piece to reach the wall", 10);
      chip.onBus = undefined;
      chip.setButton(button, false).rest(20);
      const times = seen.filter(({ place }) => place !== from).map(({ time }) => time);
      return times.slice(1).map((time, index) => time - times[index]);
    });
  });
  const beats = waits.flatMap(([, ...repeats]) => repeats);
  return {
    beatMs: sum(beats) / beats.length,
    longestBeatMs: Math.max(...beats),
    longestFirstRepeatMs: Math.max(...waits.map(([first]) => first)),
  };
}

/** The milliseconds that a row takes at level 15, between the first and the last frame in mid-air. */
export function fastestFall(build, tries) {
  const slow = simulatedModern(build, { row: -1 });
  // The first tick brings the piece to the top row.
  waitForTick(slow);
  const pictures = Array.from(
    { length: ROWS },
    (_, row) => slow.advance(row && ROW_MS_AT_LEVEL_1).picture().rgb,
  );
  const offsets = tellingBytes(pictures);
  const rates = Array.from({ length: tries }, (_, attempt) =>
    withHandheld(build, { saves: modernAt(15) }, (chip) => {
      open(chip, "modern");
      // Each try starts at another moment of the firmware's own tick.
      chip.advance(attempt * 70);
      choose(chip, "Resume");
      waitUntil(chip, () => !chip.shows("Resume"), "the game", 20);
      const seen = follow(chip, pictures, offsets);
      waitUntil(chip, () => seen.at(-1)?.place === ROWS - 1, "the piece to land", 10);
      const falling = seen.filter(({ place }) => place > 0);
      // The last step is cut short by the floor.
      if (falling.length > 2) falling.pop();
      const [first, last] = [falling[0], falling.at(-1)];
      return (last.time - first.time) / (last.place - first.place);
    }),
  );
  return { rowMs: median(rates), slowestRowMs: Math.max(...rates) };
}
