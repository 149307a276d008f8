import { describe, expect, it } from "vitest";
import { findFaults } from "../../toolchain/compiler/check/index.ts";

const reasons = (code) =>
  findFaults(code)
    .map(({ reason }) => reason)
    .join();

describe("the check of the final bundle", () => {
  it.each([
    ["var f=()=>1", /above ES5/],
    ["let a=1", /above ES5/],
    ["f();function f(){}", /does not hoist/],
    ["function f(){a=1;var a}", /does not hoist/],
    ["function f(b){if(b)var a=1;a=2}", /does not hoist/],
    ["function f(b){if(b){var a=1}return function(){a=2}}", /does not hoist/],
    ["function f(b){for(;b;){var a=1}return a}", /does not hoist/],
    ["a:for(;;)break a", /no labels/],
    ["switch(a){default:break;case 1:}", /no case after default/],
  ])("refuses %s", (code, reason) => {
    expect(reasons(code)).toMatch(reason);
  });

  it.each([
    "function f(){return g()}function g(){}var a=f()",
    "function f(){function g(){return a}var a=1;return g}",
    "function f(){for(var i=0;i<2;i++);return i}",
    "function f(b){if(b){var a=1;return a}}",
    "switch(a){case 1:break;default:}",
  ])("passes %s", (code) => {
    expect(reasons(code)).toBe("");
  });
});
