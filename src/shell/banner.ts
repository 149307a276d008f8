import { label, present } from "../platform/screen";
import { BANNER_DETAIL, BANNER_EDGE, BANNER_FRAME, BANNER_HEADLINE, BANNER_HINT } from "./layout.const";

/** Three lines over the middle of whatever is on the screen, shown at once. */
export function showBanner(headline: string, detail: string, hint?: string): void {
  present();
  label(BANNER_EDGE);
  label(BANNER_FRAME);
  label(BANNER_HEADLINE, headline);
  label(BANNER_DETAIL, detail);
  label(BANNER_HINT, hint);
  present();
}
