import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { PICTURE_FILE } from "../../../toolchain/formats/image.ts";
import { chooseFormat } from "../../../toolchain/formats/picture.ts";
import { convertPicture, MOST_PICTURE_BYTES } from "../../../toolchain/compiler/image/picture/index.ts";
import { loadProfile } from "../../../toolchain/profiles/load.ts";
import { UserError } from "../../../toolchain/user-error.ts";
import { build, Handheld, play } from "../../support/handheld.js";
import { pixelAt } from "../../support/read-screen.js";
import { scratchFolder } from "../../support/command.js";
import { SIZES } from "./model.js";

const svg = (width, height, body) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 2 2" preserveAspectRatio="none">${body}</svg>`,
  );
/** Black at the top left and blue at the bottom right, on nothing. */
const CORNERS = '<rect width="1" height="1"/><rect x="1" y="1" width="1" height="1" fill="blue"/>';
const corners = (side = 200) => sharp(svg(side, side, CORNERS));
const opaque = (side) => corners(side).flatten({ background: "white" });

const pictureOf = ({ files }) => files.find(({ name }) => name === PICTURE_FILE);
const convert = (bytes, board = "esp32-ili9341") => convertPicture(bytes, "my.jpg", loadProfile(board));

/** The centre of the board. */
const CENTRES = {
  ili9341: [98, 121],
  banglejs2: [89, 90],
  ssd1306: [44, 32],
  pixljs: [44, 32],
};

/** The colours on the screen in the picture's four quarters, each channel rounded to on or off. */
async function quartersShown(board, data) {
  const files = new Map([[PICTURE_FILE, data]]);
  const handheld = await play(board, { start: "picture", files, saves: { "picture.settings": [1, 1, 0] } });
  const picture = handheld.do(board === "banglejs2" ? "touch 28 166" : "press ok").picture();
  const [x, y] = CENTRES[handheld.build.profile.display];
  return [-20, 20].flatMap((down) =>
    [-20, 20].map((right) => pixelAt(picture, x + right, y + down) & 0x808080),
  );
}
const [BLACK, WHITE, BLUE] = [0, 0x808080, 0x80];

