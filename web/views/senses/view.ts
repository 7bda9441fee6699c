import { canLoad } from "../../engine/data.ts";
import { rangeInput, setting } from "../../ui/controls.ts";
import { html } from "../../ui/html.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { target } from "../../ui/words.ts";
import { useExplored } from "../shared/explored.ts";
import further from "../shared/further.css?inline";
import { textBox } from "../shared/inputs.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { wordPicker } from "../shared/settings.ts";
import { explainChoice, senseList } from "./explain.ts";
import { STATE } from "./manifest.ts";
import { senseMap } from "./map.ts";
import { BANK } from "./sample.ts";
import own from "./view.css?inline";

export const styles = further + own;

const MOST_USES = 1000;
/** A text with fewer words has too few uses of any of them. */
const ENOUGH_TEXT = 2000;

export function render(context: Context): Screen {
  const { options, summary } = context;
  const [{ senseCount: count, sentence }, update] = context.state(STATE);
  const isOwn = (summary.text?.tokens ?? 0) >= ENOUGH_TEXT;
  const explored = useExplored({ ...context, options: { space: "svd", ...options } });
  const word = isOwn ? context.word : "bank";
  const found = context.attempt("uses", isOwn ? { word, count: MOST_USES } : undefined);
  const uses = isOwn
    ? found.pending
      ? undefined
      : found.value
    : BANK.map((sentence): [string, string] => [sentence, ""]);
  const question = uses && { word, sentences: uses.map(([sentence]) => sentence), count };
  const asked = explored.context?.attempt("senses", question);
  const senses = explored.context?.use("senses", question) && !asked?.pending ? asked?.value : undefined;
  const choice = explored.context?.attempt(
    "chooseSense",
    question && sentence ? { senses: question, sentence } : undefined,
  );
  const [picked, pick] = context.field(PICKED_NUMBER);
  const openCorpus = () => {
    context.setSource({ sample: "state-of-the-union" });
    update({ sentence: undefined }, { word: "interest", using: undefined });
  };
  const provenance = isOwn ? "" : " They were written for this page, since the text is too short.";
  const sentenceBox = textBox(
    `Type a new sentence with “${word}”`,
    sentence,
    (typed) => update({ sentence: typed || undefined }),
    "wide",
  );
  return {
    ...explored.screen,
    remark: isOwn ? undefined : "",
    question: html`Does ${target(word)} have several meanings?`,
    sentence:
      "Each use gets a vector of its own: the sum of the words around it. Uses that fall together make a sense.",
    controls: [
      isOwn
        ? wordPicker(context)
        : canLoad("state-of-the-union") && {
            name: "word",
            content: html`<button class="button" @click=${openCorpus}>Try any word of a corpus</button>`,
          },
      {
        name: STATE.senseCount.attribute,
        content: rangeInput("Senses", count, { min: 2, max: 6 }, (senseCount) => update({ senseCount })),
      },
      explored.control,
    ],
    more: [...(explored.screen.more ?? []), setting(context, "seed")],
    main: html`${senses && uses && senseMap(senses, uses, picked, pick, provenance)}
      ${sentenceBox}`,
    explain: senses &&
      uses && [
        choice?.error && html`<p class="alarm" role="alert">${choice.error.message}</p>`,
        choice?.value && explainChoice(choice.value),
        senseList(senses, uses, word, picked),
      ],
    tryThis: "Ask for one more sense. Any word splits: is the new group a meaning, or only a topic?",
  };
}
