// The one piece table. A pose is a piece in one orientation, in its box.
import { cutStrip } from "../../../platform/pack.const";

/** Ten columns and two walls. */
export const STRIDE = 12;

/** The seven pieces as they enter. Pose 4 k + n is piece k after n clockwise turns. */
const PIECES = [
  ["....", "####", "....", "...."],
  ["##", "##"],
  [".#.", "###", "..."],
  [".##", "##.", "..."],
  ["##.", ".##", "..."],
  ["#..", "###", "..."],
  ["..#", "###", "..."],
];
export const PIECE_I = 0;
export const PIECE_O = 1;
export const PIECE_T = 2;

/** Classic's fifteen, which follow them. Each turns into the next of its group. */
const CLASSIC_GROUPS = [
  ["....", ".##.", ".##.", "...."],
  [".... ..#.", ".... ..#.", "#### ..#.", ".... ..#."],
  [".... .... .... ....", "..#. .#.. .### ..#.", ".### .##. ..#. .##.", ".... .#.. .... ..#."],
  [".... .... .... ....", ".#.. .### .##. ...#", ".#.. .#.. ..#. .###", ".##. .... ..#. ...."],
  [".... .... .... ....", ".#.. .##. .### ..#.", ".### .#.. ...# ..#.", ".... .#.. .... .##."],
].map(cutStrip);
export const FIRST_CLASSIC_POSE = 28;
export const CLASSIC_POSES = 15;

const turned = (box: string[]): string[] =>
  box.map((_, x) =>
    box
      .map((row) => row[x])
      .reverse()
      .join(""),
  );
const GROUPS = PIECES.map((box) => [
  box,
  turned(box),
  turned(turned(box)),
  turned(turned(turned(box))),
]).concat(CLASSIC_GROUPS);

const boxes: string[][] = [];
const nextPoses: number[] = [];
const offsets: number[] = [];
GROUPS.forEach((group) => {
  const first = boxes.length;
  group.forEach((box, turn) => {
    boxes.push(box);
    nextPoses.push(first + ((turn + 1) % group.length));
    box.forEach((row, y) => row.split("").forEach((mark, x) => mark === "#" && offsets.push(y * STRIDE + x)));
  });
});

export const POSE_BOXES = boxes;
export const CLOCKWISE = new Uint8Array(nextPoses);
/** Four for each pose, top to bottom: where its cells lie in the well, from the box's corner. */
export const CELL_OFFSETS = new Uint8Array(offsets);

/** The kicks after the first, which is always no move, for a clockwise turn from each state: x right, y down. */
const KICKS_JLSTZ = ["-1,0 -1,-1 0,2 -1,2", "1,0 1,1 0,-2 1,-2", "1,0 1,-1 0,2 1,2", "-1,0 -1,1 0,-2 -1,-2"];
const KICKS_I = ["-2,0 1,0 -2,1 1,-2", "-1,0 2,0 -1,-2 2,1", "2,0 -1,0 2,-1 -1,2", "1,0 -2,0 1,2 -2,-1"];

/** Added to each kick, so that it fits a byte. */
export const KICK_BIAS = 32;
export const FIRST_I_KICK = 20;
/** Five for each state. Turning back into that state takes the same kicks, reversed in direction. */
export const KICKS = new Uint8Array(
  KICKS_JLSTZ.concat(KICKS_I)
    .map((kicks) => "0,0 " + kicks)
    .join(" ")
    .split(" ")
    .map((kick) => KICK_BIAS + Number(kick.split(",")[0]) + Number(kick.split(",")[1]) * STRIDE),
);
