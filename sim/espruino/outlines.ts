// The pixels that Espruino gives a line and a circle.

type Point = [x: number, y: number];

/** Along the longer side, from its lower end. The other side moves in 256ths of a pixel, so a long line can fall short. */
export function linePoints(from: Point, to: Point): Point[] {
  const long = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 0 : 1;
  const [first, last] = from[long] > to[long] ? [to, from] : [from, to];
  const steps = last[long] - first[long];
  const slope = Math.trunc(((last[1 - long] - first[1 - long]) * 256) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step): Point => {
    const [along, across] = [first[long] + step, first[1 - long] + ((128 + slope * step) >> 8)];
    return long ? [across, along] : [along, across];
  });
}

/** A quarter of a circle about 0, 0, from straight below the centre to level with it. */
export function quarterCircle(radius: number): Point[] {
  const points: Point[] = [[0, radius]];
  for (let [x, y] = points[0]; radius && y >= 0; points.push([x, y])) {
    const excess = 2 * ((x + 1) ** 2 + (y - 1) ** 2 - radius ** 2);
    if (excess < 2 * x + 1) x++;
    if (excess > 1 - 2 * y) y--;
  }
  return points;
}
