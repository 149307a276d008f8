// The table of pieces that all rule sets share. A pose is a piece in one orientation, inside its box.

/** The cells in each row of the well: ten columns and two walls. */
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

/**
 * Classic's fifteen poses, which are numbered after those above. Each turns into the next one of its group.
 */
const CLASSIC_GROUPS = [
  ["....", ".##.", ".##.", "...."],
  [".... ..#.", ".... ..#.", "#### ..#.", ".... ..#."],
  [".... .... .... ....", "..#. .#.. .### ..#.", ".### .##. ..#. .##.", ".... .#.. .... ..#."],
  [".... .... .... ....", ".#.. .### .##. ...#", ".#.. .#.. ..#. .###", ".##. .... ..#. ...."],
  [".... .... .... ....", ".#.. .##. .### ..#.", ".### .#.. ...# ..#.", ".... .#.. .... .##."],
].map((strip) => strip[0].split(" ").map((_, pose) => strip.map((row) => row.split(" ")[pose])));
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
/**
 * Where each pose's four cells lie in the well, from top to bottom, as offsets from the corner of its box.
 */
export const CELL_OFFSETS = new Uint8Array(offsets);

/**
 * A kick is a shift that a blocked turn may try, with x to the right and y downward. These are the kicks for
 * a clockwise turn from each of the four orientations. The first try is always no shift, and is not listed.
 */
const KICKS_JLSTZ = ["-1,0 -1,-1 0,2 -1,2", "1,0 1,1 0,-2 1,-2", "1,0 1,-1 0,2 1,2", "-1,0 -1,1 0,-2 -1,-2"];
const KICKS_I = ["-2,0 1,0 -2,1 1,-2", "-1,0 2,0 -1,-2 2,1", "2,0 -1,0 2,-1 -1,2", "1,0 -2,0 1,2 -2,-1"];
/** SRS has no half turn. Ours tries a row up and a column to each side, and has no fifth kick. */
const KICKS_HALF = "0,-1 1,0 -1,0 0,0";

/** Added to each kick, so that it fits a byte. */
export const KICK_BIAS = 32;
export const FIRST_I_KICK = 20;
export const FIRST_HALF_KICK = 40;
/**
 * Five kicks for each orientation. A turn back into that orientation tries the same kicks in the opposite
 * direction.
 */
export const KICKS = new Uint8Array(
  KICKS_JLSTZ.concat(KICKS_I, KICKS_HALF)
    .map((kicks) => "0,0 " + kicks)
    .join(" ")
    .split(" ")
    .map((kick) => kick.split(",").map(Number))
    .map(([x, y]) => KICK_BIAS + x + y * STRIDE),
);
