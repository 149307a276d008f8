// What TypeScript calls for `extends`, a spread, a rest or a tagged template. Those of tslib use what Espruino lacks.

type Fields = Record<string, unknown>;

export const __assign = /*#__PURE__*/ (() => Object.assign)();

export function __extends(derived: Fields, base: Fields): void {
  for (const key of Object.keys(base)) if (key !== "prototype") derived[key] = base[key];
  derived.prototype = Object.create(base.prototype as object);
  (derived.prototype as Fields).constructor = derived as never;
}

export function __spreadArray(to: unknown[], from: ArrayLike<unknown>): unknown[] {
  for (let index = 0; index < from.length; index++) to.push(from[index]);
  return to;
}

export function __rest(from: Fields, taken: string[]): Fields {
  const rest: Fields = {};
  for (const key of Object.keys(from)) if (taken.indexOf(key) < 0) rest[key] = from[key];
  return rest;
}

export function __makeTemplateObject(cooked: Fields, raw: string[]): Fields {
  cooked.raw = raw;
  return cooked;
}
