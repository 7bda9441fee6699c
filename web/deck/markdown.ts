// Markdown with $formulas$. It is drawn from tokens, never as markup, so tags stay text and nothing is fetched.
import { Marked, type MarkedToken, Tokenizer, type Tokens } from "marked";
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
const FORMULA = /^\$\$([^$]+)\$\$(?: *\n)?|^\$(?!\s)((?:\\.|[^$\\\n])+?)(?<!\s)\$(?!\d)/;

/** Chinese, Japanese, Korean and Thai have emphasis with no space around it. */
const LETTER = String.raw`(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{scx=Thai}])[\p{L}\p{M}\p{N}]`;
const ENDS_A_FACTOR = new RegExp(String.raw`(?:${LETTER}|[)\]}|‖*^$])$`, "u");
const STARTS_A_FACTOR = new RegExp(`^(?:${LETTER}|[(|‖$])`, "u");

const upTo = (source: string, end: RegExp) => source.slice(0, source.match(end)?.index);
const usual = Tokenizer.prototype;

const parser = new Marked({
  breaks: true,
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer(source, earlier): Formula | undefined {
        const [raw, display, inline = ""] = source.match(FORMULA) ?? [];
        // A displayed formula has its own line already.
        if (display !== undefined && earlier.at(-1)?.type === "br") earlier.pop();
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
  tokenizer: {
    // No tag is recognised, so “<unk>” is a word like any other.
    html: () => undefined,
    tag: () => undefined,
    // A line is not made a heading by the next one, and does not join the list, quotation or table above it.
    lheading: () => undefined,
    list(source) {
      return usual.list.call(this, upTo(source, /(?<=\n)(?!(?:[-+*]|\d+[.)])(?:\s|$))\S/));
    },
    blockquote(source) {
      return usual.blockquote.call(this, upTo(source, /(?<=\n)(?! *>)/));
    },
    table(source) {
      return usual.table.call(this, upTo(source, /(?<=\n)(?!.*\|)/));
    },
    // Emphasis goes around whole words, so the stars of a*b*c multiply.
    emStrong(source, whole, previous) {
      const token = usual.emStrong.call(this, source, whole, previous);
      if (!token?.raw.startsWith("*")) return token;
      const [before, after] = [whole.slice(0, -source.length).slice(-2), source.slice(token.raw.length)];
      return ENDS_A_FACTOR.test(before) || STARTS_A_FACTOR.test(after) ? undefined : token;
    },
  },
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
