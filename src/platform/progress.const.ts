/** The part of a game's saves that outlives its rounds. src/shell/saves/format/parts.const.ts has the others. */
export const PROGRESS = 201;
