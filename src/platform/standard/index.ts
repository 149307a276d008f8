// Parts of JavaScript's library that Espruino lacks, or does in another way. The build puts these in their places, and
// library.const.ts says where. A method takes its object first.
export * from "./lists";
export * from "./numbers";
export * from "./texts";
