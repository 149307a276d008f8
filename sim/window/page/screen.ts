import { byId } from "./dom.ts";

const MARGIN = 20;
const LARGEST_CSS_WIDTH = 960;

export const canvas = byId<HTMLCanvasElement>("screen");
const handheld = byId("handheld");
const stage = byId("stage");

export function setScreenSize({ width, height }: { width: number; height: number }): void {
  // Setting a canvas's size wipes it.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  fitScreen();
}

/** As large as the window allows, with each of the LCD's pixels a whole number of the monitor's. */
export function fitScreen(): void {
  const top = stage.getBoundingClientRect().top + scrollY;
  const width = stage.clientWidth - (handheld.offsetWidth - canvas.offsetWidth);
  const height = innerHeight - top - MARGIN - (handheld.offsetHeight - canvas.offsetHeight);
  const across = Math.min(width, LARGEST_CSS_WIDTH) / canvas.width;
  // A low window scrolls, rather than shrink the screen below its true size.
  const scale = Math.min(across, Math.max(1, height / canvas.height));
  const cssPixels = Math.max(1, Math.floor(scale * devicePixelRatio)) / devicePixelRatio;
  canvas.style.width = `${canvas.width * cssPixels}px`;
  canvas.style.height = `${canvas.height * cssPixels}px`;
}

export function showPixels(rgb: Uint8Array): void {
  const image = new ImageData(canvas.width, canvas.height);
  const { data } = image;
  for (let from = 0, to = 0; to < data.length; to++) data[to] = to % 4 === 3 ? 255 : rgb[from++];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
