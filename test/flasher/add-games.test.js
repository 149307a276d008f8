import { beforeEach, expect, test, vi } from "vitest";
import { makeOffers } from "../../cli/site/builds.ts";
import { addGames } from "../../toolchain/flasher/add-games.ts";
import { programBytes, withGames } from "../../toolchain/formats/game-choice.ts";
import { build } from "../support/builds.js";
import { FakeBoard } from "./fake-board.js";
import { byName, flash } from "./fake-build.js";

beforeEach(() => void vi.spyOn(console, "log").mockReturnValue());

const offerOf = async (board, games) => (await makeOffers({ board, games }))[0].build;

async function watchWith(games) {
  const board = new FakeBoard({ id: "BANGLEJS2" });
  await flash(board, await build("banglejs2", { games }));
  board.changes = [];
  return board;
}

test.for([
  ["pixljs", "link"],
  ["banglejs2", "silver,picture"],
])("on %s, picking %s from a site's build gives the bytes of --games", async ([board, games]) => {
  const picked = withGames(await offerOf(board), games.split(","));
  const built = await build(board, { games });
  expect(byName(picked.files)).toEqual(byName(built.files));
  expect(picked.manifest).toEqual(built.manifest);
});

test("a board's games stay while there is room, and the rest are named", async () => {
  const board = await watchWith("classic,numbers");
  const offer = await offerOf("banglejs2", "link");
  const roomBytes = programBytes(withGames(await offerOf("banglejs2"), ["classic", "link"]));
  const { image, staying, going } = await addGames(board.connect(), { ...offer, roomBytes }, ["link"]);
  expect([staying, going, board.changes]).toEqual([
    ["Classic"],
    [{ title: "Numbers", reason: "no room" }],
    [],
  ]);
  const listed = JSON.parse(byName(image.files)["arcade.info"]).files.split(",");
  expect(listed.sort()).toEqual(
    (await build("banglejs2", { games: "classic,link" })).files.map(({ name }) => name).sort(),
  );
});

test("a damaged game goes, and so does one whose library the site has in another version", async () => {
  const board = await watchWith("classic,link");
  const damaged = Buffer.from(board.files.get("arcade.game.link"));
  damaged[200] ^= 1;
  await board.connect().storage.erase("arcade.game.link");
  await board.connect().storage.write("arcade.game.link", damaged);
  const offer = await offerOf("banglejs2", "modern");
  const later = (data) => Buffer.from(data.toString("latin1").replace(/,tetris,\w+/, ",tetris,0"), "latin1");
  const files = offer.files.map(({ name, data }) => ({ name, data: later(data) }));
  expect((await addGames(board.connect(), { ...offer, files }, ["modern"])).going).toEqual([
    { title: "Classic", reason: "made for another version" },
    { title: "Link", reason: "damaged" },
  ]);
});
