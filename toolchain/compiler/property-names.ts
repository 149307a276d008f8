// Decides which property names the minifier may shorten. A name is shortened everywhere or nowhere.
import type { Module, Modules } from "./compile.ts";

export interface PropertyNames {
  free: string[];
  kept: string[];
}

/** The interpreter looks these up by itself, or code that TypeScript and the build write does. */
const IMPLICIT = `length prototype constructor toString valueOf toJSON name message on
  apply call bind concat slice push indexOf forEach keys assign pow raw defineProperty`.split(/\s+/);
const DESCRIPTOR = ["get", "set", "value", "enumerable", "configurable"];

/** `onBoard` are the modules that are linked as code. `bakedKeys` are keys that no type lists. */
export function choosePropertyNames(
  modules: Modules,
  onBoard: Module[],
  bakedKeys: Set<string>,
): PropertyNames {
  const all = Object.values(modules).map(({ names }) => names);
  const running = onBoard.map(({ names }) => names);
  const exposed = new Set([...bakedKeys, ...running.flatMap((names) => names.exposed)]);
  const hidings = all.flatMap((names) => names.hidings);
  for (let size = -1; size !== exposed.size;) {
    size = exposed.size;
    for (const { shown, hidden } of hidings)
      if (shown.every((name) => exposed.has(name))) hidden.forEach((name) => exposed.add(name));
  }
  const kept = new Set([
    ...IMPLICIT,
    ...exposed,
    ...running.flatMap(({ fixed, hasAccessors }) => (hasAccessors ? [...fixed, ...DESCRIPTOR] : fixed)),
  ]);
  const used = new Set(all.flatMap((names) => names.used));
  return {
    free: [...used].filter((name) => /^[a-z_$][\w$]*$/i.test(name) && !kept.has(name)),
    kept: [...kept],
  };
}
