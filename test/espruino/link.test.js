import { describe, expect, it } from "vitest";
import { Player, SCREENS } from "../games/link/player.js";
import { replayAlike } from "../support/replay.js";
import { seeded } from "../support/seeded.js";

describe("Link on the real interpreter", () => {
  it.each(Object.keys(SCREENS))(
    "sends the simulator's bytes on %s, from a reshuffle to a win",
    async (name) => {
      const player = await Player.start(name, { level: 0, rows: ["AB", "BA"], recorded: true });
      const random = seeded(1);
      const choose = (open) => open[random(open.length)];
      player.do("wait 1500").clear(choose);
      player.do("wait 4500, choose Again, wait 100");
      player.hint().do("wait 10500").handheld.boot();
      const { cursor } = player.resume().saved();
      player.do(player.screen.hint ? `touch ${player.middleOf(cursor).join(" ")}` : "tap ok").do("wait 300");
      player.clear(choose);
      expect(player.do("wait 1500").handheld.shows("Cleared!")).toBe(true);
      expect((await replayAlike(player.handheld)).errorFlags).toEqual([]);
    },
  );
});
