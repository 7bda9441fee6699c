import { amount, type Content, type Context, type Explanation, html, passageList } from "../../kit.ts";

/** The places in the text that a cell counts, a few at a time. */
export function cellPassages(context: Context, { passages, working: { count } }: Explanation): Content {
  if (passages.length === 0) return undefined;
  const [, setCount] = context.local("passages", 3);
  const more = () => setCount(passages.length + 20);
  return html`<h3>${context.settings.context === "document" ? "Where it occurs" : "Where they meet"}</h3>
    ${passageList(passages)}
    ${count > passages.length ? html`<button class="link" @click=${more}>Show more of the ${amount(count)}</button>` : ""}`;
}
