// Markdown as a flat list of blocks, which is all that an office program's text can hold.
import { type Token, tokensOf } from "../../deck/markdown.ts";

export interface Run {
  /** A line end in it is a break. */
  text: string;
  /** The text is LaTeX. */
  isFormula?: boolean;
  isBold?: boolean;
  isItalic?: boolean;
  isStruck?: boolean;
  isCode?: boolean;
  shift?: "sub" | "sup";
  href?: string;
}

export interface Paragraph {
  kind: "paragraph";
  runs: Run[];
  /** How many lists it is inside. */
  depth: number;
  /** On the first paragraph of a list's item. */
  marker?: "bullet" | number;
}

export type Block = Paragraph | { kind: "formula"; latex: string } | { kind: "table"; rows: Run[][][] };

type Look = Omit<Run, "text">;

export const paragraph = (text: string, look: Look = {}): Paragraph => ({
  kind: "paragraph",
  runs: [{ text, ...look }],
  depth: 0,
});

export const proseOf = (markdown = ""): Block[] => blocksOf(tokensOf(markdown), 0);

function runsOf(tokens: unknown[] = [], look: Look = {}): Run[] {
  return (tokens as Token[]).flatMap((token): Run[] => {
    switch (token.type) {
      case "formula":
        return [{ ...look, text: token.text, isFormula: true }];
      case "strong":
        return runsOf(token.tokens, { ...look, isBold: true });
      case "em":
        return runsOf(token.tokens, { ...look, isItalic: true });
      case "del":
        return runsOf(token.tokens, { ...look, isStruck: true });
      case "codespan":
        return [{ ...look, text: token.text, isCode: true }];
      case "link":
        return /^https?:/i.test(token.href)
          ? runsOf(token.tokens, { ...look, href: token.href })
          : [{ ...look, text: token.raw }];
      case "br":
        return [{ text: "\n" }];
      case "text":
      case "escape":
        return [{ ...look, text: token.text.replaceAll("\n", " ") }];
      default:
        return [{ ...look, text: token.raw }];
    }
  });
}

/** A displayed formula parts the text around it. */
function paragraphsOf(tokens: unknown[] = [], depth: number, look: Look = {}): Block[] {
  const blocks: Block[] = [];
  for (const token of tokens as Token[]) {
    const last = blocks.at(-1);
    const runs = runsOf([token], look);
    if (token.type === "formula" && token.isDisplay && depth === 0) blocks.push({ kind: "formula", latex: token.text });
    else if (last?.kind === "paragraph") last.runs.push(...runs);
    else if (token.raw.trim()) {
      const trimmed = runs.map((run, at) => (at === 0 ? { ...run, text: run.text.trimStart() } : run));
      blocks.push({ kind: "paragraph", runs: trimmed, depth });
    }
  }
  return blocks;
}

function blocksOf(tokens: unknown[], depth: number, look: Look = {}): Block[] {
  return (tokens as Token[]).flatMap((token): Block[] => {
    switch (token.type) {
      case "paragraph":
      case "text":
        return paragraphsOf(token.tokens ?? [token], depth, look);
      case "heading":
        return paragraphsOf(token.tokens, depth, { isBold: true });
      case "blockquote":
        return blocksOf(token.tokens, depth, { isItalic: true });
      case "list":
        return token.items.flatMap((item, at) => {
          const blocks = blocksOf(item.tokens, depth + 1, look);
          const [first] = blocks;
          const hasText = first?.kind === "paragraph" && first.marker === undefined;
          const marker = token.ordered ? Number(token.start) + at : "bullet";
          return [{ ...(hasText ? first : paragraph("")), depth: depth + 1, marker }, ...blocks.slice(Number(hasText))];
        });
      case "table": {
        const header = token.header.map((cell) => runsOf(cell.tokens, { isBold: true }));
        return [{ kind: "table", rows: [header, ...token.rows.map((row) => row.map((cell) => runsOf(cell.tokens)))] }];
      }
      case "code":
        return [{ ...paragraph(token.text, { isCode: true }), depth }];
      case "space":
        return [];
      default:
        return [{ ...paragraph(token.raw.trim()), depth }];
    }
  });
}

/** Every formula in them, as LaTeX. */
export function formulasIn(blocks: Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === "formula") return [block.latex];
    const runs = block.kind === "table" ? block.rows.flat(2) : block.runs;
    return runs.filter(({ isFormula }) => isFormula).map(({ text }) => text);
  });
}
