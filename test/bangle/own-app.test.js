// An author's game as a Bangle.js app of its own.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { readSaves, SAVE_FILES, WATCH_HALF_FILES } from "../../toolchain/formats/saves/stored.ts";
import { copySnake, counter, writeGame } from "../own/games.js";
import { scratchFolder } from "../support/command.js";
import { thinned } from "../support/depth.js";
import { build, Handheld } from "../support/handheld.js";
import { storageOf } from "../support/releases.js";
import { appFolder } from "./app-folder.js";
import { tapOn } from "./menus.js";

const LONGEST_ID = "sixteen-letters-";

const gameWith = (description, name = "counter") =>
  writeGame(name, {
    "index.ts": counter(),
    "description.const.ts": `export default ${JSON.stringify(description)};`,
  });
const appOf = (description, name) => appFolder({ games: gameWith(description, name) });

/** A watch that holds these files and the app's, and has just opened the app. `prepare` gets its Storage first. */
async function open({ app, files }, held = new Map(), prepare = () => {}) {
  const { profile, manifest } = await build("banglejs2");
  const empty = { profile, manifest: { ...manifest, starts: `${app.id}.app.js` } };
  const watch = new Handheld({ ...empty, files: [{ name: `${app.id}.app.js`, data: Buffer.from("0") }] });
  const { storage } = watch.board;
  storage.files.clear();
  for (const [name, data] of [...held, ...files]) storage.files.set(name, Buffer.from(data));
  prepare(storage);
  return watch.boot();
}

const filesOn = (watch) => watch.board.storage.files;
const only = (files, names) => new Map([...files].filter(([name]) => names.includes(name)));

function savesOf(files, game, app = "arcade") {
  const log = [...files].filter(([name]) => name.startsWith(`${app}.`));
  return readSaves(new Map(log.map(([name, data]) => [name.replace(app, "arcade"), data])))
    .filter((save) => save.game === game)
    .map(({ part, payload }) => `${part} ${payload.toString("latin1").trimEnd()}`)
    .sort();
}

describe("the listing", () => {
  test("is named after the game, with an icon and a text of its own", async () => {
    const [own, arcade] = [await appOf({ title: "Tally" }), await appFolder()];
    expect(own.app).toMatchObject({
      id: "counter",
      name: "Tally",
      version: "0.01",
      description: "Tally, a game that is played by touch.",
    });
    expect(`${own.read("README.md")}${own.read("metadata.json")}`).not.toMatch(/Tetris|Arcade/);
    expect(own.files.get("counter.img")).not.toEqual(arcade.files.get("arcade.img"));
  });

  test("takes what the description gives, and a text stays text", async () => {
    const app = { id: "tally", icon: "dot.png", text: "<b>Count</b> *on*", author: "Ada", version: "1.20" };
    const games = gameWith({ app });
    await sharp({ create: { width: 8, height: 4, channels: 3, background: "red" } }).toFile(
      join(games, "dot.png"),
    );
    const own = await appFolder({ games });
    expect(own.app).toMatchObject({
      id: "tally",
      author: "Ada",
      version: "1.20",
      description: "&#60;b&#62;Count&#60;/b&#62; &#42;on&#42;",
    });
    const rgba = await sharp(own.read("app.png")).raw().toBuffer();
    const pixelAt = (x, y) => rgba.readUInt32BE(4 * (48 * y + x));
    expect([pixelAt(0, 11), pixelAt(0, 12), pixelAt(47, 35)]).toEqual([0, 0xff0000ff, 0xff0000ff]);
  });

  test.each([
    [{ id: "arcade" }, "that is Arcade's own"],
    [{ id: 'a"b' }, "cannot be an app's id"],
    [{ version: "1.2.3" }, "two parts"],
    [{ icon: "lost.png" }, "lost.png is missing"],
  ])("refuses %j", (app, reason) => expect(appOf({ app })).rejects.toThrow(reason));

  test("replaces an earlier build, and never another app", async () => {
    const [games, ours, theirs] = [gameWith({}), scratchFolder(), scratchFolder()];
    await appFolder({ games }, ours);
    expect((await appFolder({ games }, ours)).app.id).toBe("counter");
    writeFileSync(join(theirs, "metadata.json"), '{"id": "counter"}');
    await expect(appFolder({ games }, theirs)).rejects.toThrow("holds another app");
    expect(readdirSync(theirs)).toEqual(["metadata.json"]);
  });
});

