import type { Profile } from "../../firmware/boards/profile.ts";
import type { Saves } from "../../sim/live/host.ts";
import { BaseSession } from "../../sim/live/session.ts";
import type { SavedFile } from "../../sim/workbench.ts";
import type { CompilerThread } from "../../toolchain/compiler/threads/index.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { convertPicture } from "../../toolchain/compiler/image/picture/index.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { PICTURE_FILE, type Build } from "../../toolchain/formats/image.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { UserError } from "../../toolchain/user-error.ts";
import type { SimulatorOptions } from "../options.ts";
import { NODE_HOST } from "./node-host.ts";
import { defaultSaves, passingSaves, savesIn } from "./saves.ts";

/** One run of `play`, which builds each board as it is wanted and keeps its saves in a file. */
export class Session extends BaseSession {
  private readonly first: { board?: string; picture?: string; profile: Profile; saves?: Saves };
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
      () => prepared.then(() => this.flash(this.options)),
      (reason) => (this.buildProblem = reason),
    );
  }

  /** The game goes on while the edited sources are compiled. */
  async showEdit(thread: CompilerThread): Promise<void> {
    const edit = ++this.edits;
    const isLatest = (): boolean => edit === this.edits;
    const prepared = Promise.resolve().then(() =>
      thread.prepare(this.options, loadProfile(this.options.board), isLatest),
    );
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
    if (!build.files.some((file) => file.name === PICTURE_FILE))
      throw new UserError(`This build has no sliding puzzle to show ${name}. Add picture to --games.`);
    const picture = await convertPicture(data, name, build.profile);
    await this.flash({ ...this.options, picture: undefined }, () =>
      this.saves.file.files.set(PICTURE_FILE, picture.data),
    );
    if (build.profile.name === this.first.profile.name) this.first.picture = undefined;
  }

  protected flashAgain(change: () => void): Promise<void> {
    return this.flash(this.options, change);
  }

  private async flash(options: SimulatorOptions, change?: () => void): Promise<void> {
    const build = await buildFirmware(options, loadProfile(options.board), this.root);
    for (const warning of build.warnings) console.error(warning);
    this.boot(build, options, () => {
      if (build.profile.name !== this.status.profile.name) this.changeSaves(build.profile);
      change?.();
      this.options = options;
    });
  }

  private changeSaves({ name }: Profile): void {
    const { profile, saves: given } = this.first;
    const left = this.saves;
    this.saves = !given ? defaultSaves(name) : name === profile.name ? given : passingSaves();
    if (left !== given) left.file.close();
  }
}
