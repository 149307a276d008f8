// The card that ends a game. It shows the game's figures and deal, and has keys for what comes next.
import { DIRECTION_COUNT, NO_REPEAT, OK, X, type Controls } from "../../platform/buttons";
import { HAS_ARROWS, HEIGHT, LARGE, NARROW, TOUCH, WIDTH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Result } from "../../platform/game";
import { dealNumber } from "../../platform/random";
import { fill, label, type Area, type Box } from "../../platform/screen";
import { ACCENT, ACCENT_INK, FACE, INK, SHADOW, TEXT_SCALE } from "../../platform/theme.const";
import { TOUCH_UP } from "../../platform/touch";
import { cover } from "../layers";
import { labelLines } from "../text";
import { lastInitials, lastPlace } from "../saves/tables";
import { settings } from "../saves/progress";
import { startRound } from "../session/play";
import { playSameDeal } from "../session/rows";
import { leaveGame } from "../session/visit";
import { askForInitials } from "./keypad";
import { drawKey, isInside } from "./keys";
import { CARD_HEADING, CARD_KEY, CARD_LINE, CARD_SCALE, CARD_WIDTH, CARD_X } from "./layout.const";

type Key = [label: string, choose: () => void, area: Area];
const LABEL = 0;
const CHOOSE = 1;
const AREA = 2;

/**
 * Shows the card, and returns its controls. `best` stands where a result that has made the table has its initials.
 * `reopen` shows the card again after the keypad. `isDeaf` says whether the player may still be pressing for the round.
 */
export function showCard(
  heading: string,
  { figures = [], next }: Result,
  best: string,
  reopen: () => void,
  isDeaf: () => unknown,
): Controls {
  const again: () => void = startRound.bind(0, settings);
  const cells = figures.concat(lastPlace ? "" : best, dealNumber ? "Deal " + dealNumber : []);
  const columns = figures.length && !NARROW ? 2 : 1;
  const cellWidth = (CARD_WIDTH / columns) | 0;
  const keyCount = dealNumber ? 3 : 2;
  const keysTop = CARD_HEADING + 1 + Math.ceil(cells.length / columns) * CARD_LINE;
  const height = keysTop + (NARROW ? keyCount : 1) * CARD_KEY + 1;
  const top = (HEIGHT - height) >> 1;
  const whole: Area = [CARD_X, top, CARD_WIDTH, height];
  const keys: Key[] = [];
  let chosen = 0;
  let keyX = CARD_X;

  const cellAt = (index: number): Area => [
    CARD_X + (index % columns) * cellWidth,
    top + CARD_HEADING + 1 + ((index / columns) | 0) * CARD_LINE,
    cellWidth,
    CARD_LINE,
  ];

  /** `share` is its part of the card's width. A narrow screen has its keys one under the other. */
  function addKey(text: string, choose: () => void, share: number): void {
    const width = NARROW ? WIDTH : (CARD_WIDTH * share) | 0;
    keys.push([text, choose, [keyX, top + keysTop + (NARROW ? keys.length * CARD_KEY : 0), width, CARD_KEY]]);
    if (!NARROW) keyX += width;
  }

  const draw = (index: number): void =>
    drawKey(keys[index][AREA], keys[index][LABEL], CARD_SCALE, index === (HAS_ARROWS ? chosen : 0));

  addKey(next ? (dealNumber ? "Next" : "Next level") : "Again", again, dealNumber ? 0.28 : 0.5);
  if (dealNumber) addKey("Same deal", playSameDeal, 0.44);
  addKey("Leave", leaveGame, dealNumber ? 0.28 : 0.5);
  if (lastPlace) {
    const place = lastPlace + (["st", "nd", "rd"][lastPlace - 1] || "th");
    const hasRoom = columns === 1 && !NARROW;
    keys.push([
      (hasRoom && lastPlace === 1 ? "New best! Edit " : place + (columns > 1 && LARGE ? ": " : ": edit ")) +
        lastInitials(),
      askForInitials.bind(0, reopen),
      cellAt(figures.length),
    ]);
  }

  cover(() => {
    if (LARGE) fill(CARD_X - 2, top - 2, CARD_WIDTH + 4, height + 4, SHADOW);
    if (LARGE) fill(CARD_X, top, CARD_WIDTH, height, FACE);
    else fill(0, 0, WIDTH, HEIGHT, FACE);
    (NARROW ? labelLines : label)(
      [CARD_X, top, CARD_WIDTH, CARD_HEADING, ACCENT, ACCENT_INK, TEXT_SCALE],
      heading,
    );
    cells.forEach((text, index) => label(cellAt(index).concat(FACE, INK, CARD_SCALE) as Box, text));
    keys.forEach((_, index) => draw(index));
  }, [CARD_X - 2, top - 2, CARD_WIDTH + 4, height + 4]);

  const controls: Controls = {
    press(button) {
      const before = chosen;
      if (isDeaf()) return NO_REPEAT;
      if (button === OK) defer(keys[chosen][CHOOSE]);
      else if (button === X && dealNumber) defer(playSameDeal);
      else if (button < DIRECTION_COUNT) {
        // Right and Down are the odd buttons.
        chosen = (chosen + keys.length + (button & 1 ? 1 : -1)) % keys.length;
        draw(before);
        draw(chosen);
      }
      return NO_REPEAT;
    },
  };
  if (TOUCH)
    controls.touch = (phase, x, y) => {
      if (phase !== TOUCH_UP || isDeaf()) return;
      const [key] = keys.filter((each) => isInside(each[AREA], x, y));
      if (key || !isInside(whole, x, y)) defer(key ? key[CHOOSE] : again);
    };
  return controls;
}