describe("a picture", () => {
  it.each([
    ["a progressive JPEG", () => opaque().jpeg({ progressive: true }).toBuffer()],
    ["a CMYK JPEG", () => opaque().toColourspace("cmyk").jpeg().toBuffer()],
    ["a JPEG turned by EXIF", () => opaque().rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer()],
    ["a PNG with alpha", () => corners().png().toBuffer()],
    ["a 16-bit PNG", () => corners().toColourspace("rgb16").png().toBuffer()],
    ["a WebP", () => corners().webp().toBuffer()],
    ["a GIF", () => corners().gif().toBuffer()],
    ["a tiny SVG", () => svg(2, 2, CORNERS)],
    ["a tiny PNG", () => corners(8).png().toBuffer()],
    ["a JPEG of 50 megapixels", () => opaque().resize(7100, 7100, { kernel: "nearest" }).jpeg().toBuffer()],
  ])("is upright and true to colour from %s", async (_, make) => {
    const { data } = await convert(await make());
    expect(await quartersShown("esp32-ili9341", data)).toEqual([BLACK, WHITE, WHITE, BLUE]);
  });

  it.each([
    ["pico-ili9341", BLUE],
    ["banglejs2", BLUE],
    ["pico-ssd1306", BLACK],
    ["pixljs", BLACK],
  ])("has dark for dark on %s", async (board, last) => {
    const { data } = await convert(svg(200, 200, CORNERS), board);
    expect(await quartersShown(board, data)).toEqual([BLACK, WHITE, WHITE, last]);
  });

  it.each(["esp32-ili9341", "banglejs2", "pixljs"])(
    "in greys with alpha is laid on white on %s",
    async (board) => {
      const grey = await corners().toColourspace("b-w").png().toBuffer();
      expect((await quartersShown(board, (await convert(grey, board)).data)).slice(0, 3)).toEqual([
        BLACK,
        WHITE,
        WHITE,
      ]);
    },
  );

  it("is cropped about its middle, not squeezed", async () => {
    const wide = await opaque().extend({ left: 600, right: 600, background: "red" }).png().toBuffer();
    expect(await quartersShown("esp32-ili9341", (await convert(wide)).data)).toEqual([
      BLACK,
      WHITE,
      WHITE,
      BLUE,
    ]);
  });

  const half = async (image) => {
    const whole = await image.toBuffer();
    return whole.subarray(0, whole.length * 0.7);
  };
  it.each([
    ["is empty", () => Buffer.alloc(0)],
    ["is not a picture", () => Buffer.from("Dear diary")],
    ["is cut off", () => half(opaque(900).jpeg())],
    ["is cut off", () => half(opaque(900).png())],
    ["is cut off", () => half(opaque(900).webp())],
    ["is cut off", () => half(opaque(900).gif())],
    ["is cut off", () => svg(9, 9, CORNERS).subarray(0, -20)],
    ["is larger than 100 MB", () => Buffer.alloc(MOST_PICTURE_BYTES + 1)],
  ])("is refused by name if it %s (%#)", async (cause, make) => {
    const error = await convert(await make()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(new RegExp(`^my\\.jpg ${cause}[^.]*\\.$`));
  });
});

describe("the build", () => {
  it("replaces the board's picture only with one from --picture, whatever that is called", async () => {
    const picture = join(scratchFolder(), "Holiday 1.TXT");
    writeFileSync(picture, await corners().png().toBuffer());
    const [own, given] = await Promise.all([
      build("pixljs", { games: "picture" }),
      build("pixljs", { games: "picture", picture }),
    ]);
    expect([own, given].map((built) => pictureOf(built).keepExisting)).toEqual([true, false]);
    expect(pictureOf(given).data).toEqual((await convert(readFileSync(picture), "pixljs")).data);
  });

  it("names a picture that is not there, but reads none without the puzzle", async () => {
    await expect(build("pixljs", { picture: "gone.png", games: "picture" })).rejects.toThrow(
      "Cannot read gone.png: no such file",
    );
    expect(pictureOf(await build("pixljs", { picture: "gone.png", games: "classic" }))).toBeUndefined();
  });

  it("gives up detail, then size, then colours as room runs out", () => {
    const formats = [50_000, 9000, 7000, 5000, 4000].map((room) =>
      chooseFormat({ width: 320, height: 240, colours: 65536 }, room),
    );
    expect(formats.map(({ width, bits }) => [width, bits])).toEqual([
      [180, 8],
      [90, 8],
      [78, 8],
      [90, 4],
      [84, 4],
    ]);
  });
});

describe("the firmware", () => {
  const faults = {
    missing: () => undefined,
    "cut short": (data) => data.subarray(0, 300),
    "half written": (data) => Buffer.from(data).fill(0xff, 300),
    "of a later version": (data) => Buffer.concat([Buffer.from("PIC2"), data.subarray(4)]),
    "for another screen": async () => pictureOf(await build("banglejs2")).data,
  };
  it.each(
    Object.keys(faults).flatMap((fault) => [
      [fault, "pixljs"],
      [fault, "esp32-ili9341"],
    ]),
  )("plays with numbers, and says why, if the picture is %s on %s", async (fault, board) => {
    const built = await build(board, { start: "picture" });
    const data = await faults[fault](pictureOf(built).data);
    const files = built.files.filter((file) => file !== pictureOf(built));
    const handheld = new Handheld({ ...built, files }, { files: new Map(data && [[PICTURE_FILE, data]]) });
    expect(["No pic", "15"].filter((text) => handheld.tap("left up").shows(text))).toHaveLength(2);
  });
});

describe("our own picture", () => {
  /** Each pixel's colour, from the file as docs/slide.md describes it. */
  function readPicture(file) {
    const [width, height, bits] = file.subarray(5);
    const start = 9 + (bits > 1 ? 2 << bits : 0);
    const colourAt = (x, y) => {
      const bit = (y * width + x) * bits;
      const index = (file[start + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
      const colour = bits > 1 ? file.readUInt16LE(9 + index * 2) : index * 0xffff;
      return [(colour >> 11) / 31, ((colour >> 5) & 63) / 63, (colour & 31) / 31];
    };
    return { width, height, colourAt };
  }

  it.each(["esp32-ili9341", "pico-ili9341", "banglejs2", "pixljs"])(
    "has no two tiles alike on %s",
    async (board) => {
      const { width, height, colourAt } = readPicture(
        pictureOf(await build(board, { start: "picture" })).data,
      );
      for (const [rows, columns] of SIZES) {
        const [across, down] = [Math.floor(width / columns), Math.floor(height / rows)];
        // As the mean colours of nine patches, since the eye does not compare dither pixel by pixel.
        const looks = Array.from({ length: rows * columns }, (_, cell) => {
          const patches = Array(27).fill(0);
          for (let y = 0; y < down; y++) {
            for (let x = 0; x < across; x++) {
              const patch = Math.floor((y * 3) / down) * 3 + Math.floor((x * 3) / across);
              colourAt((cell % columns) * across + x, Math.floor(cell / columns) * down + y).forEach(
                (level, channel) => (patches[patch * 3 + channel] += (level * 9) / (across * down)),
              );
            }
          }
          return patches;
        });
        const differences = looks.flatMap((one, cell) =>
          looks
            .slice(0, cell)
            .map((other) => Math.max(...one.map((level, at) => Math.abs(level - other[at])))),
        );
        expect(Math.min(...differences), `${rows}x${columns}`).toBeGreaterThan(0.15);
      }
    },
  );
});
