import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { screenOf } from "../../firmware/boards/displays.ts";
import type { ButtonName, Profile } from "../../firmware/boards/profile.ts";
import { makePicture, type Picture } from "../../sim/picture.ts";
import type { Finger, SavedFile, Status, Workbench, WorkbenchEvents } from "../../sim/workbench.ts";
import type { EditBuilder } from "../../toolchain/compiler/edit-builder.ts";
import { PICTURE_FILE, type Build } from "../../toolchain/formats/image.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import type { SimulatorOptions } from "../options.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { convertPicture } from "../../toolchain/compiler/picture/index.ts";
import { loadProfile } from "../../toolchain/compiler/load-profile.ts";
import { STOCK_PROFILES } from "../../toolchain/compiler/stock-profiles.ts";
import { reasonOf, UserError } from "../../toolchain/user-error.ts";
import { Film } from "./film.ts";
import { FlashedBoard } from "./flashed-board.ts";
import { MeterReader } from "../../sim/live/meters.ts";
import { RealTime } from "../../sim/live/real-time.ts";
import { defaultSaves, passingSaves, savesIn, type Saves } from "./saves.ts";

/** One run of `play`: builds, flashes and runs whichever board is chosen, and tells its viewers what changes. */
export class Session extends EventEmitter<WorkbenchEvents> implements Workbench {
  status: Status;
  /** Why the last rebuild failed, if it did. */
  buildProblem?: string;
  private readonly time = new RealTime((ms) => this.pass(ms));
  private readonly first: { board?: string; picture?: string; profile: Profile; saves?: Saves };
  private saves: Saves;
  /** Missing until a build has succeeded. */
  private live?: FlashedBoard;
  private meters?: MeterReader;
  private film?: Film;
  /** GIFs that are finished, and that nobody has taken yet. */
  private readonly films: Promise<SavedFile>[] = [];
  private wantedBoard?: string;
  private shown: { revision?: number; picture: Picture };
  private builds = Promise.resolve();
  /** The last one that was flashed and was no draft. */
  private lastBuild?: Build;
  private edits = 0;

  /** `root` holds the src/ and firmware/ to build. */
  constructor(
    private options: SimulatorOptions,
    private readonly root = PACKAGE_ROOT,
  ) {
    super();
    this.setMaxListeners(0);
    const profile = loadProfile(options.board);
    const given = options.storage === undefined ? undefined : savesIn(options.storage);
    this.first = { board: options.board, picture: options.picture, profile, saves: given };
    this.saves = given ?? defaultSaves(profile.name);
    const { width, height } = screenOf(profile);
    this.shown = { picture: makePicture(width, height, () => 0) };
    const names = new Map([...STOCK_PROFILES, profile].map(({ name, title }) => [name, { name, title }]));
    const idle = { buttons: [], building: false, filming: false, locked: false };
    const boards = [...names.values()];
    this.status = { profile, boards, firstBoard: profile.name, saves: this.saves.where, ...idle };
  }

  /** Builds and boots. A failure leaves the board as it was, and becomes the status's `problem`. */
  rebuild(prepared = Promise.resolve()): Promise<void> {
    return this.inTurn(
      () =>
        prepared
          .then(() => this.flash(this.options))
          .catch(async (error: unknown) => {
            // A draft must not stay on the board.
            if (this.live && this.live.build !== this.lastBuild)
              await this.flash(this.options, undefined, this.lastBuild);
            throw error;
          }),
      (reason) => (this.buildProblem = reason),
    );
  }

  /** Shows a draft of the edited sources at once, and the real build when it is ready. */
  async showEdit(builder: EditBuilder): Promise<void> {
    const edit = ++this.edits;
    const isLatest = (): boolean => edit === this.edits;
    await this.inTurn(
      async () => {
        if (!isLatest() || !this.lastBuild) return;
        await this.flash(this.options, undefined, await builder.draft(this.options, this.lastBuild));
      },
      (reason) => (this.buildProblem = reason),
    );
    const prepared = builder.prepare(this.options, isLatest);
    await Promise.allSettled([prepared]);
    if (isLatest()) await this.rebuild(prepared);
  }

