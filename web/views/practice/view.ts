import { keyed } from "lit/directives/keyed.js";
import type { Worksheet } from "../../generated/engine/engine.js";
import { clamp } from "../../project/fields.ts";
import { iconButton, select, setting } from "../../ui/controls.ts";
import { inputValue } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import type { Context, Screen } from "../../ui/view.ts";
import type { TabOf } from "../manifest.ts";
import further from "../shared/further.css?inline";
import { type Attempt, useAttempts } from "./attempts.ts";
import { check, isGiveaway } from "./check.ts";
import { type manifest, STATE } from "./manifest.ts";
import { print, sheet } from "./sheet.ts";
import own from "./view.css?inline";
import { question, tableOf, usesTable, working } from "./wording.ts";

export const styles = further + own;

/** Every sheet on some tables gives its cosine away. */
const MOST_DRAWS = 20;

export function render(context: Context, tab: TabOf<typeof manifest>): Screen {
  const [{ numbers }, update] = context.state(STATE);
  const isRandom = numbers === "random";
  const worksheet = context.use("worksheet", { isRandom });
  const from = select(
    "From",
    [
      ["own", context.source.kind === "table" ? "this table" : "this text"],
      ["random", "a random table"],
    ],
    numbers,
    (numbers) => update({ numbers }),
  );
  // Whoever drew a sheet is offered its key. No link carries that.
  const [drawnSeed, claim] = context.transient<number | undefined>("drawn", undefined);
  // The seed is passed over, and not its sheet changed, since a link must keep its exercises.
  const another = (tries: number, from = context): void =>
    from.run("newSeed", {}, (seed) => {
      const drawn = context.under({ seed });
      drawn.run("worksheet", { isRandom }, ({ exercises }) => {
        if (tries > 1 && exercises.some(isGiveaway)) return another(tries - 1, drawn);
        claim(seed);
        update({ exerciseNumber: undefined }, { seed });
      });
    });
  const hasKey = drawnSeed === context.settings.seed;
  const screen = tab === "try" ? oneByOne(context, worksheet) : whole(context, worksheet, tab === "key", hasKey);
  const substitution =
    worksheet?.isRandom && !isRandom ? " This source has no table that suits, so this one is random." : "";
  return {
    ...screen,
    question: "Can you work it out yourself?",
    sentence: `The same link always gives the same exercises.${substitution}`,
    controls: [
      ...(screen.controls ?? []),
      {
        name: "seed",
        content: html`<button class="button" @click=${() => another(MOST_DRAWS)}>New exercises</button>`,
      },
      { name: STATE.numbers.attribute, content: from },
    ],
    more: [setting(context, "seed")],
  };
}

type Part = Omit<Screen, "question" | "sentence">;

function whole(context: Context, worksheet: Worksheet | undefined, isKey: boolean, hasKey: boolean): Part {
  const content = worksheet && sheet(worksheet, context.settings.seed, isKey);
  const printButton = html`<button class="button primary" ?disabled=${!content}
    @click=${() => print(content)}>Print</button>`;
  const keyButton = html`<button class="button" @click=${() => context.set({ step: "key" })}>Key</button>`;
  return {
    controls: [
      {
        name: "print",
        content: printButton,
      },
      hasKey && !isKey && context.canFollow({ step: "key" }) && { name: "key", content: keyButton },
    ],
    main: html`<div class="scrolls paper" tabindex="0">${content}</div>`,
    tryThis: isKey
      ? "Keep this link for yourself. The link to the worksheet does not offer the key."
      : "Share the link with a class, and everyone gets this sheet. New exercises makes another, and offers you its key.",
  };
}

function oneByOne(context: Context, worksheet: Worksheet | undefined): Part {
  const { exercises = [], table } = worksheet ?? {};
  const [{ exerciseNumber }, update] = context.state(STATE);
  const at = clamp(exerciseNumber, 1, exercises.length) - 1;
  const exercise = exercises[at];
  const [attemptAt, remember] = useAttempts(context);
  const { typed = "", isShown = false } = attemptAt(exercise) ?? {};
  const keep = (attempt: Attempt) => remember(exercise, attempt);
  const verdict = exercise && typed ? check(typed, exercise) : undefined;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    keep({ typed: (event.target as HTMLFormElement).querySelector("input")?.value ?? "", isShown });
  };
  const solved = exercises.filter((each) => check(attemptAt(each)?.typed ?? "", each).isRight).length;
  const go = (exerciseNumber: number) => () => update({ exerciseNumber });
  const back = iconButton("back", "Back", go(at), { disabled: at === 0 });
  const next = iconButton("next", "Next", go(at + 2), { disabled: at + 1 >= exercises.length });
  const form = html`<form class="buttons" @submit=${submit}><input class="typed" type="text" autocomplete="off"
    aria-label="Your answer" placeholder="Your answer" .value=${typed}
    @change=${(event: Event) => keep({ typed: inputValue(event), isShown })} /><button
    class="button primary">Check</button></form>`;
  const message = verdict && `${verdict.isRight ? "✓" : "✗"} ${verdict.message}`;
  return {
    controls: [
      {
        name: "position",
        content: html`<span class="buttons">${back}${next}</span>`,
      },
    ],
    main:
      exercise &&
      table &&
      html`<p class="muted">Exercise ${at + 1} of ${exercises.length}; ${solved} right so far</p>
        <div class="exercise scrolls">${usesTable(exercise) && tableOf(table)}${question(exercise)}
        ${keyed(JSON.stringify(exercise), form)}
        <p class="verdict ${verdict?.isRight ? "context" : "alarm"}" role="status">${message}</p></div>`,
    explain:
      exercise &&
      (isShown || verdict?.isRight
        ? html`<h3>The working</h3>${working(exercise)}`
        : html`<p><button class="button" @click=${() => keep({ typed, isShown: true })}>Show the working</button></p>`),
    tryThis: "Work on paper, to two decimal places. A wrong answer often tells which slip was made.",
  };
}
