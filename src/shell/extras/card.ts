// The card that ends a game. It shows the game's figures and deal, and has keys for what comes next.
import { DIRECTION_COUNT, NO_REPEAT, OK, X, type Controls } from "../../platform/buttons";
import { HAS_ARROWS, HEIGHT, LARGE, NARROW, TOUCH, WIDTH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import { dealNumber } from "../../platform/random";
import { fill, label, type Area } from "../../platform/screen";
import { ACCENT, ACCENT_INK, FACE, INK, SHADOW, TEXT_SCALE } from "../../platform/theme.const";
import { TOUCH_UP } from "../../platform/touch";
import { cover } from "../layers";
import { labelLines } from "../text";
import { wantSameDeal } from "./deals";
import { drawKey, isInside } from "./keys";
import { CARD_HEADING, CARD_KEY, CARD_LINE, CARD_SCALE, CARD_WIDTH, CARD_X } from "./layout.const";
import { askForInitials } from "./rows";
import { lastInitials, lastPlace } from "./tables";

export interface Card {
  heading: string;
  figures: string[];
  /** Stands where a result that has made the table has its initials. */
  best: string;
  again(): void;
  leave(): void;
  /** Shows the card again, after the keypad for initials. */
  reopen(): void;
  /** Whether the player may still be pressing for the game that has just ended. */
  isDeaf(): unknown;
}

type Key = [label: string, choose: () => void, area: Area];
const LABEL = 0;
const CHOOSE = 1;
const AREA = 2;

/** Shows the card, and returns its controls. */
export function showCard(card: Card): Controls {
  const cells = card.figures.concat(lastPlace ? "" : card.best, dealNumber ? "Deal " + dealNumber : []);
  const columns = card.figures.length && !NARROW ? 2 : 1;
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

  function sameDeal(): void {
    wantSameDeal();
    card.again();
  }

  const draw = (index: number): void =>
    drawKey(keys[index][AREA], keys[index][LABEL], CARD_SCALE, index === (HAS_ARROWS ? chosen : 0));

  addKey("Again", card.again, dealNumber ? 0.28 : 0.5);
  if (dealNumber) addKey("Same deal", sameDeal, 0.44);
  addKey("Leave", card.leave, dealNumber ? 0.28 : 0.5);
  if (lastPlace) {
    const place = lastPlace + (["st", "nd", "rd"][lastPlace - 1] || "th");
    const hasRoom = columns === 1 && !NARROW;
    keys.push([
      (hasRoom && lastPlace === 1 ? "New best! Edit " : place + (columns > 1 && LARGE ? ": " : ": edit ")) +
        lastInitials(),
      () => askForInitials(card.reopen),
      cellAt(card.figures.length),
    ]);
  }

  cover(() => {
    if (LARGE) fill(CARD_X - 2, top - 2, CARD_WIDTH + 4, height + 4, SHADOW);
    if (LARGE) fill(CARD_X, top, CARD_WIDTH, height, FACE);
    else fill(0, 0, WIDTH, HEIGHT, FACE);
    (NARROW ? labelLines : label)(
      [CARD_X, top, CARD_WIDTH, CARD_HEADING, ACCENT, ACCENT_INK, TEXT_SCALE],
      card.heading,
    );
    cells.forEach((text, index) => label([...cellAt(index), FACE, INK, CARD_SCALE], text));
    keys.forEach((_, index) => draw(index));
  }, [CARD_X - 2, top - 2, CARD_WIDTH + 4, height + 4]);

  return {
    press(button) {
      const before = chosen;
      if (card.isDeaf()) return NO_REPEAT;
      if (button === OK) defer(keys[chosen][CHOOSE]);
      else if (button === X && dealNumber) defer(sameDeal);
      else if (button < DIRECTION_COUNT) {
        // Right and Down are the odd buttons.
        chosen = (chosen + keys.length + (button & 1 ? 1 : -1)) % keys.length;
        draw(before);
        draw(chosen);
      }
      return NO_REPEAT;
    },
    touch(phase, x, y) {
      if (!TOUCH || phase !== TOUCH_UP || card.isDeaf()) return;
      const [key] = keys.filter((each) => isInside(each[AREA], x, y));
      if (key || !isInside(whole, x, y)) defer(key ? key[CHOOSE] : card.again);
    },
  };
}
