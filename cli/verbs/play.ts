import { writeFile } from "node:fs/promises";
import { constants } from "node:os";
import { resolve } from "node:path";
import { checkTerminal, showInTerminal } from "../terminal/index.ts";
import type { SimulatorOptions } from "../options.ts";
import { CompilerThread } from "../../toolchain/compiler/threads/index.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { Session } from "../play/session.ts";
import { watchSources } from "../play/watch.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { fileError, reasonOf, UserError } from "../../toolchain/user-error.ts";

interface PlayOptions extends SimulatorOptions {
  terminal?: boolean;
  watch?: boolean;
  port: number;
  open: boolean;
}

const TERMINAL_BOARD = "esp32-ssd1306";
const NAMES_A_SOURCE = /^.*\.(ts|png)(:\d+)?: /im;

/** The page may be gone, and there is no time to wait for its download. */
async function keepFilms(session: Session): Promise<void> {
  for (const { name, data } of await session.takeLastFilms()) {
    const path = resolve(name);
    const outcome = await writeFile(path, data).then(
      () => `The GIF that was being recorded is in ${path}.`,
      (error: unknown) => `The GIF is lost. ${reasonOf(fileError("write", path, error))}`,
    );
    session.emit("notice", outcome);
    console.log(outcome);
  }
}

/** By way of `exit`, whose listeners save the game, free the storage file and restore the terminal. */
function exitOnSignals(session: Session): void {
  // Ahead of the listener that frees the storage file.
  process.prependListener("exit", () => session.setSeen(false));
  // Under npm, one Ctrl+C arrives twice.
  let filmsKept: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
    process.on(signal, () => {
      session.setSeen(false);
      filmsKept ??= keepFilms(session);
      void filmsKept.finally(() => process.exit(signal === "SIGINT" ? 0 : 128 + constants.signals[signal]));
    });
  }
}

function printProblems(session: Session): void {
  let printed: string | undefined;
  function print({ problem }: Session["status"]): void {
    if (problem && problem !== printed) console.error(problem);
    printed = problem;
  }
  print(session.status);
  session.on("status", print);
}

async function showInBrowser(session: Session, { port, open }: PlayOptions): Promise<void> {
  const { address } = await (await import("../server/server.ts")).serveWindow(session, port);
  console.log(`Play at ${address} (Ctrl+C stops the simulator).\n${session.status.saves}`);
  printProblems(session);
  if (!open) return;
  // With no browser to open, the address above is all that is needed.
  const browser = await (await import("open")).default(address).catch(() => undefined);
  browser?.on("error", () => {});
}

export default async function play(options: PlayOptions): Promise<void> {
  const board = options.board ?? (options.terminal ? TERMINAL_BOARD : undefined);
  const obstacle = options.terminal && checkTerminal(loadProfile(board), process);
  if (obstacle) throw new UserError(obstacle);

  const session = new Session({ ...options, board });
  exitOnSignals(session);
  if (options.watch) {
    const thread = new CompilerThread(PACKAGE_ROOT);
    thread.warmUp();
    watchSources(PACKAGE_ROOT, { ...options, board }, () => void session.showEdit(thread));
  }
  await session.rebuild();
  const problem = session.buildProblem;
  if (problem && !(options.watch && NAMES_A_SOURCE.test(problem))) throw new UserError(problem);

  if (!options.terminal) return showInBrowser(session, options);
  await showInTerminal(session, process);
  if (session.status.problem) console.error(session.status.problem);
  process.exit();
}
