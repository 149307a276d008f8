// Stands in for the flasher's sleep.ts, because the fake board needs no time to settle.
export const sleep = async () => {};
