// A widget's work as one container.

import type { Widget } from "../../embed/widget.ts";
import { ask } from "../../engine/client.ts";
import type { JobOptions, Saved } from "../../engine/protocol.ts";
import { type HeldSpec, Source } from "../../engine/source.ts";
import { writeCollection, writeProject } from "../../project/container.ts";
import type { Project } from "../../project/project.ts";
import { withoutPresentation } from "../../project/project.ts";
import { type Carried, resolvedOptions, type Shown } from "../carried.ts";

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

const finishedRuns = async (source: Source) => [...(source.saved?.runs ?? []), ...(await Source.storedRuns(source))];

export async function written(project: Project, saved: Saved, job: JobOptions): Promise<Uint8Array<ArrayBuffer>> {
  const runs = [...new Map(saved.runs.map((run) => [JSON.stringify(run.settings), run])).values()];
  const source = Source.from(project.source);
  const content = await contentOf(source, job).finally(() => source.release());
  return writeProject({ ...project, source: { ...content, saved: { ...saved, runs } } });
}

/** Finishes any training that the view shows, so that whoever opens the file need not. */
export async function resultsOn(widget: Shown, job: JobOptions): Promise<Saved> {
  const { source, trained } = widget.showing;
  const runs: Saved["runs"] = [];
  for (const settings of trained) runs.push(await ask(source, settings, "saveRun", {}, job));
  // A text that cannot be read yet is still worth saving.
  const boundaries = widget.summary ? await ask(source, widget.summary.settings, "boundaries", {}, job) : [];
  return { runs, boundaries, kept: widget.screen?.kept };
}

/** Only what a slide needs. */
export async function viewFile(
  slide: Shown,
  { sentence: _, ...carried }: Carried,
  job: JobOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const results = await resultsOn(slide, job);
  const isSameSource = carried.source.sample === slide.project.source.sample;
  return written(carried, isSameSource ? results : { runs: [], boundaries: [], kept: results.kept }, job);
}

/** The whole of the open project, with every model that has been finished on its text. */
export async function projectFile(widget: Widget, job: JobOptions): Promise<Uint8Array<ArrayBuffer>> {
  const { source } = widget.showing;
  const { runs, boundaries, kept } = await resultsOn(widget, job);
  const options = withoutPresentation(resolvedOptions(widget));
  const saved = {
    runs: [...(await finishedRuns(source)), ...runs],
    boundaries,
    kept: { ...source.saved?.kept, ...kept },
  };
  return written({ ...widget.project, options }, saved, job);
}

export async function collectionFile(projects: Project[], job: JobOptions): Promise<Blob> {
  const files: Uint8Array[] = [];
  for (const project of projects) {
    const runs = await finishedRuns(Source.from(project.source));
    files.push(await written(project, { boundaries: [], ...project.source.saved, runs }, job));
  }
  return new Blob([writeCollection(files)]);
}
