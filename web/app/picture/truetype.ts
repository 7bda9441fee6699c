// Outlines as a TrueType font, with only the tables that a PDF needs.
import { type Glyph, UNITS_PER_EM } from "./outlines.ts";

/** A table is a list of 16-bit numbers. */
type Table = number[];

const long = (value: number) => [value >>> 16, value & 0xffff];
const zeros = (count: number) => Array<number>(count).fill(0);
const padded = (table: Table) => [...table, ...zeros(table.length % 2)];
const checksum = (table: Table) =>
  table.reduce((sum, half, at) => (sum + ((half << (at % 2 ? 0 : 16)) >>> 0)) >>> 0, 0);
/** Two bytes of flags, each for a point that is on the curve. */
const ON_CURVE = 0x0101;

/** Left, bottom, right and top. */
export function boundsOf(glyphs: Glyph[]): [number, number, number, number] {
  const points = glyphs.flatMap(({ contours }) => contours.flat());
  const extreme = (axis: 0 | 1, pick: (a: number, b: number) => number) =>
    points.reduce((best, point) => pick(best, point[axis]), points[0]?.[axis] ?? 0);
  return [extreme(0, Math.min), extreme(1, Math.min), extreme(0, Math.max), extreme(1, Math.max)];
}

function outlineOf(glyph: Glyph): Table {
  if (glyph.contours.length === 0) return [];
  // An even number of points keeps the flags to whole 16-bit numbers.
  const contours = glyph.contours.map((loop) => (loop.length % 2 ? [...loop, ...loop.slice(0, 1)] : loop));
  const points = contours.flat();
  const ends = contours.map((_, at) => contours.slice(0, at + 1).flat().length - 1);
  const steps = (axis: 0 | 1) => points.map((point, at) => point[axis] - (points[at - 1]?.[axis] ?? 0));
  const flags = Array<number>(points.length / 2).fill(ON_CURVE);
  return padded([contours.length, ...boundsOf([glyph]), ...ends, 0, ...flags, ...steps(0), ...steps(1)]);
}

function tablesOf(glyphs: Glyph[]): Record<string, Table> {
  const outlines = glyphs.map(outlineOf);
  const bounds = boundsOf(glyphs);
  const [left, bottom, right, top] = bounds;
  const most = (measure: (glyph: Glyph) => number) => Math.max(...glyphs.map(measure));
  const mostPoints = most(({ contours }) => contours.flat().length + contours.length);
  let offset = 0;
  const starts = [...outlines, []].flatMap(({ length }) => {
    offset += 2 * length;
    return long(offset - 2 * length);
  });
  return {
    glyf: outlines.flat(),
    head: [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, UNITS_PER_EM, ...zeros(8), ...bounds, 0, 8, 2, 1, 0],
    hhea: [1, 0, top, bottom, 0, most(({ advance }) => advance), left, 0, right, 1, ...zeros(7), glyphs.length],
    hmtx: glyphs.flatMap((glyph) => [glyph.advance, boundsOf([glyph])[0]]),
    loca: starts,
    maxp: [1, 0, glyphs.length, mostPoints, most(({ contours }) => contours.length), 0, 0, 1, ...zeros(8)],
  };
}

/** The first glyph is the one for missing letters. */
export function trueTypeOf(glyphs: Glyph[]): Uint8Array<ArrayBuffer> {
  const tables = Object.entries(tablesOf(glyphs));
  let offset = 12 + 16 * tables.length;
  const directory = tables.flatMap(([name, table]) => {
    const tag = [0, 2].map((at) => (name.charCodeAt(at) << 8) + name.charCodeAt(at + 1));
    const entry = [...tag, ...long(checksum(table)), ...long(offset), ...long(2 * table.length)];
    offset += 2 * padded(table).length;
    return entry;
  });
  const header = [1, 0, tables.length, 64, 2, 16 * tables.length - 64];
  const all = [header, directory, ...tables.map(([, table]) => padded(table))].flat();
  const file = new DataView(new ArrayBuffer(2 * all.length));
  for (const [at, half] of all.entries()) file.setUint16(2 * at, half);
  return new Uint8Array(file.buffer);
}
