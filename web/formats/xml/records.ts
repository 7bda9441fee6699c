// XML that is a list of records, as from a feed, a database or a data frame, is rows and columns.
import { type Element, elementsIn, hasOwnText, textOf } from "../markup/tree.ts";

/** Elements that have less than this in common are not one kind of record. */
const LEAST_FILLED = 0.1;
/** What holds these is a chapter or a sentence, and not a record. */
const PARTS_OF_PROSE = /^(p|para|paragraph|l|line|s|w|sec|section|div|chapter|verse)$/i;

/** The children that share a name, at the first level where several do and they have nearly all of the text. */
function repeated(holder: Element): Element[] {
  for (let parent = holder; ; ) {
    const groups = new Map<string, Element[]>();
    for (const child of elementsIn(parent)) if (!groups.get(child.name)?.push(child)) groups.set(child.name, [child]);
    const [largest] = [...groups.values()].sort((a, b) => b.length - a.length);
    const [only] = largest ?? [];
    if (!largest || !only) return [];
    if (largest.length > 1) {
      const length = (elements: Element[]) => elements.reduce((sum, each) => sum + textOf(each).trim().length, 0);
      const others = elementsIn(parent).filter(({ name }) => name !== only.name);
      return length(others) <= length(largest) ? largest : [];
    }
    if (groups.size > 1) return [];
    parent = only;
  }
}

/** Gives nothing if the document is prose. */
export function rowsOf(root: Element, read: (element: Element) => string): string[][] | undefined {
  const records = repeated(root);
  const isProse = (record: Element) =>
    PARTS_OF_PROSE.test(record.name) ||
    elementsIn(record).some(({ name }) => PARTS_OF_PROSE.test(name)) ||
    (hasOwnText(record) && elementsIn(record).length > 0);
  if (records.length === 0 || records.some(isProse)) return undefined;
  const cellsOf = (record: Element) => {
    const cells = new Map(Object.entries(record.attributes).filter(([name]) => !name.startsWith("xmlns")));
    if (hasOwnText(record)) cells.set("text", textOf(record).trim());
    for (const field of elementsIn(record))
      cells.set(field.name, cells.has(field.name) ? `${cells.get(field.name)}\n${read(field)}` : read(field));
    return cells;
  };
  const rows = records.map(cellsOf);
  const headings = [...new Set(rows.flatMap((cells) => [...cells.keys()]))];
  const filled = rows.reduce((sum, cells) => sum + cells.size, 0);
  if (headings.length < 2 || filled < LEAST_FILLED * rows.length * headings.length) return undefined;
  return [headings, ...rows.map((cells) => headings.map((heading) => cells.get(heading) ?? ""))];
}
