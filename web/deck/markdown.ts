// Markdown with $formulas$. It is drawn from tokens, never as markup, so tags stay text and nothing is fetched.
import { Marked, type MarkedToken, type Tokens } from "marked";
import temml from "temml";
import { html } from "../ui/html.ts";
import type { Content } from "../ui/view.ts";

export interface Formula {
  type: "formula";
  raw: string;
  /** LaTeX, as the user typed it. */
  text: string;
  isDisplay: boolean;
}

export type Token = MarkedToken | Formula;

/** As in Pandoc, so that “$5 and $10” is no formula. */
const FORMULA = /^\$\$([^$]+)\$\$|^\$(?!\s)((?:\\.|[^$\\\n])+?)(?<!\s)\$(?!\d)/;

const parser = new Marked({
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer(source): Formula | undefined {
        const [raw, display, inline = ""] = source.match(FORMULA) ?? [];
        return raw ? { type: "formula", raw, text: display ?? inline, isDisplay: display !== undefined } : undefined;
      },
    },
    {
      // No entity is recognised, so “&#60;” stays as it was typed.
      name: "ampersand",
      level: "inline",
      start: (source) => source.indexOf("&"),
      tokenizer: (source) => (source.startsWith("&") ? { type: "escape", raw: "&", text: "&" } : undefined),
    },
  ],
  // No tag is recognised, so “<unk>” is a word like any other.
  tokenizer: { html: () => undefined, tag: () => undefined },
});

export const tokensOf = (markdown: string): Token[] => parser.lexer(markdown) as Token[];

/** `plain` may decorate the runs of plain text. */
export function markdown(source: string, plain: (text: string) => Content = String): Content {
  const all = (tokens: unknown[] = []): Content => (tokens as Token[]).map(one);
  const cell = ({ tokens, header }: Tokens.TableCell) =>
    header ? html`<th>${all(tokens)}</th>` : html`<td>${all(tokens)}</td>`;
  function one(token: Token): Content {
    switch (token.type) {
      case "formula":
        return formula(token);
      case "paragraph":
        return html`<p dir="auto">${all(token.tokens)}</p>`;
      case "heading":
        return html`<h3>${all(token.tokens)}</h3>`;
      case "blockquote":
        return html`<blockquote>${all(token.tokens)}</blockquote>`;
      case "list": {
        const items = token.items.map((item) => html`<li>${all(item.tokens)}</li>`);
        return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
      }
      case "table":
        return html`<table><thead><tr>${token.header.map(cell)}</tr></thead>
          <tbody>${token.rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody></table>`;
      case "strong":
        return html`<strong>${all(token.tokens)}</strong>`;
      case "em":
        return html`<em>${all(token.tokens)}</em>`;
      case "del":
        return html`<s>${all(token.tokens)}</s>`;
      case "code":
        return html`<pre>${token.text}</pre>`;
      case "codespan":
        return html`<code>${token.text}</code>`;
      case "link":
        return /^https?:/i.test(token.href)
          ? html`<a href=${token.href} target="_blank" rel="noreferrer">${all(token.tokens)}</a>`
          : token.raw;
      case "br":
        return html`<br />`;
      case "text":
        return token.tokens ? all(token.tokens) : plain(token.text);
      case "escape":
        return token.text;
      case "space":
        return undefined;
      default:
        return token.raw;
    }
  }
  return all(tokensOf(source));
}

function formula({ raw, text, isDisplay }: Formula): Content {
  const holder = document.createElement("span");
  try {
    temml.render(text, holder, { displayMode: isDisplay, throwOnError: true });
    return html`${holder}`;
  } catch (error) {
    return html`<code class="alarm" title=${(error as Error).message}>${raw}</code>`;
  }
}
