// A cartridge's file starts with a comment of these fields, with commas between them. The first four keep their
// places in every version of the interface. toolchain/formats/cartridge.ts writes them.
export const [PLACE, TITLE, ID, INTERFACE, DEVICE, SAVE_ID, SAVE_VERSION, LIBRARY, LIBRARY_SEAL] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
export const LONGEST_HEADER = 120;
