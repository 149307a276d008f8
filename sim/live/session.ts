import { Buffer } from "buffer";
import { EventEmitter } from "eventemitter3";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import type { ButtonName, Profile } from "../../firmware/boards/profile.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import type { Build } from "../../toolchain/formats/image.ts";
import type { Beginning } from "../../toolchain/formats/script/beginning.ts";
import { isCalibration } from "../../toolchain/formats/saves/half.ts";
import { checkRoom } from "../../toolchain/formats/saves/room.ts";
import { readSaves, replaceSaves } from "../../toolchain/formats/saves/stored.ts";
import { reasonOf, UserError } from "../../toolchain/user-error.ts";
import { isEstimate } from "../cost/prices.ts";
import { makePicture, type Picture } from "../picture.ts";
import type { Finger, SavedFile, Status, Workbench, WorkbenchEvents } from "../workbench.ts";
import { backupName, fileStem } from "./file-names.ts";
import { Film } from "./film.ts";
import { FlashedBoard } from "./flashed-board.ts";
import type { Saves, SessionHost } from "./host.ts";
import { MeterReader } from "./meters.ts";
import { RealTime } from "./real-time.ts";
import { Shortcuts } from "./shortcuts.ts";

const NOT_RUNNING = "No board is running. Choose one, then try again.";

/** Runs whichever board is chosen, and tells its viewers what changes. A subclass knows where builds and saves come from. */
export abstract class BaseSession extends EventEmitter<WorkbenchEvents> implements Workbench {
  status: Status;
  /** Why the last build failed, if it did. */
  buildProblem?: string;
  /** Missing until a build has succeeded. */
  protected live?: FlashedBoard;
  private readonly time = new RealTime((ms) => this.pass(ms));
  private meters?: MeterReader;
  private film?: Film;
  /** GIFs that are finished, and that nobody has taken yet. */
  private films: Promise<SavedFile>[] = [];
  private wantedBoard?: string;
  private shown: { revision?: number; picture: Picture };
  private turns = Promise.resolve();

  constructor(
    private readonly host: SessionHost,
    profile: Profile,
    others: Profile[],
    protected saves: Saves,
  ) {
    super();
    const { width, height } = screenOf(profile);
    this.shown = { picture: makePicture(width, height, () => 0) };
    const names = new Map([...others, profile].map((board) => [board.name, board]));
    const idle = { buttons: [], leftOut: [], building: false, filming: false, paced: false, locked: false };
    this.status = {
      profile,
      boards: [...names.values()],
      firstBoard: profile.name,
      saves: saves.where,
      costIsEstimate: isEstimate(profile.chip),
      ...idle,
    };
  }

  /** Boots another of the status's boards. */
  protected abstract flashBoard(name: string): Promise<void>;
  /** Boots this board again, with the player's picture made from this file. */
  protected abstract flashPicture(file: SavedFile, build: Build): Promise<void>;
  /** Boots this board again. `change` goes to `boot`. */
  protected abstract flashAgain(change: () => void): Promise<void>;

  /** Of several that are asked for during a build, the last counts. */
  switchBoard(name: string): Promise<void> {
    this.wantedBoard = name;
    return this.inTurn(async () => {
      if (name === this.wantedBoard && name !== this.status.profile.name) await this.flashBoard(name);
    });
  }

  usePicture(file: SavedFile): Promise<void> {
    return this.inTurn(async () => {
      const build = this.live?.build;
      if (!build) throw new UserError(NOT_RUNNING);
      await this.flashPicture(file, build);
      this.tellOfChange(`${file.name} is on the board. Choose Picture in the Start menu.`);
    });
  }

  backup(): SavedFile {
    this.live?.save();
    const saves = readSaves(this.saves.file.files);
    if (!saves)
      throw new UserError(
        "These saves are damaged or come from a newer version. Restore a backup over them.",
      );
    const { name } = this.status.profile;
    return { name: backupName(name), data: Buffer.from(encodeBackup(saves, name)) };
  }

  restore({ name, data }: SavedFile): Promise<void> {
    return this.inTurn(async () => {
      const saves = decodeBackup(data.toString().trim(), name).filter((save) => !isCalibration(save));
      const chip = CHIPS[this.status.profile.chip];
      checkRoom(saves, chip);
      await this.flashAgain(() => {
        this.saves.file.allowReplacing?.();
        replaceSaves(this.saves.file.files, saves, chip);
      });
      this.tellOfChange(`The saves of ${name} are on the board.`);
    });
  }

  hold(holder: string, button: ButtonName): void {
    if (button === "menu" && !this.live?.board.partsOf(button).length)
      this.shortcut((take) => take.pauseOrResume());
    else this.input((live) => live.hold(holder, button));
  }

  pause(): void {
    this.shortcut((take) => take.pause());
  }

  scroll(way: "up" | "down"): void {
    this.shortcut((take) => take.scroll(way));
  }

  type(key: string): void {
    this.shortcut((take) => take.type(key));
  }

  letGo(holder: string): void {
    this.input((live) => live.letGo(holder));
  }

