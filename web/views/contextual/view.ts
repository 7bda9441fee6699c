import { thisPage } from "../../engine/data.ts";
import type { Study } from "../../engine/encoder/encoder.ts";
import type { TesguinoError } from "../../engine/errors.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { addBox, linesOf, textBox } from "../shared/inputs.ts";
import { DOWNLOADS } from "./download.ts";
import { type manifest, STATE } from "./manifest.ts";
import { cut, similarity } from "./matrices.ts";
import { forgetModel, loadModel, type Origin } from "./model.ts";
import { paths } from "./paths.ts";
import { influence, type Shown, vectors } from "./sentences.ts";
import own from "./view.css?inline";

export const styles = further + own;

const TABS = { vectors, similarity, map: paths, words: influence, cut };
const MOST_SENTENCES = 10;
/** The first two are the lecture's. The third begins as the second does. */
const SENTENCES = `He lost all of his money when the bank failed.
He stood on the bank of Amstel river and thought about his future.
He stood on the bank steps, waiting to ask for a loan.
A heron waited on the bank, watching for fish.`;

interface Kept {
  key: string;
  name: string;
  study: Study;
}

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const { summary, source } = context;
  const [{ word, sentences: typed }, update] = context.state(STATE);
  const all = linesOf(typed ?? (word === "bank" ? SENTENCES : ""));
  const sentences = all.slice(0, MOST_SENTENCES);
  const key = JSON.stringify([word, sentences]);
  const saved = source.saved?.kept?.contextual as Kept | undefined;
  const [{ origin, tries }, choose] = context.transient<{ origin: Origin; tries: number }>("origin", {
    origin: "stored",
    tries: 0,
  });
  // An offline file holds these sentences’ vectors, but not the transformer that any others would need.
  const isFixed = thisPage.isOfflineFile;
  const from = (origin: Origin) => choose({ origin, tries: tries + 1 });
  const model = context.wait("model", saved?.key === key || isFixed ? undefined : `${tries}`, (job) =>
    loadModel(origin, job),
  );
  const loaded = model.pending ? undefined : model.value;
  const studying = context.wait("study", loaded ? `${tries} ${key}` : undefined, async (job) => {
    return loaded && { key, name: loaded.name, study: await loaded.encoder.study(word, sentences, job) };
  });
  const kept = saved?.key === key ? saved : (studying.value ?? undefined);

  const write = (lines: string[]) => update({ word, sentences: lines.join("\n") });
  const found = context.attempt("uses", summary.text && { word, count: MOST_SENTENCES }).value ?? [];
  const next = found.map(([sentence]) => sentence.trim()).find((sentence) => !all.includes(sentence));
  const remove = (sentence: string) => write(all.filter((other) => other !== sentence));
  const shown: Shown | undefined = kept?.study.occurrences.length
    ? { ...kept.study, word, remove: isFixed ? undefined : remove }
    : undefined;
  const screen = TABS[tab](context, shown);
  const unused = sentences.filter(
    (sentence) => kept?.key === key && !kept.study.occurrences.some((each) => each.sentence === sentence),
  );
  const removeLast = all.length > 0 && (() => write(all.slice(0, -1)));
  const editing = html`${studying.error && failed(studying.error, context, removeLast)}
    ${kept && !shown && html`<p class="failure">Write two sentences that use “${word}” in different ways.</p>`}
    ${shown && unused.length > 0 && html`<p class="legend">Left out for lack of “${word}”: ${unused.join(" ")}</p>`}
    ${all.length > MOST_SENTENCES && html`<p class="legend">Only the first ${MOST_SENTENCES} sentences are used.</p>`}
    ${!isFixed && addBox(`Add a sentence with “${word}”`, (line) => write([...all, line]))}`;
  const forgetIt = () => forgetModel().then(() => from("stored"));
  const forget = html`<button class="link" @click=${forgetIt}>Remove the model from this browser</button>`;
  const wordBox = textBox("A word", word, (word) => update({ word: word || undefined }));
  const addNext = (sentence: string) =>
    html`<button class="button" @click=${() => write([...all, sentence])}>Add a sentence from the text</button>`;
  return {
    ...screen,
    remark: "",
    credit: kept && `Computed in this browser by ${kept.name}.`,
    kept: kept && { contextual: kept },
    controls: [
      !isFixed && {
        name: "query",
        content: html`<span class="field">Word ${wordBox}</span>`,
      },
      ...(screen.controls ?? []),
      next !== undefined &&
        !isFixed && {
          name: "sentences",
          content: addNext(next),
        },
    ],
    more: [Boolean(loaded) && { name: "model", content: forget }],
    main: kept || loaded ? [screen.main, editing] : offer(model.error, model.pending, from),
  };
}

function failed(error: TesguinoError, context: Context, undo: false | (() => void)): Content {
  const remedy =
    error.code === "too-large" && undo
      ? html`<button class="button" @click=${undo}>Remove the last sentence</button>`
      : html`<button class="button" @click=${context.retry}>Try again</button>`;
  return html`<div class="failure" role="alert"><p>${error.message}</p>${remedy}</div>`;
}

function offer(error: TesguinoError | undefined, isBusy: boolean, from: (origin: Origin) => void): Content {
  if (thisPage.isOfflineFile)
    return html`<p class="failure">This file was saved before the transformer had run.
      Run it in the playground, and save the file again.</p>`;
  const pick = (event: Event) => from([...((event.target as HTMLInputElement).files ?? [])]);
  const exact = html`<button class="button primary" ?disabled=${isBusy}
    @click=${() => from("exact")}>Download the model (${DOWNLOADS.exact.megabytes} MB)</button>`;
  const small = html`<button class="button" ?disabled=${isBusy}
    @click=${() => from("small")}>A rougher copy (${DOWNLOADS.small.megabytes} MB)</button>`;
  return html`<div class="failure">
    <p>This view runs a real transformer on your computer: MiniLM, a small relative of BERT.
    It comes from huggingface.co once, and is then kept in this browser. Your text is not sent.</p>
    ${error && html`<p class="alarm" role="alert">${error.message}</p>`}
    <div class="buttons">${exact}
    ${small}
      <label class="button file">Use a folder…<input type="file" webkitdirectory @change=${pick} /></label>
        </div></div>`;
}
