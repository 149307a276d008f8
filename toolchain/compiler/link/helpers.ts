import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const TSLIB = join(dirname(createRequire(import.meta.url).resolve("tslib")), "tslib.es6.mjs");

/** What TypeScript calls for `extends`, a spread or a rest. Those of tslib use what Espruino lacks. */
export const HELPERS = `
  export { __makeTemplateObject } from ${JSON.stringify(TSLIB)};
  export var __assign = /*#__PURE__*/ (function () { return Object.assign; })();
  export function __extends(derived, base) {
    Object.keys(base).forEach(function (key) { if (key !== "prototype") derived[key] = base[key]; });
    derived.prototype = Object.create(base.prototype);
    derived.prototype.constructor = derived;
  }
  export function __spreadArray(to, from) {
    for (var index = 0; index < from.length; index++) to.push(from[index]);
    return to;
  }
  export function __rest(from, taken) {
    var rest = {};
    Object.keys(from).forEach(function (key) { if (taken.indexOf(key) < 0) rest[key] = from[key]; });
    return rest;
  }`;