  /** Of several that are asked for during a build, the last counts. */
  switchBoard(name: string): Promise<void> {
    this.wantedBoard = name;
    return this.inTurn(async () => {
      if (name !== this.wantedBoard || name === this.status.profile.name) return;
      // `--picture` is for the first board. The others keep their own.
      const other = { board: name, picture: undefined };
      const { board, picture } = name === this.first.profile.name ? this.first : other;
      await this.flash({ ...this.options, board, picture });
    });
  }

  usePicture({ name, data }: SavedFile): Promise<void> {
    return this.inTurn(async () => {
      const build = this.live?.build;
      if (!build?.files.some((file) => file.name === PICTURE_FILE))
        throw new UserError(`This build has no sliding puzzle to show ${name}. Add slide to --games.`);
      const picture = await convertPicture(data, name, build);
      await this.flash({ ...this.options, picture: undefined }, picture.data);
      if (build.profile.name === this.first.profile.name) this.first.picture = undefined;
      this.emit("notice", `${name} is on the board. Choose Picture in the Start menu.`);
    });
  }

  hold(holder: string, button: ButtonName): void {
    this.input((live) => live.hold(holder, button));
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
    return { name: `${fileStem()}.png`, data: await (await import("../png.ts")).encodePng(picture) };
  }

  async toggleFilming(): Promise<void> {
    const finished = this.film;
    this.film = finished ? undefined : new Film(this.picture());
    this.setStatus({ filming: !finished });
    if (!finished) return;
    const file = finished.encode().then((data) => ({ name: `${fileStem()}.gif`, data }));
    this.films.push(file);
    this.emit("film", await file);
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
    const name = fileStem();
    return { name: `${name}.txt`, data: Buffer.from(this.live?.script(name) ?? "") };
  }

  close(): void {
    this.setSeen(false);
    this.saves.file.close();
    this.first.saves?.file.close();
  }

  private get problem(): string | undefined {
    return this.buildProblem ?? this.live?.fault ?? this.saves.file.trouble;
  }

  /** One build at a time, in the order asked for. */
  private inTurn(
    work: () => Promise<void>,
    onFailure = (reason: string): unknown => this.emit("notice", reason),
  ): Promise<void> {
    return (this.builds = this.builds.then(async () => {
      this.setStatus({ building: true });
      // The compiler hogs the process, so let the news go out first.
      await setImmediate();
      await work().catch((error: unknown) => onFailure(reasonOf(error)));
      this.setStatus({ building: false, problem: this.problem });
    }));
  }

  /** `picture` takes the place of the one that the board keeps. */
  private async flash(options: SimulatorOptions, picture?: Buffer, ready?: Build): Promise<void> {
    const build = ready ?? (await buildFirmware(options, loadProfile(options.board), this.root));
    const { profile } = build;
    const isOtherBoard = profile.name !== this.status.profile.name;
    // A GIF has one size.
    if (isOtherBoard && this.film) void this.toggleFilming();
    this.live?.save();
    if (isOtherBoard) this.changeSaves(profile);
    if (picture) this.saves.file.files.set(PICTURE_FILE, picture);
    this.saves.file.onTrouble = (trouble) => {
      this.setStatus({ problem: this.problem });
      if (!trouble) this.emit("notice", "Saving works again.");
    };
    this.options = options;
    this.buildProblem = undefined;
    this.live = new FlashedBoard(build, options, this.saves.file);
    if (!ready) this.lastBuild = build;
    const { board } = this.live;
    board.onTone = (hertz) => this.emit("tone", hertz);
    this.meters = new MeterReader(board);
    this.shown.revision = undefined;
    this.setStatus({ profile, buttons: board.buttons, saves: this.saves.where });
    this.emit("tone", 0);
    this.emit("held", []);
    this.pass(0);
  }

  private changeSaves({ name }: Profile): void {
    const { profile, saves: given } = this.first;
    const left = this.saves;
    this.saves = !given ? defaultSaves(name) : name === profile.name ? given : passingSaves();
    if (left !== given) left.file.close();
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

/** As "arcade-20250131-093005", in UTC. */
function fileStem(): string {
  return `arcade-${new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}`;
}
