// What the benchmark times, on the chips and in the simulator alike. A scenario has:
//   game, saves   The game that is opened from the Start menu, and a function from the build to its saves.
//   logIsFull     Whether the next save must roll the log over.
//   prepare       What is done once the game is open.
//   button        The press that is timed, or a list of them to take in turn. Or else `row`, or `pauses`.
//   touch         The same for a finger, as a step of a script. Without one, a touch board leaves the row out.
//   before        What is done before each try, and `after`, after it. With `reboots`, each try has its own boot.
//   then          Checks that the press did what the row says.
import { pause, QUIET_MS, resume, RESUME_QUIET_MS, tap, usesTouch, waitForTick } from "./player.js";
import {
  everyGameSaved,
  FOUR_ROWS,
  fullLinkBoard,
  linkSaves,
  hasRolledOver,
  modernAt,
  slideSaves,
} from "./positions.js";

const FLICK_DOWN = "drag 160 60 160 140";
/** The gap is the second cell of the second row. */
const SHUFFLED = [4, 0, 2, 3, 8, 15, 1, 6, 12, 5, 10, 7, 13, 9, 11, 14];

function pauseAndRest(handheld) {
  pause(handheld);
  handheld.rest(QUIET_MS);
}

function drop(handheld) {
  if (usesTouch(handheld)) handheld.do(FLICK_DOWN).rest(QUIET_MS);
  else tap(handheld, "ok", QUIET_MS);
}

const isPaused = (handheld) => handheld.shows("Resume");
const showsNoMenu = (handheld) => !handheld.shows("Resume") && !handheld.shows("Quit");

const MODERN = { game: "modern", saves: () => modernAt(1) };
const ROW_BY_ROW = { button: ["down", "down", "up", "up"], tries: 5 };
const RESUMES = { row: "Resume", quietMs: RESUME_QUIET_MS, then: showsNoMenu, after: pauseAndRest, tries: 3 };

const slide = (game, name) => ({
  name,
  game,
  saves: () => slideSaves(game, SHUFFLED),
  prepare: resume,
  before: waitForTick,
  button: ["left", "up", "right", "down"],
  touch: ["touch 120 98", "touch 120 143", "touch 75 143", "touch 75 98"],
  tries: 5,
});

export const SCENARIOS = {
  move: {
    name: "Modern: a move, with its ghost",
    ...MODERN,
    prepare: resume,
    before: waitForTick,
    button: ["left", "right"],
    touch: ["drag 160 100 142 100", "drag 160 100 178 100"],
    after: drop,
    tries: 7,
  },
  drop: {
    name: "Modern: a hard drop",
    ...MODERN,
    prepare: resume,
    before: waitForTick,
    button: "ok",
    touch: FLICK_DOWN,
    tries: 7,
  },
  clear: {
    name: "Modern: a drop that clears four rows",
    game: "modern",
    saves: () => FOUR_ROWS,
    prepare: resume,
    before: waitForTick,
    button: "ok",
    touch: FLICK_DOWN,
    then: (handheld) => handheld.shows("Tetris"),
    reboots: true,
    tries: 3,
  },
  menu: { name: "One row up or down in a menu", ...MODERN, ...ROW_BY_ROW },
  "start-menu": { name: "The same in the Start menu", ...ROW_BY_ROW },
  pause: {
    name: "Pause Modern, with its save",
    ...MODERN,
    before(handheld) {
      resume(handheld);
      drop(handheld);
    },
    pauses: true,
    then: isPaused,
    tries: 3,
  },
  resume: { name: "Resume Modern", ...MODERN, ...RESUMES },
  open: {
    name: "Open Classic from the Start menu",
    row: "Classic",
    then: showsNoMenu,
    reboots: true,
    tries: 3,
  },
  "link-resume": {
    name: "Resume Link",
    game: "link",
    saves: (built) => linkSaves(built, fullLinkBoard(built)),
    ...RESUMES,
    quietMs: QUIET_MS,
  },
  "link-start": {
    name: "Start Link on Normal",
    game: "link",
    row: "Play",
    then: showsNoMenu,
    reboots: true,
    tries: 3,
  },
  numbers: slide("numbers", "Numbers: a slide"),
  picture: slide("picture", "Picture: a slide"),
  "roll-over": {
    name: "Pause Modern, with a roll-over",
    game: "modern",
    saves: everyGameSaved,
    logIsFull: true,
    prepare: resume,
    pauses: true,
    then: (handheld) => isPaused(handheld) && hasRolledOver(handheld.files()),
    tries: 1,
  },
};
