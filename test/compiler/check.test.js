import { describe, expect, it } from "vitest";
import { findFaults } from "../../toolchain/compiler/check/faults.ts";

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
    ["var of=1", /`of`/],
    ["Array.prototype.slice.call(a)", /Array.prototype/],
    ["Object.setPrototypeOf(a,b)", /prototype/],
    ["a[-1]", /negative index/],
    ["Math.imul(a,b)", /Math.imul/],
    ["Object.freeze(a)", /Object.freeze/],
    ["a.lastIndexOf(1)", /lastIndexOf/],
    ["a.copyWithin(1,2)", /copyWithin/],
    ["a.sort()", /not stable/],
    ["function f(){return arguments.length}", /declared parameters/],
    ["var a=0;function f(){a=5}a+=f()", /reads `a` after the call/],
    ["var a=[];function f(){a=[]}a[0]=f()", /frees `a`/],
    ["Math.round(a)", /negative halves/],
  ])("refuses %s", (code, reason) => {
    expect(reasons(code)).toMatch(reason);
  });

  it.each([
    "function f(){return g()}function g(){}var a=f()",
    "function f(){function g(){return a}var a=1;return g}",
    "function f(){for(var i=0;i<2;i++);return i}",
    "function f(b){if(b){var a=1;return a}}",
    "function f(b){var a=0;a+=b();return a}",
    "switch(a){case 1:break;default:}",
    "var m=Math.abs,a=0;function f(){a=5}a+=m(a)",
  ])("passes %s", (code) => {
    expect(reasons(code)).toBe("");
  });
});
