import { showPage } from "./menu";
import { takeNotice } from "./saves";

/** Goes on at once, or after telling the player what was wrong with the saves that were just read. */
export function afterDamageNotice(goOn: () => void): void {
  const notice = takeNotice();
  if (notice) showPage("Saves", notice, goOn);
  else goOn();
}
