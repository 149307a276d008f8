// The installer: a dialog over the page, in which one task at a time works on a real board.
import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import { checkChip } from "../../toolchain/flasher/requirements.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import type { SiteEntry } from "../../toolchain/formats/site.ts";
import { byId, make } from "../dom.ts";
import { onFiles } from "../files.ts";
import { focusHandheld } from "../handheld.ts";
import { BOARDS, CATALOGUE, chooseSet, chosenSet, findBoard } from "../site/catalogue.ts";
import { storedFiles } from "../site/saves.ts";
import type { SiteSession } from "../site/session.ts";
import { BlankChip } from "./blank-chip.ts";
import { showBoardChoice, showWiring } from "./choice.ts";
import { browserHas, Connection, waysTo, type Way } from "./connection.ts";
import markup from "./dialog.html";
import { explain, needsEspruino } from "./explain.ts";
import { showSafetyCopies } from "./safety-copy.ts";
import { backUp, checkBoard, checkScreen, installGames, readBackup, restore, type Choices } from "./tasks.ts";
import { confirm, say, showFailure, showProgress } from "./view.ts";

const HOW: Record<Way, string> = {
  serial:
    "Plug the board in with a USB cable that carries data. Your browser then asks which port it is on. Saves that are on the board stay.",
  bluetooth:
    "Bring the board close, and disconnect it from any phone. Your browser then asks which device it is. Saves that are on the board stay.",
};
const LACKS: Record<Way, string> = {
  serial:
    "This browser has no Web Serial, so it cannot reach the board. Chrome, Edge and Opera have it on a computer.",
  bluetooth:
    "This browser has no Web Bluetooth, so it cannot reach the board. Chrome, Edge and Opera have it on Windows, macOS, ChromeOS and Android.",
};
const NOT_SECURE =
  "A browser lets a page reach a board only over HTTPS. Open this page by its https:// address, in Chrome, Edge or Opera.";

const dialog = document.body.appendChild(Object.assign(make("dialog"), { innerHTML: markup }));
const form = byId<HTMLFieldSetElement>("install-form");
const isChecked = (id: string): boolean => byId<HTMLInputElement>(id).checked;
const connection = new Connection();
let entry = BOARDS[0];
let blankChip: BlankChip | undefined;
let session: SiteSession | undefined;

function playersPicture(): Choices["picture"] {
  const { name } = entry.profile;
  // A tab that cannot store its files still has them.
  return (session?.status.profile.name === name ? session.playersFiles : storedFiles(name))?.get(
    PICTURE_FILE,
  );
}

function chosenWay(): Way {
  const [usual, other = usual] = waysTo(entry.profile);
  return isChecked("install-cable") || !browserHas(usual) ? other : usual;
}

