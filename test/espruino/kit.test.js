import { describe, expect, it } from "vitest";
import { BOXES, BRICKS, writeGame } from "../own/games.js";
import { doodler } from "../own/kit-games.js";
import { play } from "../support/handheld.js";
import { replayAlike } from "../support/replay.js";

const expectAlike = async (handheld) => expect((await replayAlike(handheld)).errorFlags).toEqual([]);

describe.each(["esp32-ili9341", "esp32-ssd1306", "pixljs", "cyd", "banglejs2"])(
  "the real interpreter draws as the simulator does on %s:",
  (board) => {
    const start = async (games) => {
      const handheld = await play(board, { games, start: games, recorded: true });
      const hasArrows = handheld.board.buttons.includes("up");
      return { handheld, either: (buttons, finger) => handheld.do(hasArrows ? buttons : finger) };
    };

    it("Bricks", async () => {
      const { handheld, either } = await start(BRICKS);
      for (let ball = 0; ball < 3; ball++)
        either("tap up, press left, wait 300, release left, wait 4000", "drag 90 90 30 90, wait 4000");
      await expectAlike(handheld);
    });

    it("Boxes", async () => {
      const { handheld, either } = await start(BOXES);
      for (let step = 0; step < 4; step++) either("tap right, wait 100", "drag 60 100 100 100");
      handheld.advance(3000).choose("Next level");
      await expectAlike(
        either("tap up, tap left, tap ok, wait 200", "drag 90 120 90 80, touch 90 90, wait 200"),
      );
    });

    it("lines, circles and text", async () => {
      const { handheld, either } = await start(writeGame("doodler", doodler()));
      for (let turn = 0; turn < 80; turn++) either("tap up", "drag 90 120 90 80");
      await expectAlike(handheld);
    });
  },
);
