import { screenOf } from "../../firmware/boards/displays.ts";

export const GAMES = ["classic", "silver", "modern", "numbers", "picture", "link"];

function touch(handheld, random) {
  const { width, height } = screenOf(handheld.build.profile);
  const point = () => ({ x: random(width + 20) - 10, y: random(height + 20) - 10 });
  handheld.setFinger(point()).advance(25);
  for (let move = random(4) - 1; move > 0; move--) handheld.setFinger(point()).advance(15 + random(120));
  handheld.setFinger();
}

/** One tap, hold, two-button roll or gesture, and a wait. Menu is rare, so that most of the time is play. */
export function randomInput(handheld, random) {
  const { buttons } = handheld.board;
  const playing = buttons.filter((button) => button !== "menu");
  const pick = () => (buttons.includes("menu") && !random(50) ? "menu" : playing[random(playing.length)]);
  const held = [pick(), random(6) ? undefined : pick()].filter(Boolean);
  if (!held.length) touch(handheld, random);
  for (const button of held)
    handheld.setButton(button, true).advance(random(12) ? 1 + random(60) : random(700));
  for (const button of held) handheld.setButton(button, false);
  handheld.advance(random(20) ? 15 + random(100) : random(1500));
}
