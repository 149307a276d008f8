/**
 * Gives `drawImage` its options for a scale of 2, 4 or 8. Pico and Pixl.js take the cosine of 0 to be 0.99995, so a
 * whole-number scale skips a pixel there. A scale just under it is exact on every board, unless the frame is rotated.
 */
export const zoom = (times: number): { scale: number } => ({ scale: times - 0.001 });
