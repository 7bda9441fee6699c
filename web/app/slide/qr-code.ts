import { renderSVG } from "uqr";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";

/** That makes 61 squares a side. From a seat in a hall, a phone cannot tell smaller ones apart. */
const MOST_BYTES = 320;

export const fitsACode = (link: string): boolean => new TextEncoder().encode(link).length <= MOST_BYTES;

export const TOO_DENSE = "This link is too long for a QR code that a room could scan. Post it on your course page";

export function qrCode(link: string): Content {
  const address = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  return html`<a class="qr" href=${address} download="tesguino-qr.svg" title="Save the QR code"><img
    alt="QR code of the link" src=${address} /></a>`;
}
