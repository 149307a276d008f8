// What the three Tetris games share. It is compiled as a file of its own, which each of them loads into its own scope.
// They may also import the *.const.ts files here, whose values are baked into whichever file uses them.
export { falling, letGo, openView, restartGravity, resumeGravity, steering } from "./play/common";
// Modern takes this from here, because it shares most of its code with `resumeGravity`.
export { everySecond } from "espruino-arcade/game";
export { gestures } from "./play/gestures";
export {
  bottomRow,
  clearedRows,
  clearFullRows,
  descend,
  dropDistance,
  enterAtTop,
  lock,
  move,
  place,
  pose,
  position,
} from "./rules/piece";
export { addScore, lines, queue, restoreRound, saveRound, score, startRound, ticksFrom } from "./rules/round";
export { cells, pileTop, raisePile, well } from "./rules/well";
export { drawPanels, drawPreviewTiles, showValue } from "./view/panels";
export {
  drawPiece,
  eraser,
  shape,
  showFall,
  showLocked,
  shownX,
  shownY,
  showStep,
  sprite,
} from "./view/piece-view";
export { drawCells, drawCollapse, drawPile } from "./view/pile-view";
