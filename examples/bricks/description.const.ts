import { makeSprite, rgb, type Description } from "espruino-arcade/game";

export default {
  saveVersion: 1,
  icon: makeSprite(
    ["rrr.ooo.", "........", ".gg.bbb.", "........", ".....w..", "........", "..wwww..", "........"],
    {
      r: rgb(236, 64, 88),
      o: rgb(248, 160, 48),
      g: rgb(72, 208, 96),
      b: rgb(56, 176, 240),
      w: rgb(160, 168, 255),
    },
  ),
  app: { text: "Keep the ball in play, and break every brick." },
} satisfies Description;
