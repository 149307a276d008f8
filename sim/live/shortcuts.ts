// What a keyboard and a mouse can ask for and a board has no button for. Each is done as a player would do it, by
// looking at the screen and then pressing or touching, so the firmware knows nothing of them and a script replays them.
import type { ButtonName } from "../../firmware/boards/profile.ts";
import { stroke, tap } from "../perform.ts";
import { columnsIn, findColumns, pixelAt, type Font, type Found } from "../read-text.ts";
import type { Hand, LiveBoard } from "./live-board.ts";

/** From the top right corner to a point on the pause button that is drawn there. */
const PAUSE_INSET = 10;
/** More than a menu's row is high, or the drag would be a tap, and less than two are. */
const DRAG_PIXELS = 36;
/** Longer than the time in which a touch is ignored as the second half of a double tap. */
const DOUBLE_TAP_MS = 400;
/** More than it takes to cross a keypad, or to scroll a menu to its top. */
const MOST_MOVES = 12;
const DIGITS = [..."0123456789"];

export class Shortcuts {
  private readonly hasArrows: boolean;
  private taken?: Hand;

  constructor(
    private readonly live: LiveBoard,
    private readonly font: Font,
  ) {
    live.playWaiting();
    this.hasArrows = live.board.buttons.includes("down");
  }

  /** Opens the pause menu, unless a menu or a keypad is open. */
  pause(): void {
    if (this.showsMenu || this.find("Done")) return;
    if (this.hasArrows || this.live.board.buttons.includes("menu")) tap(this.hand, "menu");
    else this.touchPauseButton();
  }

  /** The Menu button of a board that has none. */
  pauseOrResume(): void {
    if (!this.showsMenu) return this.touchPauseButton();
    for (let moves = 0; moves < MOST_MOVES && this.find("Paused") && !this.find("Resume"); moves++)
      this.scroll("up");
    const row = this.find("Resume");
    if (row) this.touch(row);
  }

  /** By one row. In a game it does nothing, since Down and a drag are moves there. */
  scroll(way: "up" | "down"): void {
    const pointer = this.find(this.font.POINTER);
    if (!pointer) return;
    if (this.hasArrows) return tap(this.hand, way);
    const { x } = pointer;
    const y = this.live.board.picture().height >> 1;
    this.hand.advance(DOUBLE_TAP_MS);
    stroke(this.hand, { x, y }, { x, y: y + (way === "up" ? DRAG_PIXELS : -DRAG_PIXELS) });
  }

  /** Presses a key of the keypad for a deal's number, if that is open. Enter is then left to mean Done. */
  type(key: string): void {
    const keys = this.keypad();
    const [wanted, done] = [key, "Done"].map((label) => keys?.get(label));
    if (!keys || !wanted || !done) return;
    if (!this.hasArrows) return this.touch(wanted);
    if (this.select(wanted, [...keys.values()])) tap(this.hand, "ok");
    this.select(done, [...keys.values()]);
  }

  /** It is taken only when there is something to do, so that a stray digit lets go of no key. */
  private get hand(): Hand {
    return (this.taken ??= this.live.takeHand());
  }

  private get showsMenu(): boolean {
    return !!this.find(this.font.POINTER);
  }

  /** A blank column on each side tells a glyph from a part of another. */
  private find(text: string, top?: number): Found | undefined {
    return findColumns(this.live.board.picture(), [0, ...columnsIn(this.font, text), 0], top);
  }

  private touch({ x, y }: Found): void {
    this.hand.advance(DOUBLE_TAP_MS);
    stroke(this.hand, { x: x + 4, y: y + 4 });
  }

  private touchPauseButton(): void {
    stroke(this.hand, { x: this.live.board.picture().width - PAUSE_INSET, y: PAUSE_INSET });
  }

  /** Where each key is, by the name that a keyboard gives it. */
  private keypad(): Map<string, Found> | undefined {
    const title = this.find("Any") && this.find("Deal");
    if (!title) return undefined;
    const keys = new Map<string, Found>();
    for (const key of [...DIGITS, "Any", "Done", "Backspace"]) {
      const found = this.find(key === "Backspace" ? this.font.ARROWS[0] : key, title.y + 7 * title.scale);
      if (!found) return undefined;
      keys.set(key, found);
    }
    return keys;
  }

  /** The selected key is the one whose face has a colour of its own. */
  private select(wanted: Found, keys: Found[]): boolean {
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      const picture = this.live.board.picture();
      const faces = keys.map(({ x, y }) => pixelAt(picture, x, y));
      const at = keys.find((_, index) => faces.indexOf(faces[index]) === faces.lastIndexOf(faces[index]));
      if (!at || at === wanted) return !!at;
      const sideways: ButtonName = at.x < wanted.x ? "right" : "left";
      tap(this.hand, at.y === wanted.y ? sideways : at.y < wanted.y ? "down" : "up");
    }
    return false;
  }
}
