// Works a menu as a player does: by looking at the screen, and by buttons or touch.
import { buttonsOf, type ButtonName, type Profile } from "../../firmware/boards/profile.ts";
import type { Board } from "../../sim/board.ts";
import { stroke, tap } from "../../sim/perform.ts";
import type { Picture } from "../../sim/picture.ts";
import type { Point } from "../../toolchain/formats/script/parse.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { readMenu, type Menu, type Row } from "./read-menu.ts";

export type Player = Pick<Board, "advance" | "picture" | "setButton" | "setFinger">;
type Way = Extract<ButtonName, "up" | "down">;

/** Longer than the time in which a touch is ignored as the second half of a double tap, which is longest at a question. */
const DOUBLE_TAP_MS = 650;
/** More than any menu has rows. */
const MOST_MOVES = 200;
const IF_LOCKED = "If the watch has locked, tap its menu button first.";

const plain = (words: string): string => words.trim().replace(/\s+/g, " ").toLowerCase();
const hasArrows = (profile: Profile): boolean => buttonsOf(profile).includes("down");
const canLock = (profile: Profile): boolean => profile.chip === "BANGLEJS2";
const isSame = (one: Picture, other: Picture): boolean => !Buffer.compare(one.rgb, other.rgb);

/** A locked watch looks like any other, until a touch changes nothing. */
function touch(player: Player, profile: Profile, at: Point): void {
  const before = canLock(profile) && player.picture();
  stroke(player, at);
  if (before && isSame(before, player.picture()))
    throw new UserError(`the touch changed nothing. ${IF_LOCKED}`);
}

/** Moves about one open menu. */
class Walk {
  /** The rows that have been passed since the walk was last at the top, by their labels. */
  readonly passed = new Map<string, Row>();
  readonly #hasArrows: boolean;

  constructor(
    private readonly player: Player,
    profile: Profile,
    private menu: Menu,
  ) {
    this.#hasArrows = hasArrows(profile);
    if (!this.#hasArrows) player.advance(DOUBLE_TAP_MS);
  }

  /** The rows that one press or touch would choose. */
  get #inReach(): Row[] {
    return this.#hasArrows ? [this.menu.selected] : this.menu.rows;
  }

  get #view(): string {
    return this.#inReach.map(({ label, y }) => `${y} ${label}`).join();
  }

  /** Moves the pointer by a row, or drags the rows by nearly a screenful. */
  #move(way: Way): "moved" | "stuck" | "wrapped" {
    const { player, menu } = this;
    const view = this.#view;
    const [first, last] = [menu.rows[0], menu.rows[menu.rows.length - 1]];
    if (this.#hasArrows) tap(player, way);
    // A drag that goes nowhere would be a tap.
    else if (first === last) return "stuck";
    else if (way === "down") stroke(player, last, first);
    else stroke(player, first, last);
    const next = readMenu(player.picture(), menu.pointer.x);
    if (!next) throw new UserError("the menu has a row that cannot be read. Use tap or touch for it.");
    this.menu = next;
    if (this.#view === view) return "stuck";
    const movedBy = (next.pointer.y - menu.pointer.y) * (way === "down" ? 1 : -1);
    return this.#hasArrows && movedBy < 0 ? "wrapped" : "moved";
  }

  /** Gives each row as it comes within reach, up to the menu's end. Returns whether it then wrapped round. */
  *#sweep(way: Way): Generator<Row, boolean> {
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      yield* this.#inReach;
      const outcome = this.#move(way);
      if (outcome !== "moved") return outcome === "wrapped";
    }
    return false;
  }

  *#tour(): Generator<Row> {
    const isAtTop = yield* this.#sweep("down");
    if (!isAtTop) yield* this.#sweep("up");
    this.passed.clear();
    for (const row of this.#sweep("down")) {
      this.passed.set(row.label, row);
      yield row;
    }
  }

  /** Stops with the row within reach. If there is none, `passed` then holds the whole menu. */
  seek(words?: string): Row | undefined {
    for (const row of this.#tour()) if (words && plain(row.label) === plain(words)) return row;
    return undefined;
  }

  /** As `seek`, but it settles for a row whose end cannot be made out. */
  seekBest(words: string): Row | undefined {
    const exact = this.seek(words);
    if (exact) return exact;
    const likely = [...this.passed.values()].filter(
      ({ label, isCrowded }) =>
        isCrowded && (plain(words).startsWith(plain(label)) || plain(label).startsWith(`${plain(words)} `)),
    );
    return likely.length === 1 ? this.seek(likely[0].label) : undefined;
  }
}

const noSuchRow = (words: string, labels: string[], hint = ""): UserError =>
  new UserError(`the menu has no row "${words}". Use one of ${labels.join(", ")}. ${hint}`.trim());

function menuOn(player: Player): Menu {
  const menu = readMenu(player.picture());
  if (!menu) throw new UserError("the screen shows no menu. Open one first, or wait until it appears.");
  return menu;
}

/** Presses the menu's row with this label. Letter case does not matter. */
export function choose(player: Player, profile: Profile, words: string): void {
  const walk = new Walk(player, profile, menuOn(player));
  const row = walk.seekBest(words);
  // A locked watch does not scroll, and so may hide the row.
  if (!row) throw noSuchRow(words, [...walk.passed.keys()], canLock(profile) ? IF_LOCKED : "");
  if (row.isDimmed) throw new UserError(`the row "${row.label}" is dimmed, so it cannot be chosen now.`);
  if (hasArrows(profile)) tap(player, "ok");
  else touch(player, profile, row);
}

/** The labels of all the menu's rows, from the top. With buttons, the pointer ends on the row where it began. */
export function listRows(player: Player, profile: Profile): string[] {
  const menu = menuOn(player);
  const walk = new Walk(player, profile, menu);
  walk.seek();
  const labels = [...walk.passed.keys()];
  walk.seek(menu.selected.label);
  return labels;
}
