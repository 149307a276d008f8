import { Command } from "commander";
import {
  noStartOption,
  parsePort,
  withBoardOptions,
  withBuildOptions,
  withSavesOptions,
  withSimulatorOptions,
} from "./options.ts";
import { VERSION } from "../toolchain/paths.ts";
import { reasonOf } from "../toolchain/user-error.ts";

const program = new Command("espruino-arcade")
  .description("Tetris, a sliding puzzle and Link for Espruino boards and their simulator")
  .version(VERSION);

/** Each verb's file is loaded only when it is asked for, so that none pays for another's libraries. */
function verb(usage: string, summary: string, example: string): Command {
  const command = program.command(usage).description(summary);
  return command
    .showHelpAfterError(`Run "espruino-arcade ${command.name()} --help" to see what it takes.`)
    .addHelpText("after", `\nExample:\n  espruino-arcade ${example}`)
    .action(async (...args: unknown[]) => {
      const file = (await import(`./verbs/${command.name()}.ts`)) as {
        default: (...args: unknown[]) => Promise<void>;
      };
      await file.default(...args);
    });
}

withSimulatorOptions(verb("play", "play in the browser or the terminal", "play --board pixljs --watch"))
  .option("--terminal", "play a 128x64 board in this terminal")
  .option("--watch", "rebuild and reboot on each edit of the sources, keeping saves")
  .option("--port <n>", "the page's port; if it is taken, any free one", parsePort, 8420)
  .option("--no-open", "print the page's address without opening a browser");

withSimulatorOptions(
  verb("run <script>", "play a script with no window (- is standard input)", "run moves.txt --start classic"),
);

withBuildOptions(
  verb(
    "build",
    "write the files that go into the board's Storage",
    "build --board pixljs --out firmware-out",
  ),
)
  .requiredOption("--out <folder>", "where to write them")
  .option("--app-loader", "for banglejs2: write a folder for the App Loader's apps/ instead");

verb("new <name>", "start a game of your own, in a folder of that name", "new snake").option(
  "--from <example>",
  "start from this folder of the package's examples/, and not from the small Snake",
);

verb(
  "site",
  "write a web site that plays the games and installs them",
  "site --out public --games tetris,./snake",
)
  .requiredOption("--out <folder>", "where to write it")
  .option("--board <names>", "offer only these profiles, with commas between them")
  .option("--games <list>", "offer only these games, and folders of your own")
  .option("--picture <file>", "the sliding puzzle's picture")
  .option(
    "--firmware <file>",
    "include Espruino's download, so that a new ESP32 needs no file from the visitor",
  );

withBoardOptions(
  withBuildOptions(verb("flash", "build, upload to a board, verify and start", "flash --board pico-ssd1306")),
)
  .addOption(noStartOption())
  .option("--add", "add the --games to those on the board")
  .option("--remove <list>", "take these games or groups off the board; their saves stay")
  .option("--find-panel", "first find the display's controller, turn and colours, by asking what it shows")
  .option("--keep-radios", "leave an ESP32's WiFi and Bluetooth as they are")
  .option("--restore-bluetooth", "switch an ESP32's Bluetooth back on, and keep its radios")
  .option("--erase-saves", "start again with no settings, best scores or unfinished games");

verb("doctor", "print a report on the connected board, and change nothing", "doctor --port /dev/ttyUSB0")
  .option("--port <port>", "a serial port, Bluetooth address or name that `ports` lists")
  .option("--yes", "agree to use the only device in Bluetooth range");

verb("boards", "list the profiles with their wiring", "boards --board pico-ssd1306 --diagram wiring.svg")
  .option("--board <name>", "only this profile, or check your own")
  .option("--diagram <file>", "draw that profile's wiring as an SVG picture");

verb("ports", "list the connected serial and Bluetooth devices", "ports");
withSavesOptions(verb("backup <file>", "copy saves from a board or the simulator", "backup saves.json"));
withSavesOptions(
  verb("restore <file>", "copy saves to a board or the simulator", "restore saves.json --simulator"),
);

try {
  await program.parseAsync();
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
