// From chosen or dropped files to a source, by way of a preview wherever there is something to check or choose.

import { ask } from "../../engine/client.ts";
import { unpack } from "../../engine/intake/files.ts";
import { type Interpreted, interpreterOf, sourceOf } from "../../engine/intake/interpret.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { type HeldSpec, MOST_EDITABLE, Source } from "../../engine/source.ts";
import type { Named } from "../../formats/format.ts";
import { MOST_TABLE_BYTES } from "../../formats/rows/counts.ts";
import { areVectors, describeVectors } from "../../formats/vectors/recognise.ts";
import type { Options } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";
import { withoutPresentation } from "../../project/project.ts";
import { openSavedFile } from "../../project/saved-file.ts";
import { select } from "../../ui/controls.ts";
import { amount, nameOfFiles } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { converse, inDialog } from "../../ui/preview/dialog.ts";
import { type Cleaning, type Previewed, type Previewing, preview } from "../../ui/preview/preview.ts";
import { isFromGutenberg, startOf } from "../../ui/preview/results.ts";
import { bytesIn, quietLine, sizeOf } from "../../ui/preview/summary.ts";
import { gather } from "./gather.ts";
import { ownReader, type Picked } from "./picked.ts";

export interface Opened {
  source: HeldSpec;
  options?: Options;
  /** How the files were read. */
  line?: string;
  /** Opens the preview, to read them in another way. */
  change?(root: ParentNode, options: Options): Promise<Opened | undefined>;
}

/** Smaller files of vectors are read whole in a second or so. */
const LARGE_VECTOR_BYTES = 100_000_000;
const KINDS: Previewing["kinds"] = ["text", "documents", "counts", "vectors"];

async function savedWork([file, ...others]: Named[]): Promise<Project[] | undefined> {
  const endings = ownReader.open ? /\.(tesguino|html|json)$/i : /\.(tesguino|html)$/i;
  if (!file || others.length > 0 || !endings.test(file.name)) return undefined;
  const saved = await (ownReader.open ?? openSavedFile)(file.name, file.bytes);
  return saved?.map((project) => ({ ...project, options: withoutPresentation(project.options) }));
}

/** Reads the files again as they were chosen last. Only the files are held meanwhile, and not their rows. */
function changing(files: Named[], { choices, cleaning: first }: Omit<Previewed, "found">): Opened["change"] {
  return (root, options) =>
    inDialog(root, async (dialog, job) => {
      // These two may have been set on the page since.
      const isOn = (name: keyof Cleaning) => (options[name] ?? "false") !== "false";
      const offersDrop = first.dropBoilerplate !== undefined || isOn("dropBoilerplate");
      const cleaning = { phrases: isOn("phrases"), ...(offersDrop && { dropBoilerplate: isOn("dropBoilerplate") }) };
      const read = interpreterOf(files, { as: "source" });
      const start = { found: await read(choices, job), choices, cleaning };
      return opened(files, await preview(dialog, job, { read, kinds: KINDS, start }));
    });
}

async function opened(files: Named[], previewed: Previewed | undefined): Promise<Opened | undefined> {
  if (!previewed) return undefined;
  const { found, choices, cleaning } = previewed;
  const isCut = found.files?.some(({ name }, at) => name !== files[at]?.name);
  const source = Source.from({ ...sourceOf(found), ...(isCut && { name: nameOfFiles(files) }) });
  const flag = (isOn: boolean | undefined) => (isOn ? "true" : undefined);
  const isSmall = source.kind !== "vectors" && source.size <= MOST_EDITABLE;
  return {
    // Small texts become strings, so that they can be edited and put in links.
    source: isSmall ? await source.asStrings({ keepsName: source.kind === "text" }) : source.spec,
    options:
      found.files && cleaning.phrases !== undefined
        ? { dropBoilerplate: flag(cleaning.dropBoilerplate), phrases: flag(cleaning.phrases) }
        : {},
    line: quietLine(found),
    change: changing(files, { choices, cleaning }),
  };
}

