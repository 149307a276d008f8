import { CHIPS } from "../../../firmware/boards/chips.ts";
import type { Profile } from "../../../firmware/boards/profile.ts";
import { partsOf, type Part } from "./wiring.ts";

const [WIDTH, MARGIN, BOX_WIDTH, ROW, HEADING] = [760, 16, 170, 24, 34];
const CHIP_X = (WIDTH - BOX_WIDTH) / 2;
const SIGNAL_COLOURS = ["#1f6fd0", "#1a9850", "#d98a00", "#8e44ad", "#0a9bab"];
const POWER_COLOURS: Record<string, string> = { "3.3 V": "#d62828", GND: "#222" };

const text = (x: number, y: number, anchor: string, words: string, style = ""): string =>
  `<text x="${x}" y="${y + 5}" text-anchor="${anchor}" ${style}>${words}</text>`;

const box = (x: number, y: number, height: number, fill: string, name: string): string =>
  `<rect x="${x}" y="${y}" width="${BOX_WIDTH}" height="${height}" rx="8" fill="${fill}" stroke="#555"/>` +
  text(x + BOX_WIDTH / 2, y + 17, "middle", name, 'font-weight="bold"');

/** The parts on one side of the board, each wire running straight across to its pin. `side` is -1 or 1. */
function column(parts: Part[], side: number): { shapes: string[]; bottom: number } {
  const partX = side < 0 ? MARGIN : WIDTH - MARGIN - BOX_WIDTH;
  const partEdge = side < 0 ? partX + BOX_WIDTH : partX;
  const chipEdge = WIDTH / 2 + (side * BOX_WIDTH) / 2;
  const [outward, inward] = side < 0 ? ["end", "start"] : ["start", "end"];
  let bottom = 0;
  const shapes = parts.flatMap(({ name, wires }) => {
    const top = bottom + MARGIN;
    bottom = top + HEADING + wires.length * ROW + 4;
    const lines = wires.map(([terminal, pin], index) => {
      const y = top + HEADING + (index + 0.5) * ROW;
      const colour = POWER_COLOURS[pin] ?? SIGNAL_COLOURS[index % SIGNAL_COLOURS.length];
      const wire = `<path d="M${partEdge} ${y}H${chipEdge}" stroke="${colour}" stroke-width="4" stroke-linecap="round"/>`;
      return (
        wire + text(partEdge + side * 10, y, outward, terminal) + text(chipEdge - side * 10, y, inward, pin)
      );
    });
    return [box(partX, top, bottom - top, "#f3f4f6", name), ...lines];
  });
  return { shapes, bottom };
}

/** Every word in it is ours or a checked pin name, so none needs escaping. */
export function wiringDiagram(profile: Profile): string {
  const parts = partsOf(profile);
  const onRight = ({ name }: Part): boolean => /Buttons|Stick|touch/.test(name);
  const sides = [
    column(
      parts.filter((part) => !onRight(part)),
      -1,
    ),
    column(parts.filter(onRight), 1),
  ];
  const bottom = Math.max(...sides.map((side) => side.bottom));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + MARGIN}" width="${WIDTH}" font-family="sans-serif" font-size="14">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    box(CHIP_X, MARGIN, bottom - MARGIN, "#dcefe0", CHIPS[profile.chip].title),
    ...sides.flatMap(({ shapes }) => shapes),
    "</svg>\n",
  ].join("\n");
}
