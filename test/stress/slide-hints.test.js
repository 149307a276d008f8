import { expect, it } from "vitest";
import { followHints } from "../games/slide/follow-hints.js";
import { reachable } from "../games/slide/model.js";

it("hints solve all 181,440 positions of 3x3 that can be solved", () => {
  const lengths = reachable(3, 3).map((tiles) => followHints(tiles, 3).length);
  expect(lengths).toHaveLength(181_440);
  expect(lengths.filter((length) => !length)).toHaveLength(1);
});
