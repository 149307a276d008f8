// Wherever a flash is cut short, the next one finishes it with all the saves, and asks nothing.
import { describe, expect, test } from "vitest";
import { cutAtEveryLine, cutAtEveryStep } from "./cuts.js";
import { FakeBoard } from "./fake-board.js";
import {
  byName,
  canStart,
  expectFlashed,
  fakeImage,
  flash,
  flashedBoard,
  installedOn,
  KINDS,
  quietHost,
  RELEASED_SAVES,
  releasedBoard,
  save,
  savesAtBoot,
} from "./fake-build.js";

const SAVES = [save("classic", 900), save("snake", 400)];

const CHANGES = {
  "an upgrade from release 1": async (name) => [releasedBoard(name), RELEASED_SAVES],
  "a change of games": async (name) => [
    await flashedBoard(fakeImage(name, { games: ["classic", "snake"] }), SAVES),
    SAVES,
  ],
  "the mending of a log that has moved": async (name) => {
    const board = await flashedBoard(fakeImage(name), SAVES, { "notes.txt": "notes" });
    board.storage.erase("notes.txt");
    board.storage.compact();
    return [board, SAVES];
  },
};

describe.each(KINDS.flatMap((name) => Object.keys(CHANGES).map((change) => [change, name])))(
  "%s on %s",
  (change, name) => {
    const image = fakeImage(name);

    test("keeps the saves on the board when the link is lost, and never starts a mix of two builds", async () => {
      const [before, saves] = await CHANGES[change](name);
      await cutAtEveryLine(
        () => new FakeBoard({ like: before }),
        (board) => flash(board, image),
        async (board, outcome) => {
          expect(outcome).toMatch(/connection to fake was lost/);
          expect(savesAtBoot(board)).toEqual(saves);
          const program = (files) =>
            Object.entries(files)
              .filter(([file]) => /app|game|tetris/.test(file))
              .sort();
          if (canStart(board))
            expect([installedOn(before), byName(image.files)].map(program)).toContainEqual(
              program(installedOn(board)),
            );
          await flash(board, image, { host: quietHost() });
          expectFlashed(board, image, saves);
        },
      );
    });

    test("loses no save to a power cut before or inside any write or erase", async () => {
      const [before, saves] = await CHANGES[change](name);
      await cutAtEveryStep(
        () => new FakeBoard({ like: before }),
        (board) => flash(board, image),
        async (board, outcome) => {
          expect(outcome).toMatch(/was lost/);
          // A Pico and a watch need no copy off the board, so another computer can finish the work.
          const host = ["pico-ssd1306", "banglejs2"].includes(name) ? quietHost() : undefined;
          await flash(board, image, { host });
          expectFlashed(board, image, saves);
        },
      );
    });
  },
);

test.for(KINDS)("half a picture is never kept as the player's on %s", async (name) => {
  const chosen = { name: "arcade.picture", data: Buffer.alloc(2000, "chosen picture") };
  const before = await flashedBoard(fakeImage(name));
  await cutAtEveryLine(
    () => new FakeBoard({ like: before }),
    (board) => flash(board, fakeImage(name, { more: [chosen] })),
    async (board) => {
      await flash(board, fakeImage(name));
      expect([installedOn(before)["arcade.picture"], chosen.data]).toContainEqual(
        board.files.get("arcade.picture"),
      );
    },
  );
});

test("a Pico that loses power as its full page is erased is mended with no question", async () => {
  const imageOf = (mark) => fakeImage("pico-ssd1306", { games: [mark], gameBytes: 45_000 });
  const board = await flashedBoard(imageOf("one"), SAVES);
  await flash(board, imageOf("two"));
  board.on("line", (line) => line.includes("erasePage") && board.losePowerAt(board.steps, "inside"));
  await expect(flash(board, imageOf("three"))).rejects.toThrow("was lost");
  board.removeAllListeners("line").powerOn();
  await flash(board, imageOf("three"));
  expectFlashed(board, imageOf("three"), SAVES);
});

test("saves that were made after a cut win over the copy from before it", async () => {
  const image = fakeImage("pixljs");
  const board = await flashedBoard(image, SAVES);
  const host = quietHost();
  host.copy.keep(RELEASED_SAVES);
  await flash(board, image, { host });
  expect([savesAtBoot(board), host.said, host.copy.recall()]).toEqual([SAVES, [], undefined]);
});
