// The pixels that Espruino walks to draw an image, which can be many more than it draws.
import type { Image } from "../espruino/image.ts";
import type { Area } from "../espruino/surface.ts";
import type { Work } from "./work.ts";

interface Drawing {
  /** The part that lies within the clip. */
  area: Area;
  top: number;
  scale: number;
  /** Its pixels that are not transparent. */
  drawn: number;
  isTurned: boolean;
}

export function countImage(work: Work, image: Image, { area, top, scale, drawn, isTurned }: Drawing): void {
  const columns = Math.max(0, area.x2 - area.x1 + 1);
  const rows = columns && Math.max(0, area.y2 - area.y1 + 1);
  work.image++;
  if (scale !== 1) {
    work.scaledPixelRead += columns * rows;
    return;
  }
  // It reads each row that shows from end to end, and on a turned buffer every row.
  const read = image.width * (isTurned ? image.height : rows);
  work.imagePixelRead += read;
  if (rows && !isTurned) work.imageByteSkipped += ((area.y1 - top) * image.width * image.bpp) / 8;
  if (isTurned || columns < image.width) work.pixelChecked += drawn + read - columns * rows;
}
