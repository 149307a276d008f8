// The menu that the Menu button opens after an ending.
import { title } from "../cartridges";
import { dropScreen } from "../menu/input";
import type { Row } from "../menu/view";
import { askForInitials } from "../rare/keypad";
import { settings } from "../saves/progress";
import { lastPlace } from "../saves/tables";
import { IN_MENU, setState } from "./play";
import { describeBest } from "./results";
import { newGame, sameDealRow, showGameMenu } from "./rows";
import { leaveGame } from "./visit";

export function showEndedMenu(): void {
  dropScreen();
  setState(IN_MENU);
  const rows = ([["New game", newGame]] as Row[]).concat(sameDealRow());
  if (lastPlace) rows.push(["Initials", askForInitials.bind(0, showEndedMenu)]);
  showGameMenu(title, describeBest(settings), rows, leaveGame, showEndedMenu);
}
