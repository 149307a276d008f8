import { WIDTH } from "../platform/device.const";
import { widthOf } from "../platform/font";
import { BOX_HEIGHT, BOX_INK, BOX_PAPER, BOX_Y, fill, write, type Box } from "../platform/screen";
import { FACE, INK, LINE_HEIGHT } from "../platform/theme.const";

/**
 * Writes text with its top left corner at `x`, `y`. It paints only the text's own area, so the paper around
 * it must be there already.
 */
export function writeFrom(
  x: number,
  y: number,
  paper: number,
  ink: number,
  scale: number,
  text: string,
): void {
  write(x, y, widthOf(text) * scale, 8 * scale, paper, ink, scale, text);
}

/** Writes text that ends at `right`, in the colours of a menu. */
export function writeUpTo(right: number, top: number, scale: number, words: string): void {
  const width = widthOf(words) * scale;
  write(right - width, top, width, 8 * scale, FACE, INK, scale, words);
}

/** Breaks a text into lines that fit the screen. Two or more spaces always start a new line. */
export function breakLines(text: string): string[] {
  const lines: string[] = [];
  text.split(/  +/).forEach((phrase) => {
    let line = "";
    phrase.split(" ").forEach((word) => {
      if (line && widthOf(line + " " + word) > WIDTH) {
        lines.push(line);
        line = word;
      } else line += (line && " ") + word;
    });
    lines.push(line);
  });
  return lines;
}

/** Works like `label` for a box as wide as a narrow screen, with as many lines as the box has room for. */
export function labelLines(box: Box, text: string): void {
  const lines = breakLines(text).slice(0, (box[BOX_HEIGHT] / LINE_HEIGHT) | 0);
  const top = box[BOX_Y] + ((box[BOX_HEIGHT] - lines.length * LINE_HEIGHT) >> 1);
  fill(0, box[BOX_Y], WIDTH, box[BOX_HEIGHT], box[BOX_PAPER]);
  lines.forEach((line, index) =>
    write(0, top + index * LINE_HEIGHT, WIDTH, LINE_HEIGHT, box[BOX_PAPER], box[BOX_INK], 1, line),
  );
}
