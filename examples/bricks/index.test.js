import { boot } from "espruino-arcade/test";
import { expect, it, vi } from "vitest";

// The first build takes a while.
vi.setConfig({ testTimeout: 120_000 });

const start = () => boot(import.meta.dirname, { board: "esp32-ssd1306" });

function stateOf(game) {
  const [bricks, level, lives, score, batX, ballX] = game.save();
  return { bricks, level, lives, score, batX, ballX };
}

it("moves the bat for as long as a button is down", async () => {
  const game = await start();
  const { batX: before } = stateOf(game);
  const { batX: after } = stateOf(game.press("right").wait(200).release("right").wait(50));
  expect(after).toBeGreaterThan(before + 250);
  expect(stateOf(game.wait(500)).batX).toBe(after);
});

it("ends when three balls are lost", async () => {
  const game = await start();
  for (let ball = 0; ball < 3; ball++) game.tap("up").press("left").wait(30_000).release("left");
  expect(game.shows("Game over!")).toBe(true);
});

it("goes to the next wall when a player who follows the ball has broken every brick", async () => {
  const game = await start();
  let state = stateOf(game);
  for (let turn = 0; turn < 20_000 && !state.level; turn++) {
    const ahead = state.ballX - state.batX + ((turn >> 6) % 3) * 40 - 40;
    const button = Math.abs(ahead) < 40 ? "up" : ahead < 0 ? "left" : "right";
    state = stateOf(game.press(button).wait(66).release(button));
  }
  expect(state).toMatchObject({ level: 1, score: 500 });
});