function askHowMany(
  dialog: HTMLDialogElement,
  files: Named[],
  size: number,
): Promise<{ keepFirst?: number } | undefined> {
  let keep = "100000";
  const choices = [20_000, 50_000, 100_000, 200_000, 500_000].map((count): [string, string] => [
    `${count}`,
    `the first ${amount(count)} words`,
  ]);
  return converse(dialog, async (redraw, actions) => {
    const choose = (count: string) => {
      keep = count;
      redraw();
    };
    return html`<h2>Word vectors, ${sizeOf(size)}</h2><p><bdi>${files.map(({ name }) => name).join(", ")}</bdi></p>
      <p class="muted">Such files list the most frequent words first. Reading stops once there are enough.</p>
      ${select("Keep", [...choices, ["", "all of them"]], keep, choose)}
      ${actions({ keepFirst: Number(keep) || undefined })}`;
  });
}

/** These are streamed. Only a small one whose layout was a guess can be previewed. */
async function vectors(files: Named[], dialog: HTMLDialogElement): Promise<Opened | undefined> {
  const source = { vectors: files.map(({ name, bytes }) => ({ name, text: bytes })) };
  const size = files.reduce((sum, { bytes }) => sum + bytes.size, 0);
  const [only, second] = files;
  const { notes = [], readings = [] } = only && !second ? await describeVectors(only) : {};
  const line = only && [`“${only.name}” was read as word vectors.`, ...notes].join(" ");
  if (size > LARGE_VECTOR_BYTES)
    return askHowMany(dialog, files, size).then((choice) => choice && { source: { ...source, ...choice }, line });
  // A bad file is refused before it replaces anything.
  const trial = Source.from(source);
  await ask(trial, {}, "describe", {}).finally(() => trial.release());
  const isGuess = readings[0]?.columns && size <= MOST_TABLE_BYTES;
  return {
    source,
    line,
    change: isGuess ? changing(files, { choices: { kind: "vectors" }, cleaning: {} }) : undefined,
  };
}

/** Small plain texts and plain tables leave nothing to ask. */
function isPlain(found: Interpreted): boolean {
  const { kind, parts, problem, doubt, failures } = found;
  if (problem || doubt || failures.length > 0 || parts.some(({ decoding }) => decoding?.repaired)) return false;
  if (kind === "text") return parts.every(({ format }) => format === "text") && bytesIn(found) <= MOST_EDITABLE;
  return kind !== "documents" && parts.length === 1;
}

export function openFiles(picked: Picked[], root: ParentNode): Promise<Opened | Project[] | undefined> {
  return inDialog<Opened | Project[]>(root, async (dialog, job: JobOptions) => {
    const files = await gather(picked);
    const saved = await savedWork(files);
    if (saved) return saved;
    // A gzipped file of vectors is streamed, so that is looked for before anything is unpacked.
    if (await areVectors(files)) return vectors(files, dialog);
    const failures: string[] = [];
    const unpacked = await unpack(files, failures, job);
    if (await areVectors(unpacked)) return vectors(unpacked, dialog);
    const read = interpreterOf(unpacked, { as: "source" }, failures);
    const found = await read({}, job);
    if (found.problem && found.parts.length === 0) throw found.problem;
    const starts = await Promise.all(found.parts.map(({ text }) => startOf(text).then(isFromGutenberg)));
    const hasBoilerplate = starts.includes(true);
    if (isPlain(found) && !hasBoilerplate) return opened(unpacked, { found, choices: {}, cleaning: {} });
    const cleaning = { phrases: false, ...(hasBoilerplate && { dropBoilerplate: true }) };
    return opened(
      unpacked,
      await preview(dialog, job, { read, kinds: KINDS, start: { found, choices: {}, cleaning } }),
    );
  });
}
