import { Source, type SourceSpec } from "../engine/source.ts";

/** A text box slows down past this many characters, so longer texts are shown but not edited. */
export const MOST_EDITABLE = 300_000;

/** Files as a source. They are read first, so that a bad one is refused before it replaces anything. */
export async function sourceOfFiles(files: File[]): Promise<SourceSpec> {
  const [only] = files.length === 1 ? files : [];
  const text = files.map((file) => ({ name: file.name, text: file }));
  const spec = only && /\.[ct]sv$/i.test(only.name) ? { table: only } : { text };
  const source = Source.from(spec);
  if (source.size <= MOST_EDITABLE) return source.asStrings();
  await source.decoded();
  return spec;
}
