// From chosen or dropped files to a source, by way of a preview wherever there is something to check or choose.

import { render } from "lit";
import { ask } from "../../engine/client.ts";
import { TesguinoError } from "../../engine/errors.ts";
import { asString } from "../../engine/intake/decode.ts";
import { documentsOf, holdsCounts } from "../../engine/intake/documents.ts";
import { readFiles, unpack } from "../../engine/intake/files.ts";
import type { Progress } from "../../engine/protocol.ts";
import { type HeldSpec, MOST_EDITABLE, Source } from "../../engine/source.ts";
import type { Named } from "../../formats/format.ts";
import { areVectors } from "../../formats/vectors/recognise.ts";
import type { Options } from "../../project/options.ts";
import type { Project } from "../../project/project.ts";
import { withoutPresentation } from "../../project/project.ts";
import { openSavedFile } from "../../project/saved-file.ts";
import { html } from "../../ui/html.ts";
import css from "./dialog.css?inline";
import { askAboutText, askAboutVectors, isFromGutenberg } from "./dialog.ts";
import { gather } from "./gather.ts";
import { ownReader, type Picked } from "./picked.ts";

export interface Opened {
  source: HeldSpec;
  options?: Options;
}

const SHOW_AFTER_MS = 300;
/** Smaller files of vectors are read whole in a second or so. */
const LARGE_VECTOR_BYTES = 100_000_000;

/** Small texts become strings, so that they can be edited and put in links. */
async function editable(opened: Opened | undefined): Promise<Opened | undefined> {
  const source = opened && Source.from(opened.source);
  return source && source.kind !== "vectors" && source.size <= MOST_EDITABLE
    ? { ...opened, source: await source.asStrings({ keepsName: source.kind === "text" }) }
    : opened;
}

async function savedWork([file, ...others]: Named[]): Promise<Project[] | undefined> {
  const endings = ownReader.open ? /\.(tesguino|html|json)$/i : /\.(tesguino|html)$/i;
  if (!file || others.length > 0 || !endings.test(file.name)) return undefined;
  const saved = await (ownReader.open ?? openSavedFile)(file.name, file.bytes);
  return saved?.map((project) => ({ ...project, options: withoutPresentation(project.options) }));
}

async function vectors(files: Named[], dialog: HTMLDialogElement): Promise<Opened | undefined> {
  const source = { vectors: files.map(({ name, bytes }) => ({ name, text: bytes })) };
  const size = files.reduce((sum, { bytes }) => sum + bytes.size, 0);
  if (size > LARGE_VECTOR_BYTES)
    return askAboutVectors(dialog, files, size).then((choice) => choice && { source: { ...source, ...choice } });
  // A bad file is refused before it replaces anything.
  const trial = Source.from(source);
  await ask(trial, {}, "describe", {}).finally(() => trial.release());
  return { source };
}

async function read(
  picked: Picked[],
  dialog: HTMLDialogElement,
  signal: AbortSignal,
): Promise<Opened | Project[] | undefined> {
  const onProgress = ({ done, total }: Progress) =>
    Object.assign(dialog.querySelector("progress") ?? {}, { max: total, value: done });
  const files = await gather(picked);
  const reading = { signal, onProgress };
  const failures: string[] = [];
  const saved = await savedWork(files);
  if (saved) return saved;
  // A gzipped file of vectors is streamed, so that is looked for before anything is unpacked.
  if (await areVectors(files)) return vectors(files, dialog);
  const unpacked = await unpack(files, failures, reading);
  if (await areVectors(unpacked)) return vectors(unpacked, dialog);
  const intake = await readFiles(unpacked, reading);
  intake.failures.unshift(...failures);
  const { parts } = intake;
  const [first] = parts;
  if (!first)
    throw new TesguinoError("unreadable-file", intake.failures.slice(0, 3).join(" ") || "There are no files there.");
  if (parts.length === 1 && first.format === "csv" && holdsCounts(first)) return { source: { table: first.text } };
  const hasBoilerplate = (
    await Promise.all(parts.map(async ({ text }) => isFromGutenberg(await asString(text.slice(0, 40_000)))))
  ).includes(true);
  const isPlain = parts.every(({ format }) => format === "text") && intake.failures.length === 0 && !hasBoilerplate;
  if (isPlain && parts.reduce((sum, { text }) => sum + text.size, 0) <= MOST_EDITABLE)
    return { source: { text: documentsOf(intake).files } };
  return askAboutText(dialog, intake, hasBoilerplate);
}

export async function openFiles(picked: Picked[], root: ParentNode): Promise<Opened | Project[] | undefined> {
  const holder = root.appendChild(document.createElement("div"));
  const closing = new AbortController();
  render(
    html`<style>${css}</style><dialog class="frame intake" aria-label="Open files" @close=${() => closing.abort()}></dialog>`,
    holder,
  );
  const dialog = holder.querySelector("dialog") as HTMLDialogElement;
  const cancel = html`<button class="button" @click=${() => dialog.close()}>Cancel</button>`;
  render(
    html`<h2>Reading the files</h2><progress aria-label="Reading"></progress><div class="buttons">${cancel}</div>`,
    dialog,
  );
  const slow = setTimeout(() => dialog.open || dialog.showModal(), SHOW_AFTER_MS);
  try {
    const found = await read(picked, dialog, closing.signal);
    const opened = Array.isArray(found) ? found : await editable(found);
    return closing.signal.aborted ? undefined : opened;
  } catch (error) {
    if (closing.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(slow);
    holder.remove();
  }
}
