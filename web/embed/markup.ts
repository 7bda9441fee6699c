// Reads a widget's source from its markup, and checks the rest of what was written there.

import { SOURCE_KINDS, type SourceSpec } from "../engine/source.ts";
import { kebab } from "../project/text-form.ts";
import { BadOption, OPTION_NAMES } from "../views/options.ts";

export const SOURCE_ATTRIBUTES = [...SOURCE_KINDS, "shared"];
const KNOWN = [...SOURCE_ATTRIBUTES, ...OPTION_NAMES.map(kebab), "state", "fit", "look"];
/** Attributes that any element may have, and those that frameworks add. */
const FOREIGN = /^(class|part|slot|role|is|width|height|exportparts|item.*|on.*|data-.*|aria-.*|v-.*|_.*|.*:.*)$/;

/** The source that the attributes name, else the element's own text. A bare `table` reads that text as a table. */
export function sourceIn(element: HTMLElement): SourceSpec | undefined {
  const own = ownText(element);
  const named = SOURCE_KINDS.filter((kind) => element.hasAttribute(kind)).map((kind) => [
    kind,
    element.getAttribute(kind) || own,
  ]);
  if (named.length > 0) return Object.fromEntries(named);
  return own ? { text: own } : undefined;
}

/** Without the indentation of the page's markup. */
export function ownText(element: HTMLElement): string {
  const lines = (element.textContent ?? "").replace(/^\s*\n|\s+$/g, "").split("\n");
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least),
    Number.POSITIVE_INFINITY,
  );
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** A mistyped attribute would otherwise be ignored, and the slide would quietly show other numbers. */
export function checkAttributes(element: HTMLElement): void {
  for (const name of element.getAttributeNames().filter((name) => !KNOWN.includes(name) && !FOREIGN.test(name))) {
    const isStandard = Object.keys(HTMLElement.prototype)
      .concat("id")
      .some((property) => property.toLowerCase() === name);
    if (!isStandard && closestName(name)) throw unknownName(name, "attribute");
  }
}

export function unknownName(name: string, kind: string): BadOption {
  const closest = closestName(name);
  return new BadOption(name, `There is no ${kind} “${name}”.${closest ? ` Did you mean “${closest}”?` : ""}`);
}

function closestName(name: string): string | undefined {
  const letters = (word: string) => [...word].sort().join("");
  // Two letters swapped are one slip, though they are two edits.
  const slips = (known: string) => distance(name, known) - Number(letters(name) === letters(known));
  return KNOWN.filter((known) => slips(known) <= (name.length > 4 ? 2 : 1)).sort((a, b) => slips(a) - slips(b))[0];
}

/** The fewest single-letter edits from one to the other. */
function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (const [index, letter] of [...a].entries()) {
    const next = [index + 1];
    for (let at = 0; at < b.length; at++) {
      next.push(Math.min((row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1, (row[at] ?? 0) + Number(letter !== b[at])));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}
