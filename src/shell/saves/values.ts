// Saves as JSON values, which are checked as they are read.
import { trace } from "#system";
import { ODD_SAVE } from "../../platform/checks";
import type { Saved } from "../../platform/game";
import { readPayload, savePayload } from "./log";
import { noteDamage } from "./notice";

export const saveValue = (key: number, value: Saved): boolean => savePayload(key, JSON.stringify(value));

/**
 * Returns what `read` makes of the value under a key, or undefined if there is none. If `read` refuses the value, it
 * is cleared and the player gets a notice.
 */
export function loadValue<Value>(key: number, read: (saved: Saved) => Value): Value | undefined {
  const payload = readPayload(key);
  let saved: Saved | undefined;
  try {
    if (payload) return read((saved = JSON.parse(payload)));
  } catch (error) {
    // Only bad JSON and a refusal count as damage. Any other error is a bug, which must not cost the player a
    // save.
    if (saved !== undefined && error !== ODD_SAVE) throw error;
    trace("A check refused this save: " + payload);
    noteDamage();
    savePayload(key, "");
  }
  return undefined;
}
