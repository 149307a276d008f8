import { InvalidArgumentError, Option, type Command } from "commander";
import type { BuildOptions } from "../toolchain/compiler/options.ts";

export interface SimulatorOptions extends BuildOptions {
  seed?: number;
  storage?: string;
}

export interface BoardOptions {
  port?: string;
  force?: boolean;
  yes?: boolean;
}

export interface SavesOptions extends BoardOptions {
  board?: string;
  storage?: string;
  simulator?: boolean;
}

function parseSeed(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number of at most 15 digits.");
  return Number(text);
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
  return Number(text);
}

export function withBuildOptions(command: Command): Command {
  return command
    .option("--board <name>", "a profile that `boards` lists, or the path of your own")
    .option(
      "--start <game>",
      "boot straight into a game, by its title in the Start menu or its folder's name",
    )
    .option(
      "--set <name=value>",
      "with --start, one of that game's settings, such as mode=ultra; may be repeated",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .option(
      "--games <list>",
      "only these games, groups and folders of your own, such as classic,slide,./snake",
    )
    .option("--picture <file>", "the sliding puzzle's picture, or `default` for its own")
    .option("--hardware-check", "boot into a test pattern that lights each button as it is pressed");
}

export function withSimulatorOptions(command: Command): Command {
  return withBuildOptions(command)
    .option("--seed <n>", "the same seed and inputs give the same pixels", parseSeed)
    .option("--storage <file>", "keep the board's Storage in this file");
}

export function withBoardOptions(command: Command): Command {
  return command
    .option("--port <port>", "a serial port, Bluetooth address or name that `ports` lists")
    .option("--force", "skip the checks that the board matches the profile and has enough RAM")
    .option("--yes", "agree to every yes-or-no question, for scripts");
}

export function withSavesOptions(command: Command): Command {
  return withBoardOptions(command)
    .option("--board <name>", "the profile of the board, or of the simulator")
    .addOption(new Option("--simulator", "use the saves that `play` keeps, not a board").conflicts("port"))
    .addOption(
      new Option("--storage <file>", "use this storage file of the simulator").conflicts([
        "port",
        "simulator",
      ]),
    );
}

/** Commander would keep `--no-start` under the name of `--start GAME`, and the later would undo the earlier. */
export function noStartOption(): Option {
  const option = new Option("--no-start", "leave the board stopped afterwards");
  option.negate = false;
  return option;
}
