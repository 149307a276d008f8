// Faults that players report of other Tetris games.
import { describe, expect, it } from "vitest";

import { playFrom, stateOf } from "../../support/tetris.js";
import { pieceOnScreen, wellOnScreen } from "./screen.js";

const BOARD = "esp32-ili9341";

describe.each(["classic", "silver", "modern"])("%s", (game) => {
  const isClassic = game === "classic";
  const square = isClassic ? { piece: 0, column: 3, row: 2 } : { piece: "O", column: 4, row: 3 };
  const from = (position) => playFrom(BOARD, game, { ...square, ...position });
  const column = (handheld) => pieceOnScreen(handheld).column;
  const tick = game === "silver" ? 300 : 1000;

  it("keeps a held sideways move going through a turn", async () => {
    expect(column((await from()).do("press left, wait 50, tap up, wait 400"))).toBe(0);
  });

  it("obeys the later of two held directions, then the one that is still held", async () => {
    const handheld = (await from()).do("press right, wait 100, press left");
    expect(column(handheld)).toBe(4);
    expect(column(handheld.do("wait 500"))).toBe(0);
    expect(column(handheld.do("release left, wait 800"))).toBe(8);
  });

  it("does not stumble when the earlier of two held directions is let go", async () => {
    const [both, one] = [(await from()).do("press right, wait 100"), (await from()).do("tap right, wait 20")];
    both.do("press left, wait 150, release right, wait 30");
    expect(column(both)).toBe(column(one.do("press left, wait 180")));
  });

  it("applies two inputs of one instant in their order", async () => {
    const handheld = (await from()).do("press left, press ok, wait 20, release left, release ok, wait 700");
    expect(wellOnScreen(handheld)[19]).toBe("...##.....");
  });

  it.each([1, 5, 11, 12, 40, 150])("moves once for a tap of %i ms", async (ms) => {
    expect(column((await from()).do(`press left, wait ${ms}, release left, wait 400`))).toBe(3);
  });

  it("moves once for a contact that bounces as it closes and opens", async () => {
    const bounce = "release left, wait 2, press left, wait 1, release left, wait 3";
    const handheld = (await from()).do(
      `press left, wait 1, ${bounce}, press left, wait 60, ${bounce}, wait 400`,
    );
    expect(column(handheld)).toBe(3);
  });

  it.each(["down", "ok"])("does not carry a held %s into the next piece", async (button) => {
    const handheld = await from({ row: 15 });
    handheld.do(`press ${button}`);
    while (!wellOnScreen(handheld).slice(0, 2).join("").includes("#") && !isClassic) handheld.advance(10);
    expect(stateOf(handheld.do(`wait 280, release ${button}, wait 15`), game).row).toBeLessThan(2);
  });

  it("does not carry a held button out of a menu", async () => {
    const handheld = (await from()).do("tap menu, tap up, press down, wait 20, press ok, wait 250");
    expect(pieceOnScreen(handheld)).toEqual({ column: 4, row: 3 });
  });

  it("leaves no timer of the old game running in a new one", async () => {
    const handheld = await from();
    for (let again = 0; again < 3; again++)
      handheld.do(`tap menu, choose New game, ${isClassic ? "" : "choose Play,"} choose Yes`);
    const before = stateOf(handheld, game).row;
    expect(stateOf(handheld.advance(4 * tick), game).row).toBe(before + 4);
  });

  it("keeps gravity's beat through a slow frame, with no burst after it", async () => {
    const handheld = await from();
    handheld.board.stall(3.2 * tick - 40);
    expect(pieceOnScreen(handheld.advance(0)).row).toBe(4);
    expect(pieceOnScreen(handheld.advance(0.8 * tick - 1)).row).toBe(4);
    expect(pieceOnScreen(handheld.advance(1)).row).toBe(5);
  });

  it("is shown for a moment before it resumes, unless a button is pressed", async () => {
    const handheld = (await from()).do("wait 200, tap menu");
    expect(pieceOnScreen(handheld.do("tap menu, wait 500")).row).toBe(3);
    expect(column(handheld.do("tap menu, tap menu, tap left"))).toBe(3);
  });

  it("goes on falling however often it is paused, also through a power cut", async () => {
    const handheld = await from();
    let played = 40;
    for (let pause = 0; pause < 9; pause++) {
      handheld.do("wait 125, press menu, wait 15, release menu, wait 15");
      handheld.do(`${pause % 2 ? "reboot" : ""}, press ok, wait 15, release ok, wait 585`);
      played += game === "modern" ? 140 : 125;
    }
    expect(pieceOnScreen(handheld).row).toBe(3 + Math.floor(played / tick));
  });

  if (!isClassic) {
    it("locks a resting piece however often it is paused", async () => {
      const handheld = await from({ row: 18 });
      for (let pause = 0; pause < 5; pause++) handheld.do("wait 100, tap menu, tap ok, wait 520");
      expect(stateOf(handheld, game).well).toHaveLength(2);
    });

    it("clears a full top row", async () => {
      const well = ["###....###", ...Array(19).fill("#########.")];
      const handheld = await from({ well, piece: "I", column: 3, row: -1, next: [..."IIIII"] });
      expect(stateOf(handheld.advance(game === "silver" ? 270 : 470), game)).toMatchObject({
        lines: 1,
        well: well.slice(1),
      });
    });
  }
});

it("Silver locks a piece whose Drop is tapped again and again", async () => {
  const handheld = await playFrom(BOARD, "silver", { piece: "O", column: 4, row: 18 });
  expect(stateOf(handheld.tap("ok ok ok ok"), "silver").well).toHaveLength(2);
});

it("Classic is not sent to the floor by a short slow drag down", async () => {
  const handheld = await playFrom("cyd", "classic", { piece: 0, row: 2 });
  handheld.do("finger 120 60, wait 200, finger 120 80, wait 200, lift, wait 400");
  expect(stateOf(handheld, "classic")).toMatchObject({ row: 2, well: [] });
});

describe("Modern", () => {
  it.each([0, 10, 20, 30, 40, 50])("at level 15 a move held from %i ms falls into a gap", async (ms) => {
    const well = Array(4).fill("#####..###");
    const position = { well, piece: "O", column: 0, row: 14, settings: [0, 14, 2, 1] };
    const handheld = (await playFrom(BOARD, "modern", position)).do(`wait ${ms}, press right, wait 450`);
    expect(stateOf(handheld, "modern")).toMatchObject({ column: 5, row: 18 });
  });

  it("does not carry a held Down through Hold", async () => {
    const handheld = await playFrom(BOARD, "modern", { piece: "T" });
    expect(stateOf(handheld.do("press down, wait 150, tap y, wait 300"), "modern").row).toBe(0);
  });

  it.each([0, 4])("soft-drops at its own speed, whatever the repeat setting (%i)", async (period) => {
    const handheld = await playFrom(BOARD, "modern", { piece: "O", settings: [0, 0, 2, period] });
    expect(pieceOnScreen(handheld.do("press down, wait 400")).row).toBe(11);
  });
});
