import { crc32 } from "node:zlib";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { decode } from "../../toolchain/compiler/image/picture/decode.ts";

const END = [0xff, 0xd9];
const pixels = async (bytes) => (await decode(bytes, "mine", { width: 120, height: 120 })).toBuffer();
const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const photo = () =>
  sharp(
    Buffer.alloc(240 * 480 * 3).map((_, at) => (at * at) >> 7),
    { raw: { width: 240, height: 480, channels: 3 } },
  );

describe.each([false, true])("a JPEG (progressive: %s)", async (progressive) => {
  const whole = await photo().jpeg({ progressive }).toBuffer();
  const scan = whole.indexOf(Buffer.from([0xff, 0xda]));
  const stray = joined(whole.subarray(0, scan), [1, 2, 3], whole.subarray(scan));
  const most = (bytes) => bytes.subarray(0, bytes.length * 0.95);

  it.each([
    ["no end marker", whole.subarray(0, -2)],
    ["half an end marker", whole.subarray(0, -1)],
    ["zeros for an end marker", joined(whole.subarray(0, -2), Buffer.alloc(500))],
    ["padding before its end marker", joined(whole.subarray(0, -2), Buffer.alloc(40), END)],
    ["stray bytes between its parts", stray],
    ["stray bytes and no end marker", stray.subarray(0, -2)],
    ["stray bytes and a trailer", joined(stray, "made by a phone")],
  ])("gives the same picture with %s", async (_, bytes) => {
    expect(crc32(await pixels(bytes))).toBe(crc32(await pixels(whole)));
  });

  it.each([
    ["in its header", whole.subarray(0, scan - 9)],
    ["near its end", most(whole)],
    ["and has stray bytes", most(stray)],
    ["and was given an end marker", joined(most(whole), END)],
    ["and was filled up with zeros", joined(most(whole), Buffer.alloc(whole.length))],
  ])("is refused if it is cut short %s", async (_, bytes) => {
    await expect(pixels(bytes)).rejects.toThrow(/^mine is cut off/);
  });

  it("needs no end marker after a last row of blocks that is part full", async () => {
    const red = sharp({ create: { width: 900, height: 900, channels: 3, background: "red" } });
    const bytes = await red.jpeg({ progressive }).toBuffer();
    expect(crc32(await pixels(bytes.subarray(0, -2)))).toBe(crc32(await pixels(bytes)));
  });

  it("is refused if it has too many pixels", async () => {
    const huge = Buffer.from(whole);
    const frame = huge.indexOf(Buffer.from([0xff, progressive ? 0xc2 : 0xc0]));
    huge.writeUInt16BE(20_000, frame + 5);
    huge.writeUInt16BE(20_000, frame + 7);
    await expect(pixels(huge)).rejects.toThrow(/^mine has more than 120 megapixels/);
  });
});

describe("an SVG", () => {
  const disc = (unit, size = "") =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${1.4 * unit} ${unit}"><circle cx="${0.7 * unit}" cy="${unit / 2}" r="${0.4 * unit}"/></svg>`,
    );

  it.each([
    [1],
    [8],
    [21_000],
    [3e6],
    [10, 'width="7mm" height="5mm"'],
    [10, 'width="1400cm" height="1000cm"'],
  ])("is as sharp and as well placed with a height of %s units %s", async (unit, size) => {
    const [usual, drawn] = [await pixels(disc(120)), await pixels(disc(unit, size))];
    expect(drawn.filter((level) => level < 128).length / 3 / (Math.PI * 48 ** 2)).toBeCloseTo(1, 1);
    expect(drawn.filter((level, at) => Math.abs(level - usual[at]) > 64)).toHaveLength(0);
  });

  it("is asked for a size if it is under half a unit", async () => {
    await expect(pixels(disc(0.2))).rejects.toThrow(/give it a width and a height/);
  });

  it("is refused if it is a mere line", async () => {
    const line = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50000 10"/>');
    await expect(pixels(line)).rejects.toThrow(/^mine is too long and thin/);
  });
});
