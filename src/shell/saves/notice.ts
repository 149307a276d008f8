import { defer } from "../../platform/frame";
import { showPage } from "../menu/input";
import { saveProblem } from "./log";

let hasDamage: boolean;

export function noteDamage(): void {
  hasDamage = true;
}

/** If anything was wrong with the saves that were just read, tells the player first. Then calls `goOn`. */
export function afterDamageNotice(goOn: () => void): void {
  if (!hasDamage) return defer(goOn);
  hasDamage = false;
  showPage(
    "Saves",
    saveProblem
      ? "The saves cannot\nbe written. They\nare left alone."
      : "A damaged save\nwas skipped. The\nothers are kept.",
    goOn,
  );
}
