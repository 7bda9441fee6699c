import { TesguinoError } from "../engine/errors.ts";

/** Popovers came last of all that the page and the engine use, so a browser that has them has the rest. */
export function checkBrowser(): void {
  if ("showPopover" in HTMLElement.prototype && typeof WebAssembly === "object") return;
  throw new TesguinoError(
    "unsupported",
    "This browser cannot run Tesgüino. It needs Safari 17, Chrome or Edge 114, Firefox 125 or later, with WebAssembly on.",
  );
}
