// Plays Link on the built firmware.
import { crc32 } from "node:zlib";
import { play } from "../../support/handheld.js";
import { pixelAt } from "../../support/read-screen.js";
import { unfinishedGame } from "../../support/saves.js";
import { boardOf, FIRST_CELL, openPairs, textOf, tilesOf } from "./model.js";

/** `table` is the area of the board and its ring, as left, top, width and height. */
const LARGE = {
  cell: 16,
  easyCell: 24,
  table: [0, 0, 252, 240],
  sizes: ["10x8", "14x14", "14x14"],
  kinds: [6, 8, 20],
  faces: 24,
};
const MONO = {
  cell: 10,
  easyCell: 15,
  table: [0, 0, 104, 64],
  sizes: ["6x4", "10x6", "10x6"],
  kinds: [5, 8, 12],
  faces: 14,
};
const TOUCH = { cell: 28, faces: 24 };
export const SCREENS = {
  "esp32-ili9341": LARGE,
  "pico-ili9341": LARGE,
  "pico-ssd1306": MONO,
  pixljs: MONO,
  cyd: {
    ...TOUCH,
    easyCell: 39,
    table: [0, 26, 320, 214],
    sizes: ["8x5", "10x7", "10x7"],
    kinds: [6, 8, 18],
    hint: "230 12",
  },
  banglejs2: {
    ...TOUCH,
    easyCell: 35,
    table: [0, 28, 176, 148],
    sizes: ["4x4", "6x5", "6x5"],
    kinds: [4, 8, 15],
    hint: "150 12",
  },
};

export class Player {
  /** With `rows`, resumes a saved game that has these tiles in the board's top left corner. */
  static async start(name, { level = 1, rows, seconds = 100, ...options } = {}) {
    const { hint } = SCREENS[name];
    const saves = { "link.settings": [level], ...options.saves };
    if (rows) {
      const cursor = hint ? 0 : FIRST_CELL + textOf(rows).search(/\S/);
      saves["link.unfinished"] = unfinishedGame(
        [textOf(rows), "", cursor, 0, [seconds * 1000, 0, 0, 0]],
        [level],
      );
    }
    const player = new Player(await play(name, { start: "link", ...options, saves }), SCREENS[name], level);
    return rows ? player.resume() : player;
  }

  constructor(handheld, screen, level) {
    this.handheld = handheld;
    this.screen = screen;
    this.cell = level ? screen.cell : screen.easyCell;
    [this.columns, this.rows] = screen.sizes[level].split("x").map(Number);
  }

  do(steps) {
    this.handheld.do(steps);
    return this;
  }

  pause() {
    return this.do(this.handheld.build.profile.pins.touchIrq ? "touch 300 12" : "tap menu");
  }

  resume() {
    return this.do(this.handheld.build.profile.pins.touchIrq ? "wait 400, choose Resume" : "tap menu");
  }

  /** As it was last saved. */
  saved() {
    const [playTime, [text, pairsToDeal, cursor, selected, [deadline, score]]] =
      this.handheld.saved("link.unfinished");
    return { board: boardOf(text), pairsToDeal, cursor, selected, score, playTime, deadline };
  }

  /** Pauses to read the game from its save. */
  look() {
    const state = this.pause().saved();
    this.resume();
    return state;
  }

  /** The top left pixel of a cell. */
  cornerOf(cell) {
    const size = this.cell;
    const [left, top, width, height] = this.screen.table;
    return [
      left + width / 2 + ((cell & 15) - 1) * size - ((this.columns * size) >> 1),
      top + height / 2 + ((cell >> 4) - 1) * size - ((this.rows * size) >> 1),
    ];
  }

  middleOf(cell) {
    return this.cornerOf(cell).map((at) => at + (this.cell >> 1));
  }

  pixelsOf(cell) {
    const picture = this.handheld.picture();
    const [left, top] = this.cornerOf(cell);
    const side = this.cell;
    return Array.from({ length: side * side }, (_, at) =>
      pixelAt(picture, left + (at % side), top + Math.floor(at / side)),
    );
  }

  /** Equal for equal pictures of the board, whatever the time and the score. */
  boardHash() {
    const picture = this.handheld.picture();
    const [left, top, width, height] = this.screen.table;
    const rowAt = (y) => picture.rgb.subarray((y * picture.width + left) * 3).subarray(0, width * 3);
    return Array.from({ length: height }, (_, y) => rowAt(top + y)).reduce(
      (hash, row) => crc32(row, hash),
      0,
    );
  }

  /** Where the screen shows the cursor. On a mono screen a selected tile looks the same at its corner. */
  cursorOn(board) {
    const picture = this.handheld.picture();
    const table = pixelAt(picture, 0, 0);
    return tilesOf(board).find((cell) => {
      const colour = pixelAt(picture, ...this.cornerOf(cell));
      return colour !== table && (this.screen === MONO || (colour >> 16 > 240 && !(colour & 0xff00)));
    });
  }

  /** Presses the arrows until the cursor is on the cell. `others` hides a selected tile from `cursorOn`. */
  steerTo(cell, others) {
    for (let presses = 0; presses < 30; presses++) {
      const cursor = this.cursorOn(others) ?? this.picked;
      if (cursor === cell) return this;
      const sameRow = cursor >> 4 === cell >> 4;
      this.handheld.tap(cursor < cell ? (sameRow ? "right" : "down") : sameRow ? "left" : "up");
    }
    throw new Error(`The cursor did not reach cell ${cell}`);
  }

  pick(cell, board) {
    if (this.screen.hint) this.do(`touch ${this.middleOf(cell).join(" ")}`);
    else this.steerTo(cell, board).do("tap ok");
    this.picked = cell;
    return this;
  }

  /** Picks both tiles, and takes them off `board`. */
  link([first, second], board) {
    this.pick(first, board);
    board[first] = " ";
    this.pick(second, board);
    board[second] = " ";
    return this;
  }

  hint() {
    return this.do(
      this.screen.hint ? `touch ${this.screen.hint}` : "press menu, wait 60, tap right, release menu",
    );
  }

  /** Plays to the end. `choose` is given the open pairs. Returns how many reshuffles it met. */
  clear(choose, afterMove = () => {}) {
    let { board } = this.do("wait 100").look();
    let reshuffles = 0;
    while (tilesOf(board).length) {
      const open = openPairs(board);
      if (open.length) afterMove(this.link(choose(open, board), board).do("wait 250"), board);
      else if (++reshuffles > 100) throw new Error("The game is stuck");
      else board = this.do("wait 1500").look().board;
    }
    return reshuffles;
  }
}
