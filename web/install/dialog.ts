// The installer: a dialog over the page, in which one task at a time works on a real board.
import type { Buffer } from "buffer";
import type { Board } from "../../toolchain/flasher/board.ts";
import { checkChip } from "../../toolchain/flasher/requirements.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import type { SiteEntry } from "../../toolchain/formats/site.ts";
import { reasonOf, UserError } from "../../toolchain/user-error.ts";
import { boardPicture, inCardOrder } from "../board-picture.ts";
import { showDialog } from "../cover.ts";
import { byId, make } from "../dom.ts";
import { onFiles } from "../files.ts";
import { focusHandheld } from "../handheld.ts";
import { BOARDS, chosenGames, findBoard, loadBuild } from "../site/catalogue.ts";
import { hasOwnPicture, ownPicture } from "../site/own-picture.ts";
import { storedFiles } from "../site/saves.ts";
import { GameTicks } from "../site/ticks.ts";
import { Connection } from "./connection.ts";
import markup from "./dialog.html";
import { Espruino } from "./espruino.ts";
import { explain } from "./explain.ts";
import { installGames } from "./install.ts";
import type { Choices } from "./put-on.ts";
import { showSafetyCopies } from "./safety-copy.ts";
import { chosenWay, isChecked, showCommand, showSteps } from "./steps.ts";
import { backUp, diagnose, findScreen, readBackup, restore } from "./tasks.ts";
import { confirm, copyDiagnosis, say, showDiagnosis, showFailure, showProgress } from "./view.ts";

const dialog = document.body.appendChild(
  Object.assign(make("dialog"), { id: "installer", innerHTML: markup }),
);
const form = byId<HTMLFieldSetElement>("install-form");
const connection = new Connection();
const ticks = new GameTicks(showTicked);
let entry = BOARDS[0];
/** Resolves once the chosen board's games are there to tick. */
let ticksShown: Promise<void> | undefined;
let lastPlayed: string | undefined;

/** An earlier version of the site kept a picture only with the board that it was given to. */
const boardsOwnPicture = (): Buffer | undefined => storedFiles(entry.profile.name)?.get(PICTURE_FILE);

function showTicked(): void {
  showCommand(entry.profile, ticks.ids);
  const showsPicture = ticks.games.some((game) => game.showsPicture);
  byId("install-picture-row").hidden = !showsPicture || !(hasOwnPicture() || boardsOwnPicture());
}

async function showTicks(wanted: SiteEntry): Promise<void> {
  ticks.element.hidden = true;
  const build = await loadBuild(wanted);
  if (wanted !== entry) return;
  ticks.show(build, chosenGames(build));
  ticks.element.hidden = false;
  showTicked();
}

function choose(next: SiteEntry): void {
  entry = next;
  void connection.close();
  showSteps(entry.profile);
  showCommand(entry.profile, []);
  for (const clear of [say, showFailure, showDiagnosis]) clear("");
  ticksShown = showTicks(entry);
  ticksShown.catch((error: unknown) => showFailure(reasonOf(error)));
}

function setBusy(isBusy: boolean): void {
  form.disabled = byId<HTMLButtonElement>("install-close").disabled = isBusy;
  byId("install-go").hidden = isBusy || !chosenWay(entry.profile);
}

/** Runs one task, and reports how it ended. `button` is what the person pressed for it. */
async function run(button: HTMLElement, task: () => Promise<string>): Promise<void> {
  if (form.disabled) return;
  setBusy(true);
  byId("install-rescue").hidden = true;
  showFailure("");
  let [report, failure] = ["", ""];
  try {
    report = await task();
  } catch (error) {
    await connection.close();
    failure = explain(error, button.textContent?.trim() ?? "", entry.profile);
  }
  setBusy(false);
  showSafetyCopies();
  showProgress();
  say(report);
  showFailure(failure);
  (button.checkVisibility() ? button : byId("install-games")).focus({ preventScroll: true });
}

const choices = (): Choices => ({
  entry,
  games: ticks.ids,
  skipsChecks: isChecked("install-force"),
  eraseSaves: isChecked("install-erase"),
  radios: byId<HTMLSelectElement>("install-radios").value as Choices["radios"],
  picture: async (format) =>
    isChecked("install-picture") ? ((await ownPicture(format)) ?? boardsOwnPicture()) : undefined,
});

async function connect(): Promise<Board> {
  const { profile } = entry;
  say("Connecting…");
  const board = await connection.open(profile, chosenWay(profile));
  if (!isChecked("install-force")) checkChip(board, profile.chip, profile.name);
  return board;
}

async function withTicks(task: () => Promise<string>): Promise<string> {
  await ticksShown;
  if (ticks.fault) throw new UserError(ticks.fault);
  return task();
}

function takeEspruino(files: File[]): void {
  const espruino = Espruino.of(entry.profile.chip);
  if (!files.length) return;
  void run(byId("espruino-choose"), async () => {
    if (espruino) return espruino.take(files);
    throw new UserError(
      "This board comes with Espruino, and needs no file. For a backup, press Restore saves.",
    );
  });
}

const TASKS: Record<string, () => Promise<string>> = {
  "install-games": () => withTicks(() => installGames(connection, connect, choices())),
  "install-panel": () => withTicks(async () => findScreen(await connect(), choices())),
  "install-backup": async () => backUp(await connect(), choices()),
  "install-doctor": async () => diagnose(await connect()),
  "install-copy": copyDiagnosis,
};
for (const [id, task] of Object.entries(TASKS)) byId(id).onclick = () => run(byId(id), task);

byId("install-restore").onclick = () => byId("install-backup-file").click();
onFiles(byId("install-backup-file"), ([file]) =>
  run(byId("install-restore"), async () => {
    const saves = await readBackup(file);
    // A browser also wants a fresh press before it asks for a device.
    await confirm(`The saves of ${file.name} will take the place of the board's`, "replace them");
    return restore(await connect(), choices(), saves);
  }),
);
byId("espruino-choose").onclick = () => byId("espruino-files").click();
onFiles(byId("espruino-files"), takeEspruino);
dialog.ondrop = ({ dataTransfer }) => takeEspruino([...(dataTransfer?.files ?? [])]);
byId("install-cable").onchange = () => {
  void connection.close();
  showSteps(entry.profile);
};
byId("install-close").onclick = () => dialog.close();

// Nothing may hide or end a task that is under way.
for (const [target, type] of [
  [dialog, "cancel"],
  [window, "beforeunload"],
] as const)
  target.addEventListener(type, (event) => form.disabled && event.preventDefault());
addEventListener("keydown", (event) => event.key === "Escape" && form.disabled && event.preventDefault());
dialog.setAttribute("aria-labelledby", "install-title");
byId("install-ticks").append(ticks.element);

const radios = inCardOrder(BOARDS.map(({ profile }) => profile)).map((profile) => {
  const onchange = (): void => choose(findBoard(profile.name) ?? entry);
  const radio = Object.assign(make("input"), { type: "radio", name: "board", value: profile.name, onchange });
  byId("install-boards").append(make("label", radio, boardPicture(profile), profile.title));
  return radio;
});

/** Resolves when it has been closed. It opens on the board that is being played, and after that stays as it was left. */
export async function showInstaller(played: string): Promise<void> {
  if (played !== lastPlayed) radios.find(({ value }) => value === played)?.click();
  else showTicked();
  lastPlayed = played;
  showSafetyCopies();
  const closed = showDialog(dialog);
  radios.find(({ checked }) => checked)?.focus();
  await closed;
  focusHandheld();
  await connection.close();
}
