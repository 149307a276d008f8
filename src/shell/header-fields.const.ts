// A cartridge's file starts with a comment of these fields, with commas between them. The first four keep their
// places in every version of the interface. toolchain/formats/cartridge.ts writes them.
export const [
  PLACE,
  TITLE,
  ID,
  INTERFACE,
  DEVICE,
  SAVE_ID,
  SAVE_VERSION,
  LIBRARY,
  LIBRARY_SEAL,
  KIND,
  FEWEST,
] = Array(11).keys();
export const LONGEST_HEADER = 140;
