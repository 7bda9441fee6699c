import { svg } from "lit";
import { percent } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { type Box, path, plot } from "../../ui/plot.ts";
import { labelled } from "../../ui/points.ts";
import type { Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { fitted } from "../shared/charts.ts";
import { STANDARDISING } from "./cosines.ts";
import { useLayer } from "./matrices.ts";
import type { OneReader } from "./one-reader.ts";
import { type Desk, markedUse, type Shown } from "./studies.ts";

export function paths({ context }: Desk, shown: Shown | undefined, reader: OneReader): Screen {
  const [layer, control] = useLayer(context, shown);
  const places = shown?.places ?? [];
  const rows = () => [
    ["layer", "sentence", "across", "up"],
    ...places.flatMap((each, at) => each.map((place, sentence) => [at, shown?.labels[sentence], ...place])),
  ];
  const draw = (box: Box) => {
    const [x, y] = fitted(places.flat(), box, 2, 0.12);
    const trails =
      places[0]?.map((_, at) =>
        places.slice(0, layer + 1).map((each): [number, number] => [x(each[at]?.[0] ?? 0), y(each[at]?.[1] ?? 0)]),
      ) ?? [];
    const dot = ([cx, cy]: [number, number]) => svg`<circle class="weak" cx=${cx} cy=${cy} r=${0.16 * box.em} />`;
    return [
      trails.map((trail) => svg`<path class="trail" d=${path(trail)} />${trail.map(dot)}`),
      labelled(
        trails.map((trail, at) => ({
          x: trail.at(-1)?.[0] ?? 0,
          y: trail.at(-1)?.[1] ?? 0,
          name: `${shown?.word} ${shown?.labels[at]}`,
        })),
        box,
      ),
    ];
  };
  const reason =
    "Each layer is drawn by the first two principal components of its own vectors, turned to match the next layer’s.";
  const kept = shown && why(percent(shown.varianceShown[layer] ?? 1), reason);
  const crowding = html`In GPT’s last layer they all ${why("crowd together", STANDARDISING)} again.`;
  const picture = plot("Each occurrence’s path through the layers", draw, rows);
  return {
    question: "How does one word become several?",
    sentence: "Every occurrence starts at the same point. Each layer moves it by what it finds in its sentence.",
    controls: [control],
    main:
      shown &&
      html`${picture}<p class="legend"><span>A dot for each layer.
        The picture keeps ${kept} of the differences at this one.
        ${reader === "gpt" && crowding}</span></p>`,
    explain: shown?.occurrences.map((each, at) => html`<p><b>${shown.labels[at]}</b> ${markedUse(shown, each)}</p>`),
    tryThis: "Add a sentence that could be read either way. Where does it go?",
  };
}
