// The three rule sets written plainly, on lists of cells, with nothing from src/.

/** Classic's shapes as the original numbers them: the rows of each 4x4 box, and what it turns into. */
export const CLASSIC_SHAPES = [
  ["..../.##./.##./....", 0],
  ["..../..../####/....", 2],
  ["..#./..#./..#./..#.", 1],
  ["..../..#./.###/....", 4],
  ["..../.#../.##./.#..", 5],
  ["..../.###/..#./....", 6],
  ["..../..#./.##./..#.", 3],
  ["..../.#../.#../.##.", 8],
  ["..../.###/.#../....", 9],
  ["..../.##./..#./..#.", 10],
  ["..../...#/.###/....", 7],
  ["..../.#../.###/....", 12],
  ["..../.##./.#../.#..", 13],
  ["..../.###/...#/....", 14],
  ["..../..#./..#./.##.", 11],
];

const SRS_SHAPES = {
  I: "..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..",
  O: "##/## ##/## ##/## ##/##",
  T: ".#./###/... .#./.##/.#. .../###/.#. .#./##./.#.",
  S: ".##/##./... .#./.##/..# .../.##/##. #../##./.#.",
  Z: "##./.##/... ..#/.##/.#. .../##./.## .#./##./#..",
  J: "#../###/... .##/.#./.#. .../###/..# .#./.#./##.",
  L: "..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.",
};
export const PIECES = Object.keys(SRS_SHAPES);

/** Every SRS kick, by the states turned from and to: x right, y down. */
const KICKS = {
  JLSTZ: {
    "0>1": "0,0 -1,0 -1,-1 0,2 -1,2",
    "0>3": "0,0 1,0 1,-1 0,2 1,2",
    "1>2": "0,0 1,0 1,1 0,-2 1,-2",
    "1>0": "0,0 1,0 1,1 0,-2 1,-2",
    "2>3": "0,0 1,0 1,-1 0,2 1,2",
    "2>1": "0,0 -1,0 -1,-1 0,2 -1,2",
    "3>0": "0,0 -1,0 -1,1 0,-2 -1,-2",
    "3>2": "0,0 -1,0 -1,1 0,-2 -1,-2",
  },
  I: {
    "0>1": "0,0 -2,0 1,0 -2,1 1,-2",
    "0>3": "0,0 -1,0 2,0 -1,-2 2,1",
    "1>2": "0,0 -1,0 2,0 -1,-2 2,1",
    "1>0": "0,0 2,0 -1,0 2,-1 -1,2",
    "2>3": "0,0 2,0 -1,0 2,-1 -1,2",
    "2>1": "0,0 1,0 -2,0 1,2 -2,-1",
    "3>0": "0,0 1,0 -2,0 1,2 -2,-1",
    "3>2": "0,0 -2,0 1,0 -2,1 1,-2",
  },
};

export function kicksOf(name, from, to) {
  if (name === "O") return [[0, 0]];
  return KICKS[name === "I" ? "I" : "JLSTZ"][`${from}>${to}`]
    .split(" ")
    .map((kick) => kick.split(",").map(Number));
}

/** A piece is `{ name, state, x, y }`, where Classic's name is its shape's number. */
export function cellsOf({ name, state, x, y }) {
  const picture = typeof name === "number" ? CLASSIC_SHAPES[name][0] : SRS_SHAPES[name].split(" ")[state];
  return picture
    .split("/")
    .flatMap((row, dy) => [...row].flatMap((mark, dx) => (mark === "#" ? [[x + dx, y + dy]] : [])));
}

/** `next` gives each coming piece. Time is in milliseconds. */
class Model {
  stack = [];
  score = 0;
  lines = 0;
  over = false;
  ceiling = -Infinity;

  constructor(well, piece, next) {
    this.stack = well.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === "#" ? [[x, 20 - well.length + y]] : [])),
    );
    this.piece = piece;
    this.next = next;
  }

  isFilled = (x, y) =>
    x < 0 || x > 9 || y > 19 || y < this.ceiling || this.stack.some((cell) => cell[0] === x && cell[1] === y);
  fits = (piece) => cellsOf(piece).every(([x, y]) => !this.isFilled(x, y));

  change(changes) {
    const fits = this.fits({ ...this.piece, ...changes });
    if (fits) this.piece = { ...this.piece, ...changes };
    return fits;
  }

  move = (dx, dy) => this.change({ x: this.piece.x + dx, y: this.piece.y + dy });
  rests = () => !this.fits({ ...this.piece, y: this.piece.y + 1 });

  clearRows() {
    const full = [...new Set(this.stack.map(([, y]) => y))].filter(
      (row) => this.stack.filter(([, y]) => y === row).length === 10,
    );
    this.stack = this.stack
      .filter(([, y]) => !full.includes(y))
      .map(([x, y]) => [x, y + full.filter((row) => row > y).length]);
    this.lines += full.length;
    return full.length;
  }

  wait(ms) {
    for (let passed = 0; passed < ms && !this.over; passed++) this.passMillisecond();
  }

  passMillisecond() {
    if (--this.untilTick === 0) this.tick();
  }
}

