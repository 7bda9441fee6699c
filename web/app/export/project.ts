// A widget's work as one container.
import type { Widget } from "../../embed/widget.ts";
import { ask, type HeldSpec, loadPiece, type Options, Source, type Working } from "../../kit.ts";

export const projectPiece = () => loadPiece<typeof import("../../project/piece.ts")>("project");

/** A larger file of vectors is saved as what was read from it. */
export const MOST_VECTOR_BYTES = 100_000_000;

export async function contentOf(source: Source, working: Working = {}): Promise<HeldSpec> {
  if (source.sampleId !== undefined) return { sample: source.sampleId };
  if (source.kind !== "vectors") return source.asStrings();
  if (source.size > MOST_VECTOR_BYTES) {
    const text = await ask(source, {}, "export", { format: "word2vec-binary" }, working);
    return { vectors: [{ name: source.files[0]?.name ?? "vectors", text }] };
  }
  const read = async ({ name, text }: Source["files"][number]) => ({
    name,
    text: new Uint8Array(await new Blob([text]).arrayBuffer()),
  });
  return { vectors: await Promise.all(source.files.map(read)), keepFirst: source.keepFirst };
}

/** Finishes any training that the view shows. A whole project also has the text's other finished models. */
export async function container(
  widget: Widget,
  options: Options,
  working: Working,
  isWhole: boolean,
): Promise<Uint8Array<ArrayBuffer>> {
  const { source, trained } = widget.showing;
  const runs = isWhole ? [...(source.saved?.runs ?? []), ...(await Source.storedRuns(source))] : [];
  for (const settings of trained) runs.push(await ask(source, settings, "saveRun", {}, working));
  const distinct = [...new Map(runs.map((run) => [JSON.stringify(run.settings), run])).values()];
  // A text that cannot be read yet is still worth saving.
  const boundaries = widget.summary ? await ask(source, widget.summary.settings, "boundaries", {}, working) : [];
  const saved = { runs: distinct, boundaries, kept: { ...(isWhole && source.saved?.kept), ...widget.screen?.kept } };
  return (await projectPiece()).writeProject({ source: { ...(await contentOf(source, working)), saved }, options });
}
