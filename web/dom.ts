export function byId<Type extends Element = HTMLElement>(id: string): Type {
  const element = document.querySelector<Type>(`#${id}`);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** Hides the element when there is no text. */
export function showText(element: HTMLElement, text = ""): void {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

export const hasDialog = (): boolean => !!document.querySelector("dialog[open]");
