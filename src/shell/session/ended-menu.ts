// The menu that the Menu button opens after an ending.
import { header } from "../cartridges";
import { TITLE } from "../header-fields.const";
import { dropScreen } from "../menu/input";
import type { Row } from "../menu/view";
import { askForInitials } from "../rare/keypad";
import { settings } from "../saves/progress";
import { lastPlace } from "../saves/tables";
import { describeBest } from "./results";
import { newGameRow, sameDealRow, showGameMenu } from "./rows";
import { leaveGame } from "./visit";

export function showEndedMenu(): void {
  dropScreen();
  const initials: Row | 0 = lastPlace && ["Initials", () => askForInitials(showEndedMenu)];
  showGameMenu(header[TITLE], describeBest(settings), [newGameRow(), sameDealRow(), initials], leaveGame, showEndedMenu);
}
