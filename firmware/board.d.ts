/** The profile that is being built for. Only the firmware's `*.const.ts` files, which run at build time, may read it. */
declare const BOARD: import("./boards/profile").Profile;
