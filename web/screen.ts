import type { Picture } from "../sim/picture.ts";
import { byId } from "./dom.ts";

const SMALLEST_CSS_WIDTH = 64;
const LARGEST_CSS_WIDTH = 2400;
/** How much of its width the screen gives up to have a whole number of the monitor's pixels for each of its own. */
const PRICE_OF_SHARPNESS = 0.06;

export const canvas = byId<HTMLCanvasElement>("screen");
const handheld = byId("handheld");
const stage = byId("stage");

export function setScreenSize({ width, height }: { width: number; height: number }): void {
  // Setting a canvas's size wipes it.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  fitScreen();
}

function setCssWidth(width: number): void {
  canvas.style.width = `${width}px`;
  canvas.style.height = `${(width * canvas.height) / canvas.width}px`;
}

/** As large as leaves the whole handheld in view. */
function fitScreen(): void {
  const top = stage.getBoundingClientRect().top + scrollY;
  const style = getComputedStyle(stage);
  const below = parseFloat(style.paddingBottom) + parseFloat(style.getPropertyValue("--below") || "0");
  const room = innerHeight - top - below;
  // Only round a large screen is the rest of the body all border.
  setCssWidth(LARGEST_CSS_WIDTH);
  const border = {
    width: handheld.offsetWidth - canvas.offsetWidth,
    height: handheld.offsetHeight - canvas.offsetHeight,
  };
  setCssWidth(SMALLEST_CSS_WIDTH);
  const width = Math.min(
    LARGEST_CSS_WIDTH,
    stage.clientWidth - border.width,
    ((room - border.height) * canvas.width) / canvas.height,
  );
  const sharpStep = canvas.width / devicePixelRatio;
  const sharpWidth = Math.floor(width / sharpStep) * sharpStep;
  const isSharp = sharpWidth >= Math.max(SMALLEST_CSS_WIDTH, width * (1 - PRICE_OF_SHARPNESS));
  // Below two of the monitor's pixels for each, uneven ones look worse than soft ones.
  canvas.style.imageRendering = isSharp || width >= 2 * sharpStep ? "" : "auto";
  setCssWidth(isSharp ? sharpWidth : Math.max(SMALLEST_CSS_WIDTH, Math.floor(width)));
}

/** Whatever appears above the handheld takes room from it. */
export function keepScreenFitted(): void {
  addEventListener("resize", fitScreen);
  const observer = new ResizeObserver(fitScreen);
  for (const id of ["notice", "gone", "problem", "board"]) observer.observe(byId(id));
}

export function imageDataOf({ width, height, rgb }: Picture): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let from = 0, to = 0; to < data.length; to++) data[to] = to % 4 === 3 ? 255 : rgb[from++];
  return image;
}

export function showPixels(rgb: Uint8Array): void {
  canvas
    .getContext("2d")
    ?.putImageData(imageDataOf({ width: canvas.width, height: canvas.height, rgb }), 0, 0);
}
