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

/** A save of the first version does not name it. While every game is at that one, the shell need not look. */
export const FIRST_SAVE_VERSION = 1;
export const HAS_SAVE_VERSIONS = BUILD.catalogue.some(
  ({ saveVersion }) => saveVersion !== FIRST_SAVE_VERSION,
);

/** A line for each row of the Start menu. As text it stays in Storage, and takes no RAM. */
export const CATALOGUE = BUILD.catalogue
  .map(({ title, folder, variant, slot, saveVersion }) =>
    [title, folder, variant, slot].concat(HAS_SAVE_VERSIONS ? [saveVersion] : []).join(),
  )
  .join("\n");
export const STARTS_IN_GAME = BUILD.startsInGame;
export const HARDWARE_CHECK = BUILD.hardwareCheck;
export const HAS_PRESETS = BUILD.hasPresets;
/** Whether any slot lies outside the first bank. saves.ts explains the banks. */
export const HAS_BANKS = BUILD.hasExtras || BUILD.catalogue.some(({ slot }) => slot > 255);
