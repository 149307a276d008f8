// What the page keeps in the browser. Sites in other folders of the same host keep their own.

/** `sessionStorage` is for this tab alone. */
type Store = "localStorage" | "sessionStorage";

export const keyOf = (name: string): string =>
  `espruino-arcade ${new URL(".", location.href).pathname} ${name}`;

/** Null also where the browser refuses. */
export function recall(name: string, store: Store = "localStorage"): string | null {
  try {
    return window[store].getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Returns whether the browser allowed it. */
export function remember(name: string, text: string, store: Store = "localStorage"): boolean {
  try {
    window[store].setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** A tab keeps its own choice through a reload, and a new tab starts with the latest of any. */
export const recallChoice = (name: string): string | null => recall(name, "sessionStorage") ?? recall(name);

export function rememberChoice(name: string, text: string): void {
  remember(name, text, "sessionStorage");
  remember(name, text);
}
