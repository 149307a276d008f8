import type { Profile } from "../../firmware/boards/profile.ts";
import type { Saves } from "../../sim/live/host.ts";
import { BaseSession } from "../../sim/live/session.ts";
import type { SavedFile } from "../../sim/workbench.ts";
import type { EditBuilder } from "../../toolchain/compiler/edit-builder.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/compiler/load-profile.ts";
import { convertPicture } from "../../toolchain/compiler/picture/index.ts";
import { STOCK_PROFILES } from "../../toolchain/compiler/stock-profiles.ts";
import { PICTURE_FILE, type Build } from "../../toolchain/formats/image.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import type { SimulatorOptions } from "../options.ts";
import { NODE_HOST } from "./node-host.ts";
import { defaultSaves, passingSaves, savesIn } from "./saves.ts";

/** One run of `play`, which builds each board as it is wanted and keeps its saves in a file. */
export class Session extends BaseSession {
  private readonly first: { board?: string; picture?: string; profile: Profile; saves?: Saves };
  /** The last one that was flashed and was no draft. */
  private lastBuild?: Build;
  private edits = 0;

  /** `root` holds the src/ and firmware/ to build. */
  constructor(
    private options: SimulatorOptions,
    private readonly root = PACKAGE_ROOT,
  ) {
    const profile = loadProfile(options.board);
    const given = options.storage === undefined ? undefined : savesIn(options.storage);
    super(NODE_HOST, profile, STOCK_PROFILES, given ?? defaultSaves(profile.name));
    this.first = { board: options.board, picture: options.picture, profile, saves: given };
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

  override close(): void {
    super.close();
    this.first.saves?.file.close();
  }

  protected flashBoard(name: string): Promise<void> {
    // `--picture` is for the first board. The others keep their own.
    const other = { board: name, picture: undefined };
    const { board, picture } = name === this.first.profile.name ? this.first : other;
    return this.flash({ ...this.options, board, picture });
  }

  protected async flashPicture({ name, data }: SavedFile, build: Build): Promise<void> {
    const picture = await convertPicture(data, name, build);
    await this.flash({ ...this.options, picture: undefined }, () =>
      this.saves.file.files.set(PICTURE_FILE, picture.data),
    );
    if (build.profile.name === this.first.profile.name) this.first.picture = undefined;
  }

  protected flashAgain(change: () => void): Promise<void> {
    return this.flash(this.options, change);
  }

  private async flash(options: SimulatorOptions, change?: () => void, ready?: Build): Promise<void> {
    const build = ready ?? (await buildFirmware(options, loadProfile(options.board), this.root));
    this.boot(build, options, () => {
      if (build.profile.name !== this.status.profile.name) this.changeSaves(build.profile);
      change?.();
      this.options = options;
    });
    if (!ready) this.lastBuild = build;
  }

  private changeSaves({ name }: Profile): void {
    const { profile, saves: given } = this.first;
    const left = this.saves;
    this.saves = !given ? defaultSaves(name) : name === profile.name ? given : passingSaves();
    if (left !== given) left.file.close();
  }
}
