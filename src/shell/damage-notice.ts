import { showPage } from "./menu";
import { takeNotice } from "./saves";

/** If anything was wrong with the saves that were just read, tells the player first. Then calls `goOn`. */
export function afterDamageNotice(goOn: () => void): void {
  const notice = takeNotice();
  if (notice) showPage("Saves", notice, goOn);
  else goOn();
}
