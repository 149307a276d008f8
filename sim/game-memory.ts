// Estimates the RAM that an own game's variables take on a board, from what they hold in the simulator.

// What Espruino keeps in one block of RAM.
const BLOCK_BYTES = 13;
const CHARS_PER_BLOCK = 10;
/** A variable, an element or a property takes one block, which has room for a small whole number too. */
const LARGEST_INLINE_NUMBER = 2047;
/** The function, the name and the place of its code, and its scope. Each parameter takes one more. */
const FUNCTION_BLOCKS = 4;
const TYPED_ARRAY_BLOCKS = 2;

/** Counts each object once. `isStored` says whether a string stays in Storage. */
export function countBlocks(variables: unknown[], isStored: (text: string) => boolean): number {
  const seen = new Set<unknown>();
  const waiting = [...variables];
  let blocks = 0;
  while (waiting.length) {
    const value = waiting.pop();
    blocks++;
    if (typeof value === "number")
      blocks += Number.isInteger(value) && Math.abs(value) <= LARGEST_INLINE_NUMBER ? 0 : 1;
    else if (typeof value === "string")
      blocks += isStored(value) ? 1 : Math.ceil(value.length / CHARS_PER_BLOCK) || 1;
    else if (Object(value) !== value || seen.has(value)) continue;
    else if (typeof value === "function") blocks += FUNCTION_BLOCKS + value.length;
    else if (ArrayBuffer.isView(value)) waiting.push(value.buffer, ...Array(TYPED_ARRAY_BLOCKS));
    else if ("byteLength" in (value as object))
      blocks += Math.ceil((value as ArrayBuffer).byteLength / BLOCK_BYTES);
    else for (const item of [0, ...Object.values(value as object)]) waiting.push(item);
    seen.add(value);
  }
  return blocks;
}
