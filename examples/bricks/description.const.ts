import type { Description } from "espruino-arcade/game";

export default {
  saveVersion: 1,
  app: { text: "Keep the ball in play, and break every brick." },
} satisfies Description;
