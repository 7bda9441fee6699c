let segmenter: Intl.Segmenter | undefined;
const utf8 = new TextEncoder();
/** Segmenting takes time that grows faster than the length, so a run without punctuation is cut up. */
const STRETCH = /.{1,2000}/gsu;

const saved = new Map<string, number[]>();

/** Splits a run as the browser that saved it did, provided that the lengths do cut it into whole characters. */
export function keepBoundaries(run: string, lengths: number[]): void {
  const bytes = utf8.encode(run);
  let end = 0;
  const startsCharacter = (length: number) => {
    end += length;
    return Number.isInteger(length) && length > 0 && ((bytes[end] ?? 0) & 0xc0) !== 0x80;
  };
  if (lengths.every(startsCharacter) && end === bytes.length) saved.set(run, lengths);
}

/** The length in UTF-8 bytes of each word in a run of a script that has no spaces. */
export function wordLengths(run: string): number[] {
  const known = saved.get(run);
  if (known) return known;
  // A fixed locale, so that the result does not depend on the reader's language.
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  const lengths: number[] = [];
  for (const [stretch] of run.matchAll(STRETCH)) {
    for (const { segment } of segmenter.segment(stretch)) lengths.push(utf8.encode(segment).length);
  }
  return lengths;
}
