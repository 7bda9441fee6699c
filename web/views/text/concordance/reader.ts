// One line, opened into its document.

import type { Sought } from "../../../generated/engine/engine.js";
import { changesOf } from "../../../project/options.ts";
import { amount } from "../../../ui/format.ts";
import { html } from "../../../ui/html.ts";
import type { Content, Context } from "../../../ui/view.ts";
import { leadsTo } from "../../shared/neighbours.ts";
import { useListed } from "../../shared/own-numbers.ts";
import { STATE } from "../manifest.ts";
import { withPartner } from "./lines.ts";

/** In characters on each side. */
const FIRST_WIDTH = 200;
/** Tokens that the page of Tokens shows before the use. */
const LEAD_IN = 30;

export function useReader(context: Context, sought: Sought, number: number | undefined, close: () => void): Content {
  const [width, widen] = useListed(context, `text around ${number}`, context.isOnSlide ? FIRST_WIDTH / 2 : FIRST_WIDTH);
  const opening = { sought, order: "text" as const, skip: number ?? 0, count: 1, width, opens: true };
  const { value } = context.attempt("concordance", number === undefined ? undefined : opening, { slot: "opened" });
  const { lines: [opened] = [], tokensBefore = 0 } = value ?? {};
  if (!opened) return undefined;
  const { left, found, right, document, line } = opened;
  const page = { step: "tokens", ...changesOf(STATE, { skipped: Math.max(0, tokensBefore - LEAD_IN) }) };
  const more = html`<button class="link opens" @click=${() => widen(4 * width)}>More of the document</button>`;
  const text = [
    left.isCut && "… ",
    withPartner(left),
    html`<mark class="target">${found}</mark>`,
    withPartner(right),
    right.isCut && " …",
  ];
  const place = !document.endsWith(`line ${line}`) && html` <span class="muted">line ${amount(line)}</span>`;
  return html`<h3><bdi>${document}</bdi>${place}</h3>
    <p class="in-document" dir="auto">${text}</p>
    <p class="ways">${(left.isCut || right.isCut) && more}${leadsTo(context, page, "Read on in Tokens →")}
      <button class="link" @click=${close}>Close this line</button></p>`;
}
