import { byId } from "./dom.ts";

const SHOWN_MS = 8000;

let timer: number | undefined;

export function showNotice(text: string): void {
  byId("notice").textContent = text;
  clearTimeout(timer);
  if (!text) return;
  scrollTo(0, 0);
  timer = window.setTimeout(showNotice, SHOWN_MS, "");
}
