// A workbench for the real command line: a scratch folder, pseudo-terminals from socat, and boards behind them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import { FakeBoard } from "../flasher/fake-board.js";
import { BIN, scratchFolder } from "../support/command.js";

const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const COMMAND = [process.execPath, BIN];

/** A pseudo-terminal whose far end is a socat address. */
export async function pseudoTerminal(farEnd, folder = scratchFolder()) {
  const port = join(folder, "tty");
  const socat = spawn("socat", [`pty,raw,echo=0,link=${port}`, farEnd], { cwd: folder });
  socat.stdin.on("error", () => {});
  onTestFinished(() => void socat.kill());
  await once(socat, "spawn");
  await vi.waitUntil(() => existsSync(port), 10_000);
  return { port, socat };
}

/** A fake board on a port of its own. `hears` says whether what is sent reaches it. */
export async function plugIn(board = new FakeBoard(), hears = () => true) {
  const { port, socat } = await pseudoTerminal("stdio");
  board.isOn = true;
  board.removeAllListeners("received").removeAllListeners("lost");
  socat.stdout.on("data", (data) => hears(port) && board.write(data.toString("latin1")));
  board.on("received", (text) => socat.stdin.write(text, "latin1"));
  board.on("lost", () => socat.kill());
  return { board, port };
}

/** Runs the command line on a pretended `machine`. `typed` answers each question at a terminal, and may be a function of all that has been printed. */
export async function arcade(args, { machine = {}, typed, prefix = [], cwd, home = scratchFolder() } = {}) {
  const words = [...prefix, ...COMMAND, ...args];
  const [program, ...rest] =
    typed === undefined ? words : ["socat", "stdio", `exec:'${words.join(" ")}',pty,stderr,echo=0`];
  const child = spawn(program, rest, {
    cwd,
    env: {
      ...process.env,
      XDG_DATA_HOME: home,
      FAKE_MACHINE: JSON.stringify(machine),
      NODE_OPTIONS: `--require ${JSON.stringify(near("machine.cjs"))}`,
    },
  });
  const result = { stdout: "", stderr: "" };
  child.stdout.on("data", async (data) => {
    result.stdout += data;
    if (/\? \[/.test(data))
      child.stdin.write(`${typeof typed === "function" ? await typed(result.stdout) : typed}\n`);
  });
  child.stderr.on("data", (data) => (result.stderr += data));
  const started = Date.now();
  const [status] = await once(child, "close");
  return { ...result, status, seconds: (Date.now() - started) / 1000 };
}

export function expectSuccess({ status, stderr }) {
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
}

/** One line, the cause and then the next step, within the 15 s that the manual promises. */
export function expectFailure({ status, stderr, seconds }, cause) {
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^.+\. [A-Z].+\.\n$/);
  expect(status).toBe(1);
  expect(seconds).toBeLessThan(15);
}
