// What this site keeps in the browser. Sites in other folders of the same host keep their own.

export const keyOf = (name: string): string =>
  `espruino-arcade ${new URL(".", location.href).pathname} ${name}`;

/** Null also where the browser refuses. */
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Returns whether the browser allowed it. */
export function remember(name: string, text: string): boolean {
  try {
    localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}