test("an app of one game opens in it, saves it, and quits to the clock", async () => {
  const watch = await open(await appOf({}));
  expect(watch.shows("Count 0")).toBe(true);
  expect(watch.do("wait 500, tap menu").boot().shows("Resume")).toBe(true);
  const { clock } = watch.board;
  tapOn(watch, "Quit");
  // With no clock to load, the simulator starts the app again.
  expect(watch.board.clock).not.toBe(clock);
});

test("an app of several games lists them, and has room for the longest names", async () => {
  const own = await appFolder({ games: `tetris,picture,${gameWith({ title: "Tally" }, LONGEST_ID)}` });
  expect(own.owned.filter((name) => name.length > 28 || !name.startsWith(`${LONGEST_ID}.`))).toEqual([]);
  expect((await open(own)).rows()).toEqual(["Classic", "Silver", "Modern", "Picture", "Tally", "Records"]);
  for (const title of ["Silver", "Picture", "Tally"]) {
    const watch = (await open(own)).choose(title);
    if (watch.shows("Play")) watch.choose("Play");
    expect(watch.do("wait 500, tap menu").shows(`Paused: ${title}`)).toBe(true);
  }
});

test("two apps and Arcade share no file, and removing any leaves the others' games", async () => {
  const apps = [await appFolder(), await appOf({}), await appFolder({ games: copySnake("snake") })];
  const owned = apps.flatMap((each) => each.owned);
  expect(new Set(owned).size).toBe(owned.length);

  const enter = (watch, app) => (app === apps[0] ? watch.choose("Numbers") : watch);
  let held = new Map();
  for (const app of apps) {
    const watch = enter(await open(app, held), app);
    if (watch.shows("Play")) watch.choose("Play");
    watch.do("wait 500, tap menu");
    expect(only(filesOn(watch), [...held.keys()])).toEqual(held);
    held = filesOn(watch);
  }
  expect(owned).toEqual(expect.arrayContaining([...held.keys()]));
  for (const app of apps)
    expect(enter(await open(app, only(held, app.owned)), app).shows("Resume")).toBe(true);
});

describe.each([
  ["release c0c5684", async () => only(storageOf("c0c5684"), SAVE_FILES)],
  [
    "an Arcade that has since been updated",
    async () => only(filesOn(await open(await appFolder(), storageOf("c0c5684"))), WATCH_HALF_FILES),
  ],
])("a game that was saved in %s", (_, oldFiles) => {
  test("opens whole in its own app, which changes nothing of Arcade's", async () => {
    const old = await oldFiles();
    const watch = await open(await appOf({}), old);
    expect(savesOf(old, "counter").length).toBeGreaterThan(1);
    expect(savesOf(filesOn(watch), "counter", "counter")).toEqual(savesOf(old, "counter"));
    expect(savesOf(filesOn(watch), "classic", "counter")).toEqual([]);
    expect(watch.choose("Resume").shows("Count 3")).toBe(true);
    expect(only(filesOn(watch), SAVE_FILES)).toEqual(old);
  });

  test("is copied only once", async () => {
    const watch = await open(await appOf({}), await oldFiles());
    watch.choose("New game").choose("Yes").do("wait 500, tap menu");
    expect(watch.boot().choose("Resume").shows("Count 0")).toBe(true);
  });

  test("outlasts a power cut at any byte of the copy", async () => {
    const [own, old] = [await appOf({}), await oldFiles()];
    const { bytesWritten } = (await open(own, old)).board.storage;
    for (const bytes of thinned([...Array(bytesWritten).keys()], 11)) {
      const watch = await open(own, old, (storage) => {
        // A boot restores the power, so the cut is set at its first read.
        storage.read = (...where) => {
          delete storage.read;
          storage.bytesUntilPowerCut = bytes;
          return storage.read(...where);
        };
      });
      expect(watch.board.storage.powerFailed).toBe(true);
      expect(savesOf(filesOn(watch.boot()), "counter", "counter")).toEqual(savesOf(old, "counter"));
    }
  });
});
