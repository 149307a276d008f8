// The installer's part of the page in which a task reports, shows its progress and asks.
import type { Host, Progress } from "../../toolchain/flasher/host.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { byId, make, showText } from "../dom.ts";

export function say(text: string): void {
  showText(byId("install-status"), text);
}

export function showFailure(text: string): void {
  showText(byId("install-failure"), text);
}

/** The report of `doctor`. */
export function showDiagnosis(text: string): void {
  const box = byId("install-diagnosis");
  box.hidden = !text;
  byId("install-diagnosis pre").textContent = text;
  box.scrollIntoView({ block: "start" });
}

export async function copyDiagnosis(): Promise<string> {
  await navigator.clipboard.writeText(byId("install-diagnosis pre").textContent ?? "").catch(() => {
    throw new UserError("This browser does not let the page copy. Click the report, and copy it yourself.");
  });
  return "The report is on the clipboard.";
}

export function showProgress(share?: number): void {
  Object.assign(byId("install-progress"), { hidden: share === undefined, value: share ?? 0 });
}

export function progressBar(): Progress {
  let [sent, total] = [0, 1];
  return {
    start(totalBytes, sentBytes) {
      [sent, total] = [sentBytes, totalBytes];
      say("Writing the games. Leave the board connected, and this page open.");
      showProgress(sent / total);
    },
    increment: (bytes) => showProgress((sent += bytes) / total),
  };
}

/** Resolves to the key of the answer that is pressed. Cancel ends the task. */
export function ask(question: string, answers: Record<string, string>): Promise<string> {
  const box = byId("install-question");
  return new Promise<string>((resolve, reject) => {
    const button = (words: string, onclick: () => void): HTMLButtonElement =>
      Object.assign(make("button", words), { onclick });
    const buttons = Object.entries(answers).map(([key, words]) => button(words, () => resolve(key)));
    const cancel = button("Cancel", () => reject(new UserError("Stopped at your wish.")));
    box.replaceChildren(make("legend", question), ...buttons, cancel);
    box.hidden = false;
    // Not on an answer, which a second press of Enter would give unread.
    box.focus();
  }).finally(() => (box.hidden = true));
}

export const confirm: Host["confirm"] = async (situation, action) => {
  say("");
  await ask(`${situation}.`, { yes: action[0].toUpperCase() + action.slice(1) });
  say("Working…");
};
