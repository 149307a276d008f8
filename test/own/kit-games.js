// Small games that work one part of the kit. Each is the files for `writeGame`.
import { counter } from "./games.js";

const GAME = 'import * as arcade from "espruino-arcade/game";';
const IDLE = 'controls: "", save: () => [], run() {}, standing: () => ({ figure: "" })';

/** At each press it changes cells and actors at random, and prints what the stage should then show. */
export const restlessStage = ({ MAP_X, MAP_Y, COLUMNS, ROWS, SIDE, TILES, SPRITES }) => ({
  "art.const.ts": `${GAME}
    const plot = (width: number, height: number, at: (x: number, y: number) => number | undefined) =>
      arcade.plotSprite(width, height, (x, y) => {
        const bits = at(x, y);
        return bits === undefined ? bits : arcade.rgb(bits & 1 ? 255 : 0, bits & 2 ? 255 : 0, bits & 4 ? 255 : 0);
      });
    export const SCENERY = arcade.makeScenery({ ${Object.entries(TILES).map(([code, at]) => `"${code}": plot(${SIDE}, ${SIDE}, ${at})`)} });
    export const SPRITES = [${SPRITES.map(({ width, height, at }) => `plot(${width}, ${height}, ${at})`)}];`,
  "index.ts": `${GAME} import { SCENERY, SPRITES } from "./art.const";
    const random = (count: number): number => arcade.random(count);
    const actors: arcade.Actor[] = [];
    const anywhere = (): number => random(${COLUMNS * SIDE + 30}) - 15;
    function stir(): void {
      const actor = actors[random(actors.length || 1)];
      const choice = actor ? random(9) : 0;
      if (choice === 0 && actors.length < 6) actors.push(arcade.addActor(SPRITES[random(2)], anywhere(), anywhere()));
      if (choice === 1 && actors.length > 3) arcade.removeActor(actors.splice(actors.indexOf(actor), 1)[0]);
      if (choice === 2) arcade.setCell(random(${COLUMNS}), random(${ROWS}), " ab"[random(3)]);
      if (choice === 3) actor.sprite = SPRITES[random(2)];
      if (choice === 4) { actor.x = anywhere(); actor.y = anywhere(); }
      if (choice > 4) { actor.x += random(17) / 2 - 4; actor.y += random(17) / 2 - 4; }
    }
    export default (): arcade.Game => ({
      ${IDLE},
      start: () => arcade.openStage(SCENERY, ${JSON.stringify(Array.from({ length: ROWS }, (_, row) => "ab ".repeat(9).substr(row, COLUMNS)))}, ${MAP_X}, ${MAP_Y}),
      draw() { arcade.fill(0, 0, arcade.WIDTH, arcade.HEIGHT, arcade.WHITE); arcade.drawStage(); },
      press() {
        let cells = "";
        for (let count = 0; count < 8; count++) stir();
        arcade.drawChanges();
        for (let cell = 0; cell < ${COLUMNS * ROWS}; cell++) cells += arcade.cellAt(cell % ${COLUMNS}, cell / ${COLUMNS});
        arcade.trace({ cells, actors: actors.map(({ sprite, x, y }) => [SPRITES.indexOf(sprite), x, y]) });
        return arcade.NO_REPEAT;
      },
    });`,
});

/** At each press it paints lines, circles and text at random, some of them past the edge of the area. */
export const doodler = () => ({
  "index.ts": counter(
    `act = () => {
      const [x1, y1, x2, y2] = [0, 0, 0, 0].map(() => arcade.random(70) - 10);
      const radius = arcade.random(24);
      arcade.paint(2, 21, 60, 42, arcade.BLACK, (pen, left, top) => {
        pen.setColor(arcade.WHITE).drawLine(left + x1, top + y1, left + x2, top + y2);
        pen.drawCircle(left + x1, top + y2, radius).fillCircle(left + x2, top + y1, radius >> 1);
        arcade.drawText(pen, "Hi " + radius, left + x1 / 2, top + y2, 1 + (radius & 1));
      });
    };`,
  ),
});

/** It prints each thing that it is told, and which buttons are down then. `more` adds parts to its Game. */
export const listener = (more = "") => ({
  "index.ts": `${GAME}
    const tell = (what: string): void => arcade.trace(what + " " + [0, 1, 2, 3, 4].filter(arcade.isDown).join(""));
    export default (finish: arcade.Finish): arcade.Game => ({
      ${IDLE}, start() {}, draw() {}, actions: ["Jump"], ${more}
      press(button) { tell("+" + button); if (button === arcade.DOWN) finish("Done", true, {}); return arcade.NO_REPEAT; },
      release: (button) => tell("-" + button),
    });`,
});
