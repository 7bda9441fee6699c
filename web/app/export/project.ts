// A widget's work as one container.
import type { Widget } from "../../embed/widget.ts";
import { ask } from "../../engine/client.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import { writeProject } from "../../project/container.ts";
import type { Options } from "../../project/options.ts";

/** A larger file of vectors is saved as what was read from it. */
export const MOST_VECTOR_BYTES = 100_000_000;

export async function contentOf(source: Source, job: JobOptions = {}): Promise<HeldSpec> {
  if (source.sampleId !== undefined) return { sample: source.sampleId };
  if (source.kind !== "vectors") return source.asStrings();
  if (source.size > MOST_VECTOR_BYTES) {
    const text = await ask(source, {}, "export", { format: "word2vec-binary" }, job);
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
  job: JobOptions,
  isWhole: boolean,
): Promise<Uint8Array<ArrayBuffer>> {
  const { source, trained } = widget.showing;
  const runs = isWhole ? [...(source.saved?.runs ?? []), ...(await Source.storedRuns(source))] : [];
  for (const settings of trained) runs.push(await ask(source, settings, "saveRun", {}, job));
  const distinct = [...new Map(runs.map((run) => [JSON.stringify(run.settings), run])).values()];
  // A text that cannot be read yet is still worth saving.
  const boundaries = widget.summary ? await ask(source, widget.summary.settings, "boundaries", {}, job) : [];
  const saved = { runs: distinct, boundaries, kept: { ...(isWhole && source.saved?.kept), ...widget.screen?.kept } };
  return writeProject({ source: { ...(await contentOf(source, job)), saved }, options });
}
