// Bricks: keep the ball in play, and break every brick.
import {
  CLICK_TUNE,
  every,
  GAME_TIMER_A,
  HAS_ARROWS,
  isDown,
  KEY_NAMES,
  LEFT,
  listControls,
  NO_REPEAT,
  OK,
  playMusic,
  playTune,
  RIGHT,
  SCORE_TUNE,
  stopMusic,
  TOUCH_UP,
  UP,
  type Finish,
  type Game,
} from "espruino-arcade/game";
import { BAT_SPEED } from "./levels.const";
import { MUSIC } from "./music.const";
import * as rules from "./rules";
import { draw, openField, showBrick, showLives, showMoves, unitsAt } from "./view";

const STEP_MS = 33;
const HIT_TUNE = "p";
const MISS_TUNE = "hfdba";

export default function open(finish: Finish): Game {
  function showHit(): void {
    showBrick();
    if (!rules.isCleared()) return playTune(HIT_TUNE);
    playTune(SCORE_TUNE);
    rules.startLevel(rules.level + 1);
    openField();
    draw();
  }

  function show(event: number): void {
    if (event === rules.HIT) return showHit();
    if (event === rules.BOUNCE) return playTune(CLICK_TUNE);
    showLives();
    if (rules.lives) playTune(MISS_TUNE);
    else finish("Game over!", false, { score: rules.score });
  }

  function step(): void {
    if (isDown(LEFT)) rules.moveBat(rules.batX - BAT_SPEED);
    else if (isDown(RIGHT)) rules.moveBat(rules.batX + BAT_SPEED);
    const event = rules.speedY && rules.step();
    if (event) show(event);
    showMoves();
  }

  return {
    controls: listControls([
      [HAS_ARROWS ? KEY_NAMES.sideways : "Drag", "Move"],
      [HAS_ARROWS ? KEY_NAMES.up : "Let go", "Serve"],
    ]),
    start(_settings, saved) {
      if (saved) rules.restore(saved);
      else rules.startGame();
      stopMusic();
      openField();
    },
    save: rules.save,
    draw,
    run() {
      every(GAME_TIMER_A, STEP_MS, step);
      playMusic(MUSIC);
    },
    press(button) {
      if (button === UP || button === OK) rules.serve();
      return NO_REPEAT;
    },
    touch(phase, x) {
      rules.moveBat(unitsAt(x));
      if (phase === TOUCH_UP) rules.serve();
    },
    standing: () => ({
      mode: "level " + (rules.level + 1),
      figure: "Score " + rules.score,
      score: rules.score,
    }),
  };
}
