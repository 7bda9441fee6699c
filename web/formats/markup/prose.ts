// The running text of a tree, given the part that each element plays in its format.
import type { Element } from "./tree.ts";

/**
 * `word`, `line` and `paragraph` stand that far from their neighbours, and `verbatim` keeps its lines too.
 * `break` ends a line, `join` mends a word that a line's end cut, `footnote` moves to the end, and `holder` is only
 * its elements.
 */
export type Role =
  "unseen" | "inline" | "word" | "line" | "paragraph" | "verbatim" | "break" | "join" | "footnote" | "holder";

const GAPS = ["", " ", "\n", "\n\n"];
const [NONE, SPACE, LINE, PARAGRAPH] = [0, 1, 2, 3];
const GAP_AROUND: Partial<Record<Role, number>> = {
  word: SPACE,
  line: LINE,
  paragraph: PARAGRAPH,
  verbatim: PARAGRAPH,
};

/** From each role's elements, separated by spaces. */
export function rolesByName(table: Partial<Record<Role, string>>): Map<string, Role> {
  return new Map(
    Object.entries(table).flatMap(([role, names]) => names.split(/\s+/).map((name) => [name, role as Role] as const)),
  );
}

/** `2` in `theory²` is no part of the word, as `st` in `1ˢᵗ` is. */
export function superscriptRole({ children: [first = ""] }: Element): Role {
  const text = typeof first === "string" ? first : first.children[0];
  return typeof text === "string" && /^\p{L}/u.test(text) ? "inline" : "word";
}

export function proseOf(root: Element, roleOf: (element: Element, parent: Element) => Role): string {
  const parts: string[] = [];
  const footnotes: Element[] = [];
  let gap = NONE;
  let isJoining = false;
  let isVerbatim = false;
  const widen = (least = NONE) => {
    gap = Math.max(gap, least);
  };
  const write = (text: string) => {
    if (parts.length > 0 && !(isJoining && gap === SPACE)) parts.push(GAPS[gap] ?? "");
    parts.push(text);
    [gap, isJoining] = [NONE, false];
  };
  const flow = (raw: string) => {
    const text = raw.replace(/[ \t\r\n\f]{2,}|[\t\r\n\f]/g, " ");
    const [start, end] = [Number(text.startsWith(" ")), text.length - Number(text.endsWith(" "))];
    if (start > 0) widen(SPACE);
    if (start < end) write(text.slice(start, end));
    if (end < text.length) widen(SPACE);
  };
  const visit = (element: Element, role: Role) => {
    widen(GAP_AROUND[role]);
    if (role === "break") widen(gap < LINE ? LINE : PARAGRAPH);
    if (role === "join" && parts.length > 0) {
      parts.push((parts.pop() ?? "").replace(/[-‐¬\u00ad]$/, ""));
      isJoining = true;
    }
    if (role === "footnote") footnotes.push(element);
    else if (role !== "unseen") {
      const wasVerbatim = isVerbatim;
      isVerbatim ||= role === "verbatim";
      for (const child of element.children) {
        if (typeof child !== "string") visit(child, roleOf(child, element));
        else if (isVerbatim) write(child);
        else if (role !== "holder") flow(child);
      }
      isVerbatim = wasVerbatim;
    }
    widen(GAP_AROUND[role]);
  };
  visit(root, "inline");
  for (const footnote of footnotes) visit(footnote, "paragraph");
  return parts.join("");
}
