import { flashedBoard } from "../../sim/flash.ts";
import type { SessionHost } from "../../sim/live/host.ts";
import { BaseSession } from "../../sim/live/session.ts";
import type { Font } from "../../sim/read-text.ts";
import type { Realm } from "../../sim/realm.ts";
import type { SavedFile } from "../../sim/workbench.ts";
import { withGames } from "../../toolchain/formats/game-choice.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import type { SiteBuild, SiteEntry } from "../../toolchain/formats/site.ts";
import { reasonOf, UserError } from "../../toolchain/user-error.ts";
import { make } from "../dom.ts";
import { recallChoice, remember, rememberChoice } from "../store.ts";
import { BOARDS, CATALOGUE, chooseGames, chosenGames, findBoard, loadBuild } from "./catalogue.ts";
import { keepPicture, ownPicture } from "./own-picture.ts";
import { openSaves, type TabSaves } from "./saves.ts";

/** `site` writes its value into the bundle. */
declare const SITE_FONT: Font;

const LAST_BOARD = "board";

let frame: HTMLIFrameElement | undefined;

/** An empty frame has a JavaScript of its own. Only one board runs at a time, so the last one's goes. */
function frameRealm(): Realm {
  frame?.remove();
  frame = document.body.appendChild(Object.assign(make("iframe"), { hidden: true }));
  const global = frame.contentWindow as Window & typeof globalThis;
  // The simulator puts its own `Function` in the frame.
  const { eval: evaluate, Function: FrameFunction } = global;
  return { global, evaluate: (code) => evaluate(code), compileFunction: (body) => new FrameFunction(body) };
}

const HOST: SessionHost = {
  version: CATALOGUE.version,
  font: SITE_FONT,
  newRealm: frameRealm,
  print: console.log,
  encodePng: async (picture) => (await import("./pictures.ts")).encodePng(picture),
  encodeGif: async (film) => (await import("./pictures.ts")).encodeGif(film),
};

/** Plays the site's ready-made builds, and keeps their saves in the browser. */
export class SiteSession extends BaseSession {
  /** All the games that the site has for the running board. */
  offer?: SiteBuild;

  private constructor(
    private entry: SiteEntry,
    saves: TabSaves,
  ) {
    super(
      HOST,
      entry.profile,
      BOARDS.map(({ profile }) => profile),
      saves,
    );
    this.awaitTurn(saves);
  }

  /** Opens on the board that the player had last. */
  static async open(): Promise<SiteSession> {
    const entry = findBoard(recallChoice(LAST_BOARD)) ?? findBoard(CATALOGUE.firstBoard) ?? BOARDS[0];
    remember(LAST_BOARD, entry.profile.name, "sessionStorage");
    return new SiteSession(entry, await openSaves(entry.profile));
  }

  /** If this board cannot be loaded, another can still be chosen. */
  start(): Promise<void> {
    return this.inTurn(
      () => this.flashAgain(),
      (reason) => (this.buildProblem = reason),
    );
  }

  /** For a board that cannot hold all the games at once. */
  playGames(ids: string[]): Promise<void> {
    chooseGames(this.entry, ids);
    return this.inTurn(() => this.flashAgain());
  }

  protected async flashBoard(name: string): Promise<void> {
    const entry = findBoard(name) ?? BOARDS[0];
    await loadBuild(entry);
    const saves = await openSaves(entry.profile);
    this.entry = entry;
    rememberChoice(LAST_BOARD, name);
    this.awaitTurn(saves);
    await this.flashAgain(() => {
      this.saves.file.close();
      this.saves = saves;
    });
  }

  protected async flashPicture(file: SavedFile): Promise<void> {
    if (!this.status.games?.some(({ showsPicture }) => showsPicture))
      throw new UserError(
        `None of this board's games shows a picture. Choose one that does, then give ${file.name} again.`,
      );
    const isStored = await keepPicture(file);
    await this.flashAgain();
    if (!isStored)
      throw new UserError(
        `${file.name} is on the board, but this browser refuses to store it. Allow it to store site data, or free some space.`,
      );
  }

  protected async flashAgain(change?: () => void): Promise<void> {
    const offer = await loadBuild(this.entry);
    const ids = chosenGames(offer);
    const chosen = withGames(offer, ids);
    const showsPicture = chosen.games.some((game) => game.showsPicture);
    const picture =
      showsPicture &&
      (await ownPicture(offer.pictureFormat).catch(
        (error: unknown) => void this.emit("notice", reasonOf(error)),
      ));
    // The site's own picture gives way to the player's.
    const files = chosen.files.map((file) =>
      file.name === PICTURE_FILE ? { ...file, keepExisting: true } : file,
    );
    const build = { ...chosen, files };
    this.boot(
      build,
      { board: build.profile.name, games: ids.map((id) => CATALOGUE.folders[id] ?? id).join() },
      () => {
        change?.();
        this.offer = offer;
        this.status = { ...this.status, games: build.games };
        const kept = this.saves.file.files;
        if (picture) kept.set(PICTURE_FILE, picture);
        // A later version of the site may have left it less room.
        const { storage } = flashedBoard(build, frameRealm, 0, kept);
        if (storage.used > storage.capacity && kept.delete(PICTURE_FILE))
          this.emit(
            "notice",
            "Your picture no longer fits this board. Choose it again, and it will be made smaller.",
          );
      },
    );
  }

  private awaitTurn(saves: TabSaves): void {
    void saves.takeOver?.then((takeOver) =>
      this.inTurn(async () => {
        if (saves === this.saves) await this.flashAgain(takeOver);
      }),
    );
  }
}
