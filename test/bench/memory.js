// npm run -s bench:memory [BOARD...]. Finds the least free RAM in which each game plays and rolls its saves over.
import { ESP32_BOARDS, hardestPlay, playWithin } from "../support/memory.js";
import { GAMES } from "../support/random-input.js";
import { requireBoardMemory } from "../support/replay.js";

const BOARDS = process.argv.length > 2 ? process.argv.slice(2) : ESP32_BOARDS;
const STEP = 50;
const MOST = 6400;

/** A run that has too little ends early, so the search climbs: only its last run of each size of step is whole. */
async function leastBlocks(plays) {
  let tooFew = 800;
  let enough = MOST;
  for (const step of [STEP * 8, STEP]) {
    while (tooFew + step < enough) {
      await playWithin(plays, tooFew + step).then(
        () => (enough = tooFew + step),
        () => (tooFew += step),
      );
    }
  }
  // If none was enough, the fault may be another, which this names.
  if (enough === MOST) await playWithin(plays, MOST);
  return enough;
}

await requireBoardMemory();
for (const board of BOARDS) {
  const searches = [];
  for (const game of GAMES) searches.push(await hardestPlay(board, game));
  const results = await Promise.all(searches.map(leastBlocks));
  GAMES.forEach((game, index) =>
    console.log(`${board.padEnd(14)} ${game.padEnd(8)} ${results[index]} blocks`),
  );
}
