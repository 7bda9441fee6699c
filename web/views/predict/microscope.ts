import { styleMap } from "lit/directives/style-map.js";
import type { CellFit, Fragment, OutputRow, StepDetail } from "../../generated/engine/engine.js";
import type { Settings } from "../../generated/tables.ts";
import type { Options } from "../../project/options.ts";
import { segmented, select } from "../../ui/controls.ts";
import { real } from "../../ui/format.ts";
import { heatStyle } from "../../ui/heat.ts";
import { html } from "../../ui/html.ts";
import { listing } from "../../ui/listing.ts";
import { tableRow } from "../../ui/table.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { contextWord, excerpt, type Role, target } from "../../ui/words.ts";
import { abilitiesOf } from "../shared/models.ts";
import { PICKED_NUMBER } from "../shared/picked.ts";
import { divergence } from "./loss.ts";
import { STATE } from "./manifest.ts";
import { network } from "./network.ts";
import { useExample } from "./nudge.ts";
import { isPlaying, usePlayer } from "./player.ts";
import { sentenceStep } from "./sentence-step.ts";
import { changedRows, movement, noise } from "./step-pictures.ts";
import { explainFit, explainOutput, signed } from "./step-working.ts";

const PICTURES = { vectors: movement, network, rows: changedRows, noise };

export function microscope(context: Context): Screen {
  const { settings } = context;
  const [state, update] = context.state(STATE);
  // Train starts at position 0, which names no step either.
  const clear = useExample(context, !state.steps);
  const telling = state.steps ? undefined : clear.example?.telling;
  const steps = state.steps || (telling?.step ?? clear.found?.otherwise);
  const asked = steps === undefined ? undefined : { step: Math.max(1, steps) };
  const found = context.use("inspect", asked, { keep: isPlaying(context) });
  const player = usePlayer(context, found?.status, { stepwise: true });
  const [wantedOutput = 0, chooseOutput] = context.field(PICKED_NUMBER);
  const [wantedHidden = telling?.input ?? 0, chooseHidden] = context.field(STATE.input);
  const frame = {
    question: "What does one step do?",
    sentence: "The model makes a guess, measures its error, and nudges a few rows to do better next time.",
    controls: [player.buttons, player.speed],
    tick: player.tick,
  };
  const step = found?.step;
  if (!step) return { ...frame, main: found && html`<p class="failure" role="alert">${found.status.stoppedEarly}</p>` };
  const pinned = state.steps ? undefined : ({ position: `${found.status.steps}` } as Options);
  if (step.own && "sentence" in step.own) {
    const screen = sentenceStep(context, step, step.own.sentence, player.readout);
    return { ...frame, ...screen, pinned, main: [divergence(found.status), screen?.main] };
  }

  const hidden = Math.min(wantedHidden, step.hidden.length - 1);
  const chosen = step.outputs[wantedOutput] ?? step.outputs[0];
  const { drawsNoise, predicts } = abilitiesOf(settings);
  const fit = step.own?.cellFit;
  const pictures: [keyof typeof PICTURES, string][] = [
    ["vectors", "Vectors"],
    ["network", "Network"],
    ["rows", "Rows"],
    ["noise", "Noise"],
  ];
  const offered = pictures.filter(
    ([id]) => (id !== "noise" || drawsNoise) && (id !== "network" || predicts !== "counts"),
  );
  const picture = offered.find(([id]) => id === state.picture)?.[0] ?? "vectors";
  const drawn = PICTURES[picture](step, settings, found.status.vocabulary);
  const names = step.used.map((position) => wordAt(step, position));
  const inputChoice =
    step.hidden.length > 1 &&
    select(
      "Input",
      names.map((name, at) => [String(at), name]),
      String(hidden),
      (at) => chooseHidden(Number(at)),
    );
  const numbers = fit ? fitTable(step, fit) : table(step, settings, hidden, chosen, chooseOutput);
  const pictureChoice = segmented("Picture", offered, picture, (picture) => update({ picture }));
  return {
    ...frame,
    pinned,
    main: html`${divergence(found.status)}<div class="step-head"><p class="sentence">${sentence(step)}</p>
      <span class="muted">${player.readout}</span></div>
      <div class="step-body">
        <div><h3>${task(step, settings, names, hidden)}</h3>${inputChoice}${numbers}</div>
        <div class="step-picture">${pictureChoice}${drawn}</div>
      </div>`,
    explain: fit ? explainFit(step, fit) : chosen && explainOutput(step, settings, hidden, chosen),
    tryThis: step.outputs.every(({ scores }) => scores[0] === 0)
      ? "Output vectors start at zero, so every guess is the same. Run an epoch, and look again."
      : settings.dimensions > 2
        ? "Under More, set 2 dimensions and a learning rate of 0.5. The picture is then the space itself."
        : "Before you step, say which way each vector will move.",
  };
}

function wordAt({ excerpt }: StepDetail, position: number): string {
  return excerpt.fragments.find((fragment) => fragment.position === position)?.word ?? "";
}