  setFinger(finger?: Finger): void {
    this.input((live) => live.setFinger(finger));
  }

  pullBattery(): void {
    this.input((live) => live.pullBattery());
  }

  setPaced(paced: boolean): void {
    this.input((live) => live.setPaced(paced));
    this.setStatus({ paced });
  }

  setSeen(seen: boolean): void {
    // Nobody may ever come back.
    if (!seen && this.time.isRunning) this.live?.save();
    this.time.setRunning(seen);
  }

  picture(): Picture {
    return this.shown.picture;
  }

  async screenshot(): Promise<SavedFile> {
    const picture = this.picture();
    return { name: `${fileStem()}.png`, data: await this.host.encodePng(picture) };
  }

  async toggleFilming(): Promise<void> {
    const finished = this.film;
    this.film = finished ? undefined : new Film(this.picture());
    this.setStatus({ filming: !finished });
    if (!finished) return;
    const file = this.host.encodeGif(finished).then((data) => ({ name: `${fileStem()}.gif`, data }));
    this.films.push(file);
    await file.then(
      (made) => this.emit("film", made),
      (error: unknown) => {
        this.films = this.films.filter((other) => other !== file);
        this.emit("notice", `The GIF could not be made (${reasonOf(error)}). Record it again.`);
      },
    );
  }

  takeFilms(): Promise<SavedFile[]> {
    return Promise.all(this.films.splice(0));
  }

  /** Ends the recording, if there is one, and takes every GIF that would be lost with the process. */
  takeLastFilms(): Promise<SavedFile[]> {
    if (this.film) void this.toggleFilming();
    return this.takeFilms();
  }

  script(): SavedFile {
    if (!this.live) throw new UserError(NOT_RUNNING);
    const name = fileStem();
    return { name: `${name}.txt`, data: Buffer.from(this.live.script(name, this.host.version)) };
  }

  close(): void {
    this.setSeen(false);
    this.saves.file.close();
  }

  private get problem(): string | undefined {
    return this.buildProblem ?? this.live?.fault ?? this.saves.file.trouble;
  }

  /** One build at a time, in the order asked for. */
  protected inTurn(
    work: () => Promise<void>,
    onFailure = (reason: string): unknown => this.emit("notice", reason),
  ): Promise<void> {
    return (this.turns = this.turns.then(async () => {
      this.setStatus({ building: true });
      // A compiler hogs the process, so let the news go out first.
      await new Promise((resolve) => setTimeout(resolve));
      await work().catch((error: unknown) => onFailure(reasonOf(error)));
      this.setStatus({ building: false, problem: this.problem });
    }));
  }

  /** `change` may replace `saves` or alter its files. It is called once the running game has been saved. */
  protected boot(build: Build, beginning: Beginning, change?: () => void): void {
    const { profile } = build;
    // A GIF has one size.
    if (profile.name !== this.status.profile.name && this.film) void this.toggleFilming();
    this.live?.save();
    change?.();
    this.saves.file.onTrouble = (trouble) => {
      this.setStatus({ problem: this.problem });
      if (!trouble) this.emit("notice", "Saving works again.");
    };
    this.buildProblem = undefined;
    this.live = new FlashedBoard(build, beginning, this.saves.file, this.host);
    this.live.setPaced(this.status.paced);
    const { board } = this.live;
    board.onTone = (hertz) => this.emit("tone", hertz);
    this.meters = new MeterReader(board);
    this.shown.revision = undefined;
    this.setStatus({
      profile,
      leftOut: build.manifest.leftOut,
      buttons: board.buttons,
      costIsEstimate: isEstimate(profile.chip),
      saves: this.saves.where,
    });
    this.emit("tone", 0);
    this.emit("held", []);
    this.pass(0);
  }

  private tellOfChange(text: string): void {
    this.emit(
      "notice",
      this.saves.file.trouble ? `${text} That could not be stored, so it will not last.` : text,
    );
  }

  private shortcut(use: (shortcuts: Shortcuts) => void): void {
    this.input((live) => use(new Shortcuts(live, this.host.font)));
  }

  private input(give: (live: FlashedBoard) => void): void {
    if (!this.live) return;
    this.time.catchUp();
    give(this.live);
    this.emit("held", this.live.held);
    this.pass(0);
  }

  private pass(ms: number): void {
    const { live } = this;
    if (!live) return;
    const { board } = live;
    live.pass(ms);
    if (board.revision !== this.shown.revision) {
      this.shown = { revision: board.revision, picture: board.picture() };
      this.emit("picture", this.shown.picture);
    }
    const reading = this.meters?.pass(ms);
    if (reading) this.emit("meters", reading);
    this.film?.pass(ms, this.shown.picture);
    if (this.film?.isFull) void this.toggleFilming();
    const now = { problem: this.problem, locked: !!board.circuit.bangle?.locked };
    if (now.problem !== this.status.problem || now.locked !== this.status.locked) this.setStatus(now);
  }

  private setStatus(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
    this.emit("status", this.status);
  }
}
