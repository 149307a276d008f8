// All that a cartridge may ask of the shell while it runs: each function's module, and the global that holds it.
// Whatever else a game imports from the platform is copied into its cartridge.
import type { Device } from "../../src/platform/build.ts";

/**
 * Raise this with any change that an existing cartridge would notice: to the list below, to what those functions do, to
 * `Game`, or to the numbers of buttons and timers. The shell never runs a cartridge of another version.
 */
export const INTERFACE_VERSION = "2";

/** By module, and then by export: the name of the variable that holds it on the board. */
export type Residents = Record<string, Record<string, string>>;

export const READ_FILE = "$r";

const ON_EVERY_BOARD: Residents = {
  "#display": {
    fill: "$f",
    write: "$w",
    paint: "$p",
    textPen: "$y",
    openTiles: "$o",
    stamp: "$s",
    present: "$P",
  },
  "#saves": { gameKey: "$k", loadValue: "$v", savePart: "$V" },
  "#system": { readFile: READ_FILE, trace: "$T" },
  "src/platform/buttons.ts": { stopRepeat: "$R", heldDelays: "$H" },
  "src/platform/checks.ts": { demand: "$D", whole: "$W", list: "$L", wholes: "$S", text: "$X" },
  "src/platform/clock.ts": { after: "$a", cancel: "$c", every: "$e", playTime: "$t", setPlayTime: "$C" },
  "src/platform/font.ts": { widthOf: "$i" },
  "src/platform/frame.ts": { defer: "$d" },
  "src/platform/random.ts": { random: "$n", seedStep: "$N" },
  "src/platform/screen.ts": { label: "$l", needsPaint: "$h", drawScene: "$b", formatTime: "$F" },
};
const SOUND: Residents = { "src/platform/sound.ts": { playTune: "$u", holdTone: "$U" } };

/** With no piezo, a game has its own copy of the calls for sound, which do nothing and so are dropped. */
export const interfaceOf = ({ hasSound }: Device): Residents => ({
  ...ON_EVERY_BOARD,
  ...(hasSound && SOUND),
});

/** Games call these in every frame, so the shell declares them first. */
export const HOT_GLOBALS = ["$s", "$f", "$w", "$l", "$i", "$u", "$a", "$e", "$c", "$n"];
