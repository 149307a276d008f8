import { sum } from "../measure.js";

const ROUNDS = 20_000;
/** Items that always come together then share their price, which carries over to other games better than one taking it all. */
const RIDGE = 0.003;

const dot = (one, other) => sum(one.map((value, at) => value * other[at]));

/** The weights, none below 0, with which the columns add up nearest to the targets. It descends one weight at a time. */
export function fitWeights(columns, targets) {
  const products = columns.map((one) => columns.map((other) => dot(one, other)));
  const aims = columns.map((column) => dot(column, targets));
  const weights = columns.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    products.forEach((row, at) => {
      if (!row[at]) return;
      const others = dot(row, weights) - row[at] * weights[at];
      weights[at] = Math.max(0, (aims[at] - others) / (row[at] * (1 + RIDGE)));
    });
  }
  return weights;
}
