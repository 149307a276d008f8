import { LARGE, NARROW } from "../platform/device.const";
import { drawScene, label } from "../platform/screen";
import { drawTaskBar, drawTitleBar } from "./desktop";
import { ALERT_COLOUR } from "./desktop.const";
import { BANNER_DETAIL, BANNER_HEADLINE, BANNER_HINT, BANNER_SCENE } from "./layout.const";
import { labelLines } from "./text";

/**
 * Shows three texts over whatever is on the screen. On the large
 * screen they go in the title bar and the task bar.
 */
export function showBanner(headline: string, detail: string, hint: string): void {
  if (LARGE) {
    drawTitleBar(headline, ALERT_COLOUR);
    drawTaskBar(detail + (hint && "     " + hint));
  } else {
    drawScene(BANNER_SCENE);
    (NARROW ? labelLines : label)(BANNER_HEADLINE(), headline);
    (NARROW ? labelLines : label)(BANNER_DETAIL(), detail);
    (NARROW ? labelLines : label)(BANNER_HINT(), hint);
  }
}
