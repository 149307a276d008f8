// Small stand-ins for a build, and for the host that flashes it.
import { confirm } from "../../cli/ask.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { loadProfile } from "../../toolchain/compiler/read/load-profile.ts";
import { makeManifest } from "../../toolchain/compiler/manifest.ts";
import { STOCK_PROFILES } from "../../toolchain/compiler/read/stock-profiles.ts";
import { install } from "../../toolchain/flasher/install.ts";
import { encodeBoardRecord } from "../../toolchain/formats/board-record.ts";
import { BOOT_CODE } from "../../toolchain/formats/image.ts";

export function imageOf(files, board = "pico-ssd1306") {
  const profile = loadProfile(board);
  return { profile, manifest: makeManifest(profile, files), files };
}

/** The files that a flash leaves on a board. Every program file says which build it is from. */
export function fakeBuild(mark, { games = ["tetris", "slide"], bangle = false } = {}) {
  const program = (name) => ({ name, data: Buffer.alloc(1000, `${mark} ${name};`) });
  const log = Buffer.alloc(CHIPS.PICO_R1_3.saveLogBytes, 0xff).fill("ARC\x01", 0, 4);
  const files = [
    ...(bangle ? [program("arcade.info")] : [{ name: ".bootcde", data: Buffer.from(BOOT_CODE) }]),
    ...["app.js", ...games].map((part) => program(`arcade.${part}`)),
    { name: "arcade.saves", data: log, keepExisting: true },
    { name: "arcade.picture", data: Buffer.alloc(1000, "default picture"), keepExisting: true },
  ];
  return [encodeBoardRecord(imageOf(files, bangle ? "banglejs2" : undefined).manifest), ...files];
}

/** Installs `files` over a FakeBoard's connection, as `flash` does with nobody at the terminal. */
export function installFiles(connection, files, { yes, board, tell = () => {}, ...options } = {}) {
  return install(
    connection,
    imageOf(files, board ?? STOCK_PROFILES.findLast(({ chip }) => chip === connection.id)?.name),
    options,
    {
      confirm: (situation, action) => confirm(situation, action, yes),
      keepCopy() {},
      tell,
      progress: { start() {}, increment() {} },
    },
  );
}
