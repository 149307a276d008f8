import { writeFileSync } from "node:fs";
import { createInterface, type Key } from "node:readline";
import type { ReadStream, WriteStream } from "node:tty";
import { DISPLAYS, screenOf } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { buttonOfKey } from "../../sim/keys.ts";
import type { Workbench } from "../../sim/workbench.ts";
import { chooseStyle, drawLines, leastRoom } from "./draw.ts";
import { Keyboard } from "./keyboard.ts";
import { KittyKeys } from "./kitty.ts";
import { darkOnLight, lightOnDark, Screen } from "./screen.ts";

interface Terminal {
  stdin: ReadStream;
  stdout: WriteStream;
}

const SHORT_HELP = "←→ move  ↑ turn  Enter drop  Space pause  R save script  Q quit";
const HELP =
  "←→ move  ↑ turn  Enter drop, choose  Space pause, go back  X turn back, undo  Y hold, hint  R save script  Q quit";
/** How long Escape waits to be the start of an arrow key. */
const ESCAPE_MS = 60;
const NOTICE_MS = 5000;

/** Why this board cannot be played in this terminal, if it cannot. */
export function checkTerminal(profile: Profile, { stdin, stdout }: Terminal): string | undefined {
  const screen = screenOf(profile);
  if (screen.colours > 2)
    return `--terminal shows only 128x64 screens, and ${profile.name} has ${screen.width}x${screen.height}. Use --board esp32-ssd1306, pico-ssd1306 or pixljs.`;
  if (!stdin.isTTY || !stdout.isTTY)
    return "--terminal needs a terminal (TTY) for its input and output. Over SSH, use ssh -t; to play from a pipe, use run.";
  if (chooseStyle(screen, stdout.columns, stdout.rows)) return undefined;
  const { width, height } = leastRoom(screen);
  return `This terminal is too small: it has ${stdout.columns}x${stdout.rows} characters, and the screen needs ${width}x${height}. Make the window larger.`;
}

/** Control characters go, so that a file's name or an error cannot steer the terminal. */
function wrap(text: string, columns: number): string[] {
  return text.replace(/[^\P{Cc}\n]/gu, " ").match(new RegExp(`.{1,${Math.max(1, columns)}}`, "gu")) ?? [];
}

function layOut(bench: Workbench, terminal: Terminal, notice?: string): string[] {
  const { columns, rows } = terminal.stdout;
  const { profile, problem, building } = bench.status;
  const picture = bench.picture();
  const style = chooseStyle(picture, columns, rows);
  if (!style) return wrap(checkTerminal(profile, terminal) ?? "", columns).slice(0, rows);
  const isLcd = !!DISPLAYS[profile.display].isReflective;
  const lines = drawLines(picture, style, !isLcd).map(isLcd ? darkOnLight : lightOnDark);
  const help = columns >= HELP.length && bench.status.buttons.includes("x") ? HELP : SHORT_HELP;
  const words = wrap(building ? "Building..." : (notice ?? problem ?? help), columns).slice(0, rows);
  return [...lines.slice(0, rows - words.length), ...words];
}

function saveScript(bench: Workbench): string {
  const { name, data } = bench.script();
  try {
    writeFileSync(name, data);
    return `Saved ${name}`;
  } catch {
    return `Cannot write ${name} in this folder.`;
  }
}

/** Plays until the player quits. The terminal is restored then, and on any exit of the process. */
export function showInTerminal(bench: Workbench, terminal: Terminal): Promise<void> {
  const { stdin, stdout } = terminal;
  const keyboard = new Keyboard(bench);
  const screen = new Screen(stdout);
  // For its raw mode and its decoding of keys. It closes on Ctrl+C, and when the input ends.
  const keys = createInterface({
    input: stdin,
    terminal: true,
    escapeCodeTimeout: ESCAPE_MS,
    historySize: 0,
  });
  let notice: string | undefined;
  let noticeTimer: NodeJS.Timeout | undefined;

  const draw = (): void => screen.show(layOut(bench, terminal, notice));
  const quit = (): void => keys.close();

  function tell(text?: string): void {
    notice = text;
    clearTimeout(noticeTimer);
    if (text) noticeTimer = setTimeout(tell, NOTICE_MS);
    draw();
  }

  function resize(): void {
    bench.setSeen(!checkTerminal(bench.status.profile, terminal));
    screen.clear();
    draw();
  }

  function useTool(name: string): void {
    if (name === "r") tell(saveScript(bench));
    else if (name === "q") quit();
  }

  const held = new Set<string>();
  const kitty = new KittyKeys({
    press(name, ctrl) {
      const button = buttonOfKey(name);
      if (ctrl) return name === "c" || name === "d" ? quit() : undefined;
      if (!button) return useTool(name);
      held.add(name);
      bench.hold(name, button);
    },
    release: (name) => held.delete(name) && bench.letGo(name),
    blur() {
      for (const name of held) bench.letGo(name);
      held.clear();
    },
  });
  const onData = (data: Buffer): void => kitty.read(String(data));

  function onKey(_: unknown, { name = "", ctrl }: Key): void {
    if (ctrl || kitty.isActive) return;
    const button = buttonOfKey(name === "return" ? "enter" : name);
    if (button) keyboard.type(button);
    else useTool(name);
  }

  // Ctrl+Z would leave the shell on our screen.
  keys.on("SIGTSTP", () => {});
  stdin.prependListener("data", onData).on("keypress", onKey);
  stdout.on("resize", resize).on("error", quit);
  bench.on("picture", draw).on("status", draw).on("notice", tell);
  process.on("exit", quit);
  resize();

  return new Promise((resolve) => {
    keys.once("close", () => {
      process.off("exit", quit);
      bench.off("picture", draw).off("status", draw).off("notice", tell).setSeen(false);
      stdout.off("resize", resize);
      stdin.off("data", onData).off("keypress", onKey);
      clearTimeout(noticeTimer);
      keyboard.letGo();
      screen.restore();
      resolve();
    });
  });
}
