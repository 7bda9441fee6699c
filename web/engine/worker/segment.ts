let segmenter: Intl.Segmenter | undefined;
const utf8 = new TextEncoder();
/** Segmenting takes time that grows faster than the length, so a run without punctuation is cut up. */
const STRETCH = /.{1,2000}/gsu;

/** The length in UTF-8 bytes of each word in a run of a script that has no spaces. */
export function wordLengths(run: string): number[] {
  // A fixed locale, so that the result does not depend on the reader's language.
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  const lengths: number[] = [];
  for (const [stretch] of run.matchAll(STRETCH)) {
    for (const { segment } of segmenter.segment(stretch)) lengths.push(utf8.encode(segment).length);
  }
  return lengths;
}
