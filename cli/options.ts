import { InvalidArgumentError, type Command } from "commander";

export interface BuildOptions {
  board?: string;
  start?: string;
  games?: string;
  picture?: string;
  hardwareCheck?: boolean;
}

export interface SimulatorOptions extends BuildOptions {
  seed?: number;
  storage?: string;
}

function parseSeed(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("Give a whole number of at most 15 digits.");
  return Number(text);
}

export function withBuildOptions(command: Command): Command {
  return command
    .option("--board <name>", "a profile that `boards` lists, or the path of your own")
    .option("--start <game>", "boot straight into classic, silver, modern, numbers, picture or link")
    .option("--games <list>", "build only some of tetris,slide,link")
    .option("--picture <file>", "the sliding puzzle's picture")
    .option("--hardware-check", "boot into a test pattern that lights each button as it is pressed");
}

export function withSimulatorOptions(command: Command): Command {
  return withBuildOptions(command)
    .option("--seed <n>", "the same seed and inputs give the same pixels", parseSeed)
    .option("--storage <file>", "keep the board's Storage in this file");
}
