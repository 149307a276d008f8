// A screen of keys for a short text: initials, or the number of a deal.
import {
  DIRECTION_COUNT,
  NO_REPEAT,
  OK,
  REPEAT_DELAY,
  setControls,
  type Controls,
} from "../../platform/buttons";
import { HAS_ARROWS, HEIGHT, LARGE, TOUCH, WIDTH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import { fill, label, type Area } from "../../platform/screen";
import { FACE, INK, TEXT_SCALE } from "../../platform/theme.const";
import { forgetTaskBar } from "../desktop";
import { WHOLE_SCREEN } from "../desktop.const";
import { cover } from "../layers";
import { dropScreen } from "../menu/input";
import { INITIALS_LENGTH } from "../saves/format/table";
import { lastInitials, signLastResult } from "../saves/tables";
import { endsTap, landedX, landedY } from "../taps";
import { drawKey, isInside } from "./keys";
import { ANY_KEY, KEY_HEIGHT, KEY_ROWS, LETTER_KEYS, RUB_OUT } from "./layout.const";

const KEY_REPEAT_MS = 110;

/**
 * The first key that is typed replaces `initial`.
 * `done` gets the text, which is `initial` again if the player leaves by the Menu button.
 */
export function showKeypad(
  title: string,
  initial: string,
  keys: string,
  longest: number,
  done: (text: string) => void,
): void {
  dropScreen();
  const columns = keys.length / KEY_ROWS;
  const keyWidth = (WIDTH / columns) | 0;
  const left = (WIDTH - columns * keyWidth) >> 1;
  /** Done counts as one more row, of keys that are all alike. */
  const doneKey = keys.length;
  let text = initial;
  let isFresh = true;
  let chosen = 0;

  function areaOf(key: number): Area {
    const y = (1 + ((key / columns) | 0)) * KEY_HEIGHT;
    return key < doneKey
      ? [left + (key % columns) * keyWidth, y, keyWidth, KEY_HEIGHT]
      : [left, y, columns * keyWidth, KEY_HEIGHT];
  }

  const draw = (key: number): void =>
    drawKey(
      areaOf(key),
      keys[key] === ANY_KEY ? "Any" : keys[key] || "Done",
      TEXT_SCALE,
      HAS_ARROWS && Math.min(key, doneKey) === Math.min(chosen, doneKey),
    );
  const drawText = (): void =>
    label(
      [0, 0, WIDTH, KEY_HEIGHT - 1, FACE, INK, TEXT_SCALE],
      title + ": " + text + "_".repeat(longest - text.length),
    );

  function choose(key: number): void {
    const before = chosen;
    chosen = key;
    draw(before);
    draw(key);
  }

  function type(key: number): void {
    const typed = keys[key];
    if (!typed) return defer(() => done(text));
    if (typed === RUB_OUT) text = text.substr(0, Math.max(0, text.length - 1));
    else text = typed === ANY_KEY ? "" : (isFresh || text.length === longest ? "" : text) + typed;
    isFresh = false;
    drawText();
    if (HAS_ARROWS && (text.length === longest || typed === ANY_KEY)) choose(doneKey);
  }

  const controls: Controls = {
    repeatMs: [KEY_REPEAT_MS, KEY_REPEAT_MS],
    press(button) {
      const count = doneKey + columns;
      if (button === OK) type(chosen);
      if (button >= DIRECTION_COUNT) return NO_REPEAT;
      choose((chosen + count + [-1, 1, -columns, columns][button]) % count);
      return REPEAT_DELAY;
    },
    pressMenu: () => defer(() => done(initial)),
  };
  if (TOUCH)
    controls.touch = (phase, x, y) => {
      if (endsTap(phase, x, y))
        for (let key = 0; key <= doneKey; key++) if (isInside(areaOf(key), landedX, landedY)) type(key);
    };
  setControls(controls);
  cover(() => {
    if (LARGE) forgetTaskBar();
    fill(0, 0, WIDTH, HEIGHT, FACE);
    drawText();
    for (let key = 0; key <= doneKey; key++) draw(key);
  }, WHOLE_SCREEN);
}

export function askForInitials(done: () => void): void {
  showKeypad("Initials", lastInitials(), LETTER_KEYS, INITIALS_LENGTH, (typed) => {
    dropScreen();
    if (typed) defer(() => signLastResult(typed));
    defer(done);
  });
}