export class Classic extends Model {
  period = 1000;
  untilTick = 1000;

  press(button) {
    if (button === "left" || button === "right") this.move(button === "left" ? -1 : 1, 0);
    else if (button === "up") this.change({ name: CLASSIC_SHAPES[this.piece.name][1] });
    else if (this.period !== 30) this.period = this.untilTick = 30;
  }

  tick() {
    if (!this.move(0, 1)) this.land();
    this.untilTick = this.period;
  }

  land() {
    this.stack.push(...cellsOf(this.piece));
    this.over = this.stack.some(([, y]) => y === 0);
    if (this.over) return;
    this.score += [0, 100, 300, 500, 800][this.clearRows()];
    this.piece = { name: this.next(), x: 3, y: -3 };
    this.period = 1000;
  }
}

const entering = (name, top) => ({
  name,
  state: 0,
  x: name === "O" ? 4 : 3,
  y: name === "I" ? top - 1 : top,
});

export class Silver extends Model {
  ceiling = 0;
  untilTick = 300;

  press(button) {
    if (button === "left" || button === "right") this.move(button === "left" ? -1 : 1, 0);
    if (button === "up") this.change({ state: (this.piece.state + 1) % 4 });
    if (button === "down") this.move(0, 1);
    if (button !== "ok" || this.rests()) return;
    while (this.move(0, 1));
    this.untilTick = 300;
  }

  tick() {
    if (this.rests()) {
      this.stack.push(...cellsOf(this.piece));
      this.score += this.clearRows();
      this.piece = entering(this.next(), 0);
      this.over = !this.fits(this.piece);
    }
    if (!this.over) this.move(0, 1);
    this.untilTick = 300;
  }
}

/** Without time: a piece falls and locks only when it is told to. */
export class Modern extends Model {
  ceiling = -4;
  combo = -1;
  backToBack = false;

  press(button) {
    if ((button === "left" || button === "right") && this.move(button === "left" ? -1 : 1, 0))
      this.kick = undefined;
    if (button === "up" || button === "x") this.turn((this.piece.state + (button === "up" ? 1 : 3)) % 4);
    if (button === "down") this.fall(1);
    if (button === "y" && !this.holdUsed) {
      const name = this.held ?? this.next();
      this.held = this.piece.name;
      this.holdUsed = true;
      this.enter(name);
    }
    if (button !== "ok") return;
    while (this.fall(2));
    this.land();
  }

  fall(points) {
    if (!this.move(0, 1)) return false;
    this.score += points;
    this.kick = undefined;
    return true;
  }

  turn(state) {
    const { name, x, y } = this.piece;
    const kick = kicksOf(name, this.piece.state, state).findIndex(([dx, dy]) =>
      this.change({ state, x: x + dx, y: y + dy }),
    );
    if (kick >= 0) this.kick = kick;
  }

  spin() {
    const { name, state, x, y } = this.piece;
    const [nw, ne, sw, se] = [
      this.isFilled(x, y),
      this.isFilled(x + 2, y),
      this.isFilled(x, y + 2),
      this.isFilled(x + 2, y + 2),
    ];
    if (name !== "T" || this.kick === undefined || nw + ne + sw + se < 3) return "plain";
    return [nw && ne, ne && se, sw && se, nw && sw][state] || this.kick === 4 ? "full" : "mini";
  }

  land() {
    const spin = this.spin();
    const level = 1 + Math.floor(this.lines / 10);
    const hidden = cellsOf(this.piece).every(([, y]) => y < 0);
    this.stack.push(...cellsOf(this.piece));
    const rows = this.clearRows();
    const hard = rows === 4 || spin !== "plain";
    let points = { plain: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] }[
      spin
    ][rows];
    this.combo = rows ? this.combo + 1 : -1;
    if (rows) {
      points =
        points * (hard && this.backToBack ? 1.5 : 1) +
        50 * this.combo +
        (this.stack.length ? 0 : [0, 800, 1200, 1800, 2000][rows]);
      this.backToBack = hard;
    }
    this.score += points * level;
    this.holdUsed = false;
    if (hidden) this.over = true;
    else this.enter(this.next());
  }

  enter(name) {
    this.piece = entering(name, -2);
    this.kick = undefined;
    this.over = !this.fits(this.piece);
    if (!this.over && this.move(0, 1)) this.move(0, 1);
  }
}
