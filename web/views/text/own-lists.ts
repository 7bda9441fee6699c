// What happens when a stop list or a list of lemmas is opened. It loads on demand.
import { asTesguinoError } from "../../engine/errors.ts";
import { asSetting, howRead, readLemmas, readStopList } from "../../engine/intake/word-lists.ts";
import { html } from "../../ui/html.ts";
import type { Content, Context } from "../../ui/view.ts";

/** The list goes with every question and into every link, so of a longer one only what the text uses is kept. */
const MOST_WHOLE = 2000;

type Say = (remark: Content) => void;

async function openLemmas(context: Context, file: File, say: Say, column?: number): Promise<void> {
  const list = await readLemmas(file, column);
  const { guessed } = list;
  const swap =
    guessed !== undefined &&
    html`<button class="link" @click=${() => openLemmas(context, file, say, 1 - guessed)}>Swap its columns</button>`;
  const take = (lemmas: string[], remark = "") => {
    context.set({ lemmas: lemmas.length > 0 ? lemmas : undefined });
    say(html`${howRead(list)} ${remark} ${swap}`);
  };
  if ([...list.forms.values()].flat().length <= MOST_WHOLE) return take(asSetting(list));
  const unfiltered = context.under({
    minCount: 1,
    stopWords: "none",
    stem: false,
    lemmas: "none",
    keepDocuments: [],
    keepGroups: [],
  });
  unfiltered.run("vocabulary", {}, (words) => {
    const fold = (word: string) => word.normalize("NFKC").toLowerCase().replaceAll("’", "'");
    const used = new Set(words.map(({ word }) => fold(word)));
    const lemmas = asSetting(list, (form) => used.has(fold(form)));
    take(lemmas, lemmas.length > 0 ? "Only the forms in this text are kept." : "None of its forms is in this text.");
  });
}

export async function openList(context: Context, name: "stopWords" | "lemmas", file: File, say: Say): Promise<void> {
  try {
    say(undefined);
    if (name === "lemmas") await openLemmas(context, file, say);
    else context.set({ stopWords: await readStopList(file) });
  } catch (error) {
    say(html`<span class="alarm">${asTesguinoError(error).message}</span>`);
  }
}