/** The window is underlined. Words inside it that the step cannot see are struck out. */
function sentence({ excerpt: { fragments, ...rest }, centre, window, used }: StepDetail): Content {
  const places = [centre, ...window].map((position) =>
    fragments.findIndex((fragment) => fragment.position === position),
  );
  const from = Math.min(...places);
  const to = Math.max(...places) + 1;
  const roleOf = ({ position }: Fragment): Role =>
    position === centre ? "target" : used.includes(position ?? -1) ? "context" : undefined;
  const plain = (part: Fragment[], cuts = {}) =>
    excerpt({ ...rest, cutBefore: false, cutAfter: false, ...cuts, fragments: part }, roleOf);
  const inside = (fragment: Fragment) => {
    const isSkipped =
      fragment.word !== undefined && fragment.position !== centre && !window.includes(fragment.position ?? -1);
    return isSkipped
      ? html`<s title="Skipped: too rare, a stop word, or dropped by subsampling">${fragment.text}</s>`
      : plain([fragment]);
  };
  const before = plain(fragments.slice(0, from), { cutBefore: rest.cutBefore });
  const after = plain(fragments.slice(to), { cutAfter: rest.cutAfter });
  return html`${before}<span class="window">${fragments.slice(from, to).map(inside)}</span>${after}`;
}

function task(step: StepDetail, settings: Settings, names: string[], hidden: number): Content {
  const centre = target(wordAt(step, step.centre));
  const { predicts, usesSoftmax } = abilitiesOf(settings);
  switch (predicts) {
    case "counts":
      return html`How often do ${target(step.inputs[0]?.label ?? "")} and
        ${contextWord(step.outputs[0]?.row.label ?? "")} meet?`;
    case "nextWord":
      return names.length > 0 ? "Which word comes next?" : "Which word starts a sentence?";
    case "centre":
      return usesSoftmax ? "Which word fills the gap?" : "Does this word fill the gap?";
    case "neighbours": {
      if (usesSoftmax) return html`Which words are near ${centre}?`;
      const input = settings.batch === "pair" || settings.subwords ? centre : contextWord(names[hidden] ?? "");
      return html`Is this a real neighbour of ${input}?`;
    }
  }
}

function table(
  step: StepDetail,
  settings: Settings,
  hidden: number,
  chosen: OutputRow | undefined,
  choose: (at: number) => void,
): Content {
  const softmax = abilitiesOf(settings).usesSoftmax;
  const centre = wordAt(step, step.centre);
  const row = (output: OutputRow, at: number) => {
    const prediction = output.predictions[hidden] ?? 0;
    const gradient = output.gradients[hidden] ?? 0;
    const { label } = output.row;
    const name =
      output.target === 0
        ? html`<bdi>${label}</bdi>${!softmax && html` <small class="muted">noise</small>`}`
        : label === centre
          ? target(label)
          : contextWord(label);
    const shade = styleMap(heatStyle(prediction, { largest: 1 }));
    return html`<tr class=${output === chosen ? "chosen" : ""} @click=${() => choose(at)}>
      <td><button aria-pressed=${output === chosen}>${name}</button></td><td>${real(output.scores[hidden])}</td>
      <td style=${shade}>${real(prediction, softmax ? 3 : 2)}</td><td>${output.target}</td>
      <td><strong>${signed(gradient / step.rate)}</strong></td>
    </tr>`;
  };
  const rest = 1 - step.outputs.reduce((sum, { predictions }) => sum + (predictions[0] ?? 0), 0);
  const restShare = why(real(rest, 3), "The probabilities of all words add up to 1.");
  const others = listing({
    head: ["word", "h · u", "softmax"],
    items: step.unlisted,
    first: 12,
    noun: "word",
    row: ([word, dot, chance]) => tableRow(html`<bdi>${word}</bdi>`, real(dot), real(chance, 3)),
  });
  const restRow = html`<tr class="muted">
    <td colspan="2">${why("all other words", others)}</td><td>${restShare}</td><td>0</td><td></td></tr>`;
  return html`<table class="numbers outputs">
    <thead><tr>
      <td></td><th title="The dot product">h · u</th><th>${softmax ? "softmax" : "σ(dot)"}</th>
      <th title="What the guess should have been">truth</th><th>error</th>
    </tr></thead>
    <tbody>${step.outputs.map(row)}
      ${softmax && rest > 1e-5 && restRow}
    </tbody>
  </table>`;
}

function fitTable({ used }: StepDetail, { count, dot, biases, difference }: CellFit): Content {
  const rows: [string, Content][] = [
    [
      "count",
      why(
        real(count),
        used.length > 0
          ? "Each meeting adds 1 divided by the distance between the two words."
          : "They never meet, so they get the small count for unseen pairs.",
      ),
    ],
    ["ln count", real(Math.log(count))],
    ["dot product", real(dot)],
    [
      "two biases",
      why(
        real(biases[0] + biases[1]),
        `${real(biases[0], 4)} for the word and ${real(biases[1], 4)} for the context. ` +
          `They soak up how frequent each is.`,
      ),
    ],
    ["estimate − ln count", html`<strong>${signed(difference)}</strong>`],
  ];
  return html`<table class="numbers outputs"><tbody>${rows.map((cells) => tableRow(...cells))}</tbody></table>`;
}
