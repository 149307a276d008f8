import type { Film } from "../../sim/live/film.ts";
import type { SessionHost } from "../../sim/live/host.ts";
import { VERSION } from "../../toolchain/paths.ts";
import { nodeRealm } from "../node-realm.ts";
import { FONT } from "../testing/read-screen.ts";

async function encodeGif({ frames, delays }: Film): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const { width, height } = frames[0];
  const raw = { width, height: height * frames.length, channels: 3, pageHeight: height } as const;
  return sharp(Buffer.concat(frames.map(({ rgb }) => rgb)), { raw })
    .gif({ delay: delays, loop: 0, dither: 0, effort: 1 })
    .toBuffer();
}

export const NODE_HOST: SessionHost = {
  version: VERSION,
  font: FONT,
  newRealm: nodeRealm,
  print: console.error,
  encodePng: async (picture) => (await import("../png.ts")).encodePng(picture),
  encodeGif,
};