function showWay(): void {
  const { name, base, bus } = entry.profile;
  const ways = waysTo(entry.profile);
  const isAble = browserHas(chosenWay());
  const shown = {
    "install-able": isAble,
    "install-unable": !isAble,
    "install-panel": bus,
    "install-set-row": entry.sets,
    "install-cable-row": ways.length > 1 && ways.every(browserHas),
    "install-radios-row": CHIPS[entry.profile.chip].radios,
    "install-picture-row": playersPicture(),
    blank: blankChip,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  const set = chosenSet(entry);
  const games = set?.games ?? CATALOGUE.games;
  byId("install-set").replaceChildren(
    ...(entry.sets ?? []).map((each) =>
      Object.assign(make("option", each.titles.join(", ")), { selected: each === set }),
    ),
  );
  const { howToWireConsole } = CHIPS[entry.profile.chip];
  byId("install-how").textContent =
    (howToWireConsole && chosenWay() === "serial" ? `First ${howToWireConsole}. ` : "") + HOW[chosenWay()];
  byId("install-lack").textContent = isSecureContext ? LACKS[ways[0]] : NOT_SECURE;
  const isAuthors = base || CATALOGUE.games?.includes("./");
  byId("install-instead").textContent =
    `Open this page in one of those. Or, if you have the espruino-arcade command${isAuthors ? " and the files that this site was made from" : ""}, run:`;
  byId("install-command").textContent =
    `espruino-arcade flash --board ${base ? `${name}.json` : name}${games ? ` --games ${games}` : ""}`;
}

function choose(next: SiteEntry): void {
  const { installation, ...chip } = CHIPS[next.profile.chip];
  if (next.profile.chip !== entry.profile.chip || !blankChip)
    blankChip = installation && new BlankChip({ ...chip, installation });
  entry = next;
  void connection.close();
  byId("install-steps").hidden = false;
  showWiring(entry.profile);
  showWay();
  for (const id of ["install-status", "install-failure"]) byId(id).hidden = true;
}

/** Runs one task, and reports how it ended. `button` is what the person pressed for it. */
async function run(button: HTMLElement, task: () => Promise<string>): Promise<void> {
  if (form.disabled) return;
  form.disabled = byId<HTMLButtonElement>("install-close").disabled = true;
  byId("install-rescue").hidden = true;
  showFailure("");
  let [report, failure, offersEspruino] = ["", "", false];
  try {
    report = await task();
  } catch (error) {
    await connection.close();
    offersEspruino = needsEspruino(error);
    byId<HTMLDetailsElement>("blank").open ||= offersEspruino;
    failure = explain(error, button.textContent ?? "", entry.profile);
  }
  form.disabled = byId<HTMLButtonElement>("install-close").disabled = false;
  showSafetyCopies();
  showProgress();
  (button.checkVisibility() ? button : byId("install-games")).focus();
  say(report);
  showFailure(failure);
  if (offersEspruino) byId("blank").scrollIntoView({ block: "nearest" });
}

async function withBoard(task: (board: Board, choices: Choices) => Promise<string>): Promise<string> {
  const { profile } = entry;
  const skipsChecks = isChecked("install-force");
  say("Connecting…");
  const board = await connection.open(profile, chosenWay());
  if (!skipsChecks) checkChip(board, profile.chip, profile.name);
  const picture = isChecked("install-picture") ? playersPicture() : undefined;
  const radios = byId<HTMLSelectElement>("install-radios").value as Choices["radios"];
  return task(board, { entry, skipsChecks, radios, eraseSaves: isChecked("install-erase"), picture });
}

function takeFirmware(files: File[]): void {
  const taker = blankChip;
  if (!taker || !files.length) return;
  byId<HTMLDetailsElement>("blank").open = true;
  void run(byId("blank-choose"), () => taker.take(files));
}

const TASKS = {
  "install-connect": checkBoard,
  "install-games": installGames,
  "install-panel": checkScreen,
  "install-backup": backUp,
};
for (const [id, task] of Object.entries(TASKS)) byId(id).onclick = () => run(byId(id), () => withBoard(task));

byId("install-restore").onclick = () => byId("install-backup-file").click();
onFiles(byId("install-backup-file"), ([file]) =>
  run(byId("install-restore"), async () => {
    const saves = await readBackup(file);
    // A browser also wants a fresh press before it asks for a device.
    await confirm(`The saves of ${file.name} will take the place of the board's`, "replace them");
    return withBoard((board, choices) => restore(board, choices, saves));
  }),
);
byId("blank-choose").onclick = () => byId("blank-files").click();
onFiles(byId("blank-files"), takeFirmware);
dialog.ondrop = ({ dataTransfer }) => takeFirmware([...(dataTransfer?.files ?? [])]);
byId("blank-write").onclick = () =>
  run(byId("blank-write"), async () => (await blankChip?.write(connection)) ?? "");
byId("install-set").onchange = () => {
  const set = entry.sets?.[byId<HTMLSelectElement>("install-set").selectedIndex];
  if (!set) return;
  chooseSet(entry, set);
  void session?.swapTo(set);
  showWay();
};
byId("install-cable").onchange = () => choose(entry);
byId("install-close").onclick = () => dialog.close();

// Nothing may hide or end a task that is under way.
for (const [target, type] of [
  [dialog, "cancel"],
  [window, "beforeunload"],
] as const)
  target.addEventListener(type, (event) => form.disabled && event.preventDefault());
dialog.addEventListener(
  "keydown",
  (event) => event.key === "Escape" && form.disabled && event.preventDefault(),
);
dialog.setAttribute("aria-labelledby", "install-title");
showBoardChoice(choose);

/** Resolves when it has been closed. It opens on the board that is running if that is the only one, or if the player chose it. */
export async function showInstaller(running?: SiteSession): Promise<void> {
  session = running;
  const playing = running?.status.profile.name;
  const isLikely = BOARDS.length === 1 || playing !== CATALOGUE.firstBoard;
  const likely = isLikely && byId("install-steps").hidden && findBoard(playing);
  const radios = [...dialog.querySelectorAll<HTMLInputElement>("[name=board]")];
  if (likely) radios.find(({ value }) => value === playing)?.click();
  showWay();
  showSafetyCopies();
  dialog.showModal();
  (radios.find(({ checked }) => checked) ?? radios[0]).focus();
  await new Promise((resolve) => (dialog.onclose = resolve));
  focusHandheld();
  await connection.close();
}
