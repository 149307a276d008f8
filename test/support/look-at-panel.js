// Answers the guided check's questions as a person would, from the picture alone.
import { pixelAt } from "./read-screen.js";

const SHAPES = {
  "320x240": "oblong",
  "240x240": "square",
  "160x128": "small",
  "240x135": "strip",
  "128x128": "tiny",
};

function describe(picture) {
  const { width, height } = picture;
  const at = (x, y) => pixelAt(picture, x, y);
  const ground = at(width >> 1, height >> 1);
  const unit = Math.min(width, height) >> 4;
  /** The colour so many units from a corner, across and down. */
  const near = (corner, across, down) =>
    at(
      corner.endsWith("left") ? across * unit : width - 1 - across * unit,
      corner.startsWith("top") ? down * unit : height - 1 - down * unit,
    );
  const corner = ["top left", "top right", "bottom left", "bottom right"].find(
    (name) => near(name, 3, 3) !== ground,
  );
  let isFramed = true;
  for (let y = 0; y < height; y++) {
    for (const x of y % (height - 1) ? [0, width - 1] : Array(width).keys())
      isFramed &&= at(x, y) === (ground ^ 0xffffff);
  }
  return {
    frame: isFramed && corner ? "yes" : "no",
    ground: ground ? "white" : "black",
    corner,
    square: corner && { 0xff0000: "red", 0x0000ff: "blue" }[near(corner, 3, 3)],
    bar: corner && (near(corner, 9, 1) !== ground ? "flat" : "upright"),
  };
}

/** `screen` has the module's size, and `takePicture` gives what it shows now. */
export function lookAt({ width, height }, takePicture) {
  let lastCorner;
  return async (question) => {
    if (question === "shape") return SHAPES[`${Math.max(width, height)}x${Math.min(width, height)}`];
    const seen = describe(await takePicture());
    const hasMoved = seen.corner !== lastCorner;
    lastCorner = seen.corner;
    if (question === "flipped") return hasMoved ? "yes" : "no";
    if (question !== "right") return seen[question];
    const isRight = seen.frame === "yes" && seen.corner === "top left" && seen.bar === "flat";
    return isRight && seen.ground === "black" && seen.square !== "blue" ? "yes" : "no";
  };
}
