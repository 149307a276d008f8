// What the page says of a build's games.
import { flashedBoard } from "../../sim/flash.ts";
import type { Realm } from "../../sim/realm.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import type { Build } from "../../toolchain/formats/image.ts";
import { withSetup } from "../../toolchain/formats/setup.ts";
import type { SiteGame } from "../../toolchain/formats/site.ts";
import { nodeRealm } from "../node-realm.ts";

/** By the library that the games of a kind share. */
const KINDS: Partial<Record<string, string>> = { tetris: "Tetris", slide: "sliding puzzles" };

/** What a cartridge's code returns, as far as it matters here. */
type Cartridge = [open: (...args: unknown[]) => { actions?: string[] }, ...rest: unknown[]];

/** Only a running game knows its actions, so this boots into it, and looks at what its cartridge hands the shell. */
function actionsOf(id: string, build: Build): string[] {
  let actions: string[] = [];
  const watched = ([open, ...rest]: Cartridge): Cartridge => [
    (...args) => {
      const game = open(...args);
      actions = Array.from(game.actions ?? [], String);
      return game;
    },
    ...rest,
  ];
  function newRealm(): Realm {
    const realm = nodeRealm();
    const compileFunction = (body: string) => () =>
      watched((realm.compileFunction(body) as () => Cartridge)());
    return { ...realm, compileFunction };
  }
  flashedBoard(withSetup(build, { start: id }), newRealm, 1).boot();
  return actions;
}

/** `pictured` are the ids of those that show the player's picture. */
export const describeGames = (build: Build, pictured: string[], isUsual: boolean): SiteGame[] =>
  headersIn(build.files).map(({ id, title, library }) => ({
    id,
    title,
    isUsual,
    showsPicture: pictured.includes(id),
    isTetris: library?.name === "tetris",
    actions: actionsOf(id, build),
  }));

/** As a stranger would know them, such as "Tetris, sliding puzzles and Link". */
export function nameGames({ files }: Build): string {
  const names = headersIn(files).map(({ title, library }) => KINDS[library?.name ?? ""] ?? title);
  return new Intl.ListFormat("en-GB").format(new Set(names));
}
