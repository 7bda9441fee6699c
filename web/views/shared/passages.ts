import type { Explanation } from "../../generated/engine/engine.js";
import { SELECTION } from "../../project/options.ts";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";
import { passageList } from "../../ui/words.ts";

/** The places in the text that a cell counts, a few at a time. */
export function cellPassages(context: Context, { passages, derivation: { count } }: Explanation): Content {
  if (passages.length === 0) return undefined;
  const [, setCount] = context.field(SELECTION.passages);
  const more = () => setCount(passages.length + 20);
  const showMore = html`<button class="link" @click=${more}>Show more of the ${amount(count)}</button>`;
  return html`<h3>${context.settings.context === "document" ? "Where it occurs" : "Where they meet"}</h3>
    ${passageList(passages)}
    ${count > passages.length ? showMore : ""}`;
}
