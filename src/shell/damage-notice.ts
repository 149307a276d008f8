import { EXTRAS } from "../platform/device.const";
import { defer } from "../platform/frame";
import { showPage } from "./menu";
import { takeNotice } from "./saves";

/** If anything was wrong with the saves that were just read, tells the player first. Then calls `goOn`. */
export function afterDamageNotice(goOn: () => void): void {
  const notice = takeNotice();
  if (notice) showPage("Saves", notice, goOn);
  // With the extras, what follows needs all of the stack.
  else if (EXTRAS) defer(goOn);
  else goOn();
}
