// Vitest compares bytes one by one as it would any list, which takes a second for a picture or a board's Storage.
import { expect } from "vitest";

expect.addEqualityTesters([
  (a, b) =>
    a instanceof Uint8Array && a.constructor === b?.constructor ? Buffer.compare(a, b) === 0 : undefined,
]);
