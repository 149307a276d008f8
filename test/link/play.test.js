import { describe, expect, it } from "vitest";
import { seeded } from "../support/seeded.js";
import { Player, SCREENS } from "./player.js";

describe.each(Object.keys(SCREENS))("on %s", (name) => {
  it("a game that is played to the last pair is won", async () => {
    const player = await Player.start(name, { level: 0 });
    const random = seeded(1);
    player.clear((open) => open[random(open.length)]);
    expect(player.do("wait 1500").handheld.shows("Cleared!")).toBe(true);
  });
});
