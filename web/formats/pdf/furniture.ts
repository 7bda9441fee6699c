// Page numbers, running heads and footers: lines at a page's edge that other pages have too, digits aside.
import type { Line } from "./lines.ts";

const MOST_LINES = 6;
const PAGE_NUMBER = /^\W*0\W*$/;

const shapeOf = ({ text }: Line) => text.replace(/\d+/g, "0").replace(/\s+/g, "");
const keyOf = (line: Line) => `${Math.round(line.y / 4)} ${shapeOf(line)}`;

export function withoutFurniture(pages: Line[][]): Line[] {
  // From the top inwards, and from the bottom. The order of drawing says nothing about this.
  const edges = pages.map((lines) => {
    const downwards = lines.toSorted((a, b) => b.y - a.y);
    return [downwards.slice(0, MOST_LINES + 1), downwards.reverse().slice(0, MOST_LINES + 1)];
  });
  const keys = edges.map((both) => new Set(both.flat().map(keyOf)));
  const counts = new Map<string, number>();
  for (const key of keys.flatMap((onPage) => [...onPage])) counts.set(key, (counts.get(key) ?? 0) + 1);
  const repeats = (line: Line, page: number) => {
    const key = keyOf(line);
    // A chapter's own running head is on few of a book's pages, but they are close together.
    const isNear = [-2, -1, 1, 2].some((step) => keys[page + step]?.has(key));
    const count = counts.get(key) ?? 0;
    return count >= Math.max(2, Math.min(3, pages.length)) && (isNear || count > pages.length / 3);
  };
  const furniture = (edge: Line[], page: number): Line[] => {
    let count = edge[0] && PAGE_NUMBER.test(shapeOf(edge[0])) ? 1 : 0;
    for (const [at, line] of edge.entries()) {
      const next = edge[at + 1];
      if (!next || !(repeats(line, page) || (at === 0 && count > 0))) break;
      const isSetOff = Math.abs(line.y - next.y) > 1.7 * line.height;
      if (isSetOff || (at === 0 && (counts.get(keyOf(line)) ?? 0) > pages.length / 3)) count = at + 1;
    }
    return edge.slice(0, count);
  };
  return pages.flatMap((lines, page) => {
    const dropped = new Set(edges[page]?.flatMap((edge) => furniture(edge, page)));
    return lines.filter((line) => !dropped.has(line));
  });
}
