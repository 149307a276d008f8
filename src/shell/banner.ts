import { label, present } from "../platform/screen";
import { BANNER_EDGE, BANNER_FRAME, BANNER_LINES } from "./layout.const";

/** Three lines over the middle of whatever is on the screen, shown at once. */
export function showBanner(headline: string, detail: string, hint?: string): void {
  present();
  label(BANNER_EDGE);
  label(BANNER_FRAME);
  label(BANNER_LINES[0], headline);
  label(BANNER_LINES[1], detail);
  label(BANNER_LINES[2], hint);
  present();
}
