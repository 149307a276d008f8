import { FakeBoard } from "./fake-board.js";

/**
 * Damages one byte in `oneIn` each way. With `bufferBytes`, the board takes its input from a buffer of that size once
 * in 50 ms, as a sleeping ESP32-C3 does, and what overflows is lost. Returns the counts of both.
 */
export function addPoorLine(board, { bufferBytes = Infinity, oneIn, random }) {
  const counts = { damaged: 0, dropped: 0 };
  const damage = (byte) =>
    oneIn && !random(oneIn) && ++counts.damaged ? String.fromCharCode(random(256)) : byte;
  const pass = (text) => [...text].map(damage).join("");
  let buffer = "";
  function drain() {
    const text = buffer;
    buffer = "";
    FakeBoard.prototype.write.call(board, text);
  }
  board.write = (text) => {
    if (!buffer) setTimeout(drain, 50);
    counts.dropped += Math.max(0, buffer.length + text.length - bufferBytes);
    buffer = (buffer + pass(text)).slice(0, bufferBytes);
  };
  board.print = (text) => board.emit("received", pass(`${text}\r\n`));
  return counts;
}
