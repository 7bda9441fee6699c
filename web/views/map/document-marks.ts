// The map of documents itself: a mark for each, labels where there is room, and a key.
import { svg } from "lit";
import type { DocumentMap, GroupList, Placed } from "../../generated/engine/engine.js";
import { amount } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { around, placeLabels, textWidth } from "../../ui/labels.ts";
import { type Box, plot, smallPrint } from "../../ui/plot.ts";
import { leader } from "../../ui/points.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content } from "../../ui/view.ts";
import { fitted, SHAPE_PATHS } from "../shared/charts.ts";
import { inOrder } from "../shared/groups.ts";

const SHAPES = SHAPE_PATHS.length;
const MOST_LABELLED = 60;
const LONGEST_LABEL = 28;

/**
 * The largest groups have filled shapes, and the next have hollow ones. The others share a small dot with the
 * documents in no group. Each keeps its mark when the map is limited to some of them.
 */
export function markedGroups({ groups }: GroupList): string[] {
  const names = groups.map(({ name }) => name);
  return [0, SHAPES].flatMap((first) => names.slice(first, first + SHAPES).sort(inOrder));
}

/** Without its folders and its ending. A long one loses its middle, since names often differ only at the end. */
export function labelOf(name: string, longest = LONGEST_LABEL): string {
  const letters = [...name.replace(/^.*\/(?=.*\.\w+(,|$))/, "").replace(/\.[a-z]\w{1,4}(?=,|$)/i, "")];
  if (letters.length > longest) letters.splice(longest - 10, letters.length - longest + 1, "…");
  return letters.join("");
}

/** `mark` is a place among the marked groups, or −1. */
function shape(mark: number, [x, y]: number[], size: number, select?: () => void, title = ""): unknown {
  const look = mark < SHAPES ? `sense-${mark}` : `hollow sense-${(mark + 2) % SHAPES}`;
  return svg`<path class="mark ${mark < 0 ? "plain" : look}" d=${SHAPE_PATHS[Math.max(0, mark) % SHAPES]}
    transform="translate(${x} ${y}) scale(${mark < 0 ? 0.65 * size : size})"
    @click=${select}><title>${title}</title></path>`;
}

export function picture(
  { documents }: DocumentMap,
  marked: string[],
  chosen: Placed | undefined,
  pick: (name: string) => void,
): Content {
  const near = chosen?.nearest.flatMap((other) => documents[other] ?? []) ?? [];
  const step = Math.ceil(documents.length / MOST_LABELLED);
  const needed = new Set(step === 1 ? documents : chosen && [chosen, ...near]);
  const named = new Set([...(chosen ? [chosen, ...near] : []), ...documents.filter((_, at) => at % step === 0)]);
  const draw = (box: Box) => {
    const [x, y] = fitted(
      documents.map(({ place }) => place),
      box,
      1,
    );
    const at = ({ place }: Placed): [number, number] => [x(place[0]), y(place[1])];
    const size = (documents.length > 300 ? 0.2 : step > 1 ? 0.28 : 0.36) * box.em;
    const em = smallPrint(box, 0.8);
    const anchors = [...named].map((document) => {
      const text = labelOf(document.name, (box.isPrinted ? 2 : 1) * LONGEST_LABEL);
      const [x, y] = at(document);
      return { document, text, x, y, width: textWidth(text, em) + size, isOptional: !needed.has(document) };
    });
    const lines = documents.map((each) => around(...at(each), 0.8 * size, 0.8 * size));
    const places = placeLabels(anchors, { ...box, em }, { lines });
    const labels = anchors.map(({ document, text, x, y, width, isOptional }, index) => {
      const place = places[index];
      if (!place) return svg`<g ?data-unlabelled=${!isOptional}></g>`;
      return svg`<g transform="translate(${x} ${y})">${leader(place, width, em)}
        <text class=${document === chosen ? "chosen" : ""} x=${place.dx} y=${place.dy} dy="0.35em"
          @click=${() => pick(document.name)}>${text}</text></g>`;
    });
    const ties = chosen && near.map((other) => svg`<path class="tie" d="M${at(chosen)}L${at(other)}" />`);
    const ring =
      chosen && svg`<circle class="ring" cx=${at(chosen)[0]} cy=${at(chosen)[1]} r=${size + 0.3 * box.em} />`;
    const marks = documents.map((each) =>
      shape(marked.indexOf(each.group), at(each), size, () => pick(each.name), each.name),
    );
    return svg`<g aria-hidden="true">${ties}${labels}${marks}${ring}</g>`;
  };
  const rows = () => [
    ["document", "group", "across", "up", "closest to"],
    ...documents.map(({ name, group, place, nearest: [first = 0] }) => [
      pickable(name, () => pick(name)),
      group || "none",
      ...place,
      documents[first]?.name,
    ]),
  ];
  return plot(
    `A map of the documents${marked.length > 0 ? ", each marked by its group" : ""}`,
    draw,
    rows,
    "documents",
  );
}

export function legend({ documents }: DocumentMap, marked: string[]): Content {
  const marks = documents.map(({ group }) => marked.indexOf(group));
  const others = documents.some(({ group }, at) => group !== "" && marks[at] === -1) ? "all others" : "no group";
  const entry = (name: string, mark: number) => {
    const count = marks.filter((own) => own === mark).length;
    const key = html`<svg viewBox="-1.5 -1.5 3 3" aria-hidden="true">${shape(mark, [0, 0], 1)}</svg>`;
    return count > 0 && html`<span>${key} <bdi>${name}</bdi> (${amount(count)})</span>`;
  };
  return marked.length > 0 && html`<p class="legend marks">${marked.map(entry)}${entry(others, -1)}</p>`;
}
