// What the page says of a build's games.
import { flashedBoard } from "../../sim/flash.ts";
import type { Realm } from "../../sim/realm.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import type { Build } from "../../toolchain/formats/image.ts";
import { withSetup } from "../../toolchain/formats/setup.ts";
import type { GameKeys } from "../../toolchain/formats/site.ts";
import { nodeRealm } from "../node-realm.ts";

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

export const keysOfGames = (build: Build): GameKeys[] =>
  headersIn(build.files).map(({ id, library }) => ({
    isTetris: library?.name === "tetris",
    actions: actionsOf(id, build),
  }));
