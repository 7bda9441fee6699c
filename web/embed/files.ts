import { loadPiece } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { type HeldSpec, Source } from "../engine/source.ts";

/** A text box slows down past this many characters, so longer texts are shown but not edited. */
export const MOST_EDITABLE = 300_000;

/** Files as a source. They are read first, so that a bad one is refused before it replaces anything. */
export async function openFiles(files: File[]): Promise<{ source: HeldSpec; options?: Options }> {
  const [only] = files.length === 1 ? files : [];
  if (only && /\.(tesguino|html)$/i.test(only.name)) {
    const { openSavedFile } = await loadPiece<typeof import("../project/piece.ts")>("project");
    const { source, options } = await openSavedFile(only);
    return {
      source,
      options: { ...options, panels: undefined, controls: undefined, sequence: undefined, step: options.step },
    };
  }
  const text = files.map((file) => ({ name: file.name, text: file }));
  const spec = only && /\.[ct]sv$/i.test(only.name) ? { table: only } : { text };
  const source = Source.from(spec);
  if (source.size <= MOST_EDITABLE) return { source: await source.asStrings() };
  await source.decoded();
  return { source: spec };
}
