// The words that a reader would see, with paragraphs kept apart.
import { proseOf, type Role, rolesByName, superscriptRole } from "../markup/prose.ts";
import { type Element, elementsIn, find, findAll, parseHtml, textOf } from "../markup/tree.ts";
import type { Fields } from "../reader.ts";

const ROLES = rolesByName({
  unseen: `script style title nav noscript noframes noembed template svg iframe object audio video canvas datalist rt rp
    annotation annotation-xml xml`,
  word: "button label input img output math mi mn mo q",
  line: `div li tr td th dt dd caption figcaption summary option optgroup select textarea legend address center body`,
  paragraph: `p h1 h2 h3 h4 h5 h6 hr blockquote ul ol dl menu table article aside section header footer main form fieldset
    figure details dialog hgroup`,
  verbatim: "pre xmp listing",
  break: "br",
});
const HIDING = /(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden)/i;
/** ARIA's and EPUB's names for what is not the text. */
const APPARATUS = /\b(navigation|toc|landmarks|page-list|pagebreak|noteref|backlink)\b/;

/** The `.class` and `#id` that the page's own styles hide, and never show again. */
function hiddenSelectors(page: Element): Set<string> {
  const sheets = findAll(page, "style").filter(({ attributes }) => !/print/.test(attributes.media ?? ""));
  const css = sheets
    .map(textOf)
    .join("")
    .replace(/\/\*[^*]*\*\//g, "");
  const [hidden, shown] = [new Set<string>(), new Set<string>()];
  let depth = 0;
  for (const rule of css.split("}")) {
    const blocks = rule.split("{");
    const [selectors = "", declarations = ""] = blocks.slice(-2);
    depth = Math.max(0, depth + blocks.length - 2);
    if (!HIDING.test(declarations)) {
      if (/display|visibility/.test(declarations))
        for (const name of selectors.match(/[.#][\w-]+/g) ?? []) shown.add(name);
    } else if (depth === 0) for (const selector of selectors.split(",")) hidden.add(selector.trim());
  }
  for (const name of shown) hidden.delete(name);
  return hidden;
}

export function wordsOfPage(page: Element): string {
  const hidden = hiddenSelectors(page);
  const isHidden = ({ attributes: { id, class: classes, style, ...others } }: Element) =>
    others.hidden !== undefined ||
    HIDING.test(style ?? "") ||
    APPARATUS.test(`${others.role} ${others["epub:type"]}`) ||
    (hidden.size > 0 && (hidden.has(`#${id}`) || classes?.split(/\s+/).some((name) => hidden.has(`.${name}`))));
  return proseOf(page, (element): Role => {
    const { name, attributes } = element;
    // Pages hide their body until a script has run.
    if (name !== "html" && name !== "body" && isHidden(element)) return "unseen";
    if (name === "dialog" && attributes.open === undefined) return "unseen";
    // A raised link is a footnote's mark.
    if (name === "sup") return elementsIn(element)[0]?.name === "a" ? "unseen" : superscriptRole(element);
    return ROLES.get(name) ?? "inline";
  });
}

export const wordsOfHtml = (html: string): string => wordsOfPage(parseHtml(html));

export function fieldsOfPage(page: Element): Fields {
  const head = find(page, "head") ?? page;
  const metas = findAll(head, "meta").map(({ attributes }) => attributes);
  const meta = (names: RegExp) => metas.find(({ name, property }) => names.test(name ?? property ?? ""))?.content;
  return {
    title: textOf(find(head, "title")),
    author: meta(/^(author|dc\.creator|citation_author)$/i),
    date: meta(/^(date|dc\.date|citation_date|article:published_time)$/i),
  };
}
