import { flashedBoard } from "../../sim/flash.ts";
import type { Saves, SessionHost } from "../../sim/live/host.ts";
import { BaseSession } from "../../sim/live/session.ts";
import type { Realm } from "../../sim/realm.ts";
import type { SavedFile } from "../../sim/workbench.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import type { GameSet, SiteEntry } from "../../toolchain/formats/site.ts";
import type { StoredFiles } from "../../toolchain/formats/storage-file.ts";
import { make } from "../dom.ts";
import { BOARDS, CATALOGUE, chooseSet, chosenSet, findBoard, loadBuild } from "./catalogue.ts";
import { openSaves } from "./saves.ts";
import { recall, remember } from "./store.ts";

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
  newRealm: frameRealm,
  print: console.log,
  encodePng: async (picture) => (await import("./pictures.ts")).encodePng(picture),
  encodeGif: async (film) => (await import("./pictures.ts")).encodeGif(film),
};

/** Plays the site's ready-made builds, and keeps their saves in the browser. */
export class SiteSession extends BaseSession {
  private constructor(
    private entry: SiteEntry,
    saves: Saves,
  ) {
    super(
      HOST,
      entry.profile,
      BOARDS.map(({ profile }) => profile),
      saves,
    );
    this.noteGames();
  }

  /** The next status that is sent carries them. */
  private noteGames(): void {
    this.status = { ...this.status, games: chosenSet(this.entry) ?? this.entry };
  }

  /** Opens on the board that the player had last. */
  static async open(): Promise<SiteSession> {
    const entry = findBoard(recall(LAST_BOARD)) ?? findBoard(CATALOGUE.firstBoard) ?? BOARDS[0];
    return new SiteSession(entry, await openSaves(entry.profile.name));
  }

  get playersFiles(): StoredFiles {
    return this.saves.file.files;
  }

  /** If this board cannot be loaded, another can still be chosen. */
  start(): Promise<void> {
    return this.inTurn(
      () => this.flashAgain(),
      (reason) => (this.buildProblem = reason),
    );
  }

  /** For a board that cannot hold all the games at once. */
  swapTo(set: GameSet): Promise<void> {
    return this.inTurn(async () => {
      if (!this.entry.sets?.includes(set)) return;
      await loadBuild(this.entry, set);
      chooseSet(this.entry, set);
      await this.flashAgain();
    });
  }

  protected async flashBoard(name: string): Promise<void> {
    const entry = findBoard(name) ?? BOARDS[0];
    await loadBuild(entry);
    const saves = await openSaves(name);
    this.entry = entry;
    remember(LAST_BOARD, name);
    await this.flashAgain(() => {
      this.saves.file.close();
      this.saves = saves;
    });
  }

  protected async flashPicture(file: SavedFile): Promise<void> {
    const { pictureFormat } = await loadBuild(this.entry);
    const picture =
      pictureFormat && (await (await import("./pictures.ts")).convertPicture(file, pictureFormat));
    if (picture) await this.flashAgain(() => this.playersFiles.set(PICTURE_FILE, picture));
  }

  protected async flashAgain(change?: () => void): Promise<void> {
    const loaded = await loadBuild(this.entry);
    // The site's own picture gives way to the player's.
    const files = loaded.files.map((file) =>
      file.name === PICTURE_FILE ? { ...file, keepExisting: true } : file,
    );
    const build = { ...loaded, files };
    this.boot(
      build,
      { board: build.profile.name, games: chosenSet(this.entry)?.games ?? CATALOGUE.games },
      () => {
        change?.();
        this.noteGames();
        // A later version of the site may have left it less room.
        const { storage } = flashedBoard(build, frameRealm, 0, this.playersFiles);
        if (storage.used > storage.capacity && this.playersFiles.delete(PICTURE_FILE))
          this.emit(
            "notice",
            "Your picture no longer fits this board. Choose it again, and it will be made smaller.",
          );
      },
    );
  }
}
