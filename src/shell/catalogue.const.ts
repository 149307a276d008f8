// The games of this build, from their own descriptions.

export interface Entry {
  title: string;
  /** The game's id, and which of its variants this is. */
  folder: string;
  variant: number;
  /** The first of its three save slots. */
  slot: number;
  saveVersion?: number;
}

/** The slots of the built-in games end here. saves.ts explains the banks that lie beyond. */
export const LAST_PLAIN_SLOT = 255;
export const HAS_OWN_GAMES = BUILD.catalogue.some(({ slot }) => slot > LAST_PLAIN_SLOT);

/**
 * A save of the first version does not name it. While every game is at that one, the shell need not look. An author may
 * go back to it, however.
 */
export const FIRST_SAVE_VERSION = 1;
export const HAS_SAVE_VERSIONS =
  HAS_OWN_GAMES || BUILD.catalogue.some(({ saveVersion }) => saveVersion !== FIRST_SAVE_VERSION);

/** A line for each row of the Start menu. As text it stays in Storage, and takes no RAM. */
export const CATALOGUE = BUILD.catalogue
  .map(({ title, folder, variant, slot, saveVersion }) =>
    [title, folder, variant, slot].concat(HAS_SAVE_VERSIONS ? [saveVersion] : []).join(),
  )
  .join("\n");
export const STARTS_IN_GAME = BUILD.startsInGame;
export const HARDWARE_CHECK = BUILD.hardwareCheck;
export const HAS_PRESETS = BUILD.hasPresets;
/** Whether any slot lies outside the first bank. */
export const HAS_BANKS = BUILD.hasExtras || HAS_OWN_GAMES;
