// Compiles units as they are asked for. Each is cached by the sources that it can import, so an edit to one game
// costs only that game. The compiler's libraries are slow to load, so they are loaded only when the cache has no answer.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Setup } from "../formats/setup.ts";
import type { Described } from "./bake/describe.ts";
import { cached, digest, digestBuildCode } from "./cache.ts";
import { libraryFolder, type GameSource } from "./read/game-list.ts";
import { warningsOfPngs } from "./read/png-sprites.ts";
import type { Sources } from "./read/sources.ts";
import type { Modules } from "./types/index.ts";
import {
  cartridgeUnit,
  libraryUnit,
  shellUnit,
  targetOf,
  type Compiled,
  type Target,
  type Unit,
} from "./units.ts";

export interface Made extends Compiled {
  unit: Unit;
}

export interface Cartridge extends Described {
  source: GameSource;
  /** Its library, if it has one, and then its own code. */
  parts: Made[];
}

const PLATFORM = "src/platform/";

export class Workshop {
  private readonly target: Target;
  private readonly digests = new Map<string, string>();
  private lowered?: Promise<Modules>;

  /** `root` holds the src/ and firmware/ that `sources` were read from. */
  constructor(
    private readonly root: string,
    private readonly sources: Sources,
    private readonly profile: Profile,
  ) {
    this.target = targetOf(profile);
  }

  modules(): Promise<Modules> {
    return (this.lowered ??= cached(this.keyOf([""], "modules"), async () =>
      (await import("./types/index.ts")).lowerAll(this.root, this.sources),
    ));
  }

  shell(hardwareCheck = false): Promise<Made> {
    return this.make(shellUnit(this.profile, hardwareCheck), [PLATFORM, "src/shell/", "firmware/"]);
  }

  async cartridge(source: GameSource): Promise<Cartridge> {
    const { libraryName } = source;
    const folders = this.foldersOf(source);
    const library =
      libraryName === undefined
        ? undefined
        : await this.make(libraryUnit(libraryName, this.target), folders.slice(0, -1));
    const described = await cached(
      this.keyOf(folders, ["description", source.id, this.target.device]),
      async () =>
        (await import("./bake/describe.ts")).describe(source, this.target.device, await this.modules()),
    );
    const code = await this.make(cartridgeUnit(source, described, this.target, library), folders);
    return { ...described, source, parts: library ? [library, code] : [code] };
  }

  warnings(): Promise<string[]> {
    return warningsOfPngs(this.sources);
  }

  /** What `--set` means for this game. */
  presets(source: GameSource, set: string[]): Promise<Setup> {
    const { device } = this.target;
    return cached(this.keyOf(this.foldersOf(source), ["presets", source.id, device, set]), async () =>
      (await import("./bake/describe.ts")).describePresets(source, device, await this.modules(), set),
    );
  }

  private foldersOf({ folder, libraryName }: GameSource): string[] {
    return libraryName === undefined ? [PLATFORM, folder] : [PLATFORM, libraryFolder(libraryName), folder];
  }

  private keyOf(folders: string[], question: unknown): string {
    for (const folder of folders.filter((each) => !this.digests.has(each)))
      this.digests.set(
        folder,
        digest(
          ...Object.entries(this.sources)
            .filter(([path]) => path.startsWith(folder))
            .flat(),
        ),
      );
    return digest(
      digestBuildCode(),
      JSON.stringify([question, folders.map((folder) => this.digests.get(folder))]),
    );
  }

  private async make(unit: Unit, folders: string[]): Promise<Made> {
    const question = { ...unit, game: unit.game?.header };
    const compiled = await cached(this.keyOf(folders, question), async () =>
      (await import("./stages.ts")).compileUnit(unit, await this.modules()),
    );
    return { ...compiled, unit };
  }
}
