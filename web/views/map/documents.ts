// The documents on a map, each with its group's shape and colour.
import { svg } from "lit";
import type { DocumentMap, Placed } from "../../generated/engine/engine.js";
import { LIMITS } from "../../generated/tables.ts";
import { segmented, setting } from "../../ui/controls.ts";
import { amount, counted, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { around, placeLabels, textWidth } from "../../ui/labels.ts";
import { type Box, plot, smallPrint } from "../../ui/plot.ts";
import { leader } from "../../ui/points.ts";
import { ranking } from "../../ui/ranking.ts";
import { pickable } from "../../ui/table-form.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { fitted, SHAPE_PATHS } from "../shared/charts.ts";
import { groupByChoice, needs, TO_EDITOR } from "../shared/groups.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { STATE } from "./manifest.ts";

/** Each shape comes filled and hollow. Further groups share a small dot with the documents that have none. */
const MARKS = 2 * SHAPE_PATHS.length;
const MOST_LABELLED = 60;
const LONGEST_LABEL = 24;
const QUESTION = "Which documents are alike?";
const SENTENCES = {
  topic:
    "Documents that use the same distinctive words, by tf-idf, lie close. Their groups play no part in placing them.",
  style: `Close documents use the ${LIMITS.styleWords} commonest words at similar rates, as one author’s often do.`,
};

export function documents(context: Context): Screen {
  const { text, grouping } = context.summary;
  const [{ basis, layout }, update] = context.state(STATE);
  const sentence = SENTENCES[basis];
  if (!text || text.documents < 3) {
    const lack = text
      ? "A map takes three documents or more. Open several files, or count each line or paragraph as one."
      : "This needs documents, which a table or a file of vectors does not have. Open a folder of texts.";
    return {
      question: QUESTION,
      sentence,
      main: needs(context, lack),
      controls: [text !== undefined && setting(context, "documents")],
    };
  }
  const map = context.use("documentMap", { byStyle: basis === "style", projection: layout });
  const chosen = map?.documents.find(({ name }) => name === context.options.document);
  const pick = (document: string) => context.set({ document: document === chosen?.name ? undefined : document });
  // In the order of all the groups, so that each keeps its mark when the map is limited to some.
  const marked = grouping.groups.slice(0, MARKS).map(({ name }) => name);
  const bases = segmented(
    "Alike in",
    [
      ["topic", "Topic"],
      ["style", "Style"],
    ],
    basis,
    (basis) => update({ basis }),
  );
  const layouts = segmented(
    "Layout",
    [
      ["pca", "PCA"],
      ["umap", "UMAP"],
    ],
    layout,
    (layout) => update({ layout }),
  );
  return {
    question: QUESTION,
    sentence,
    controls: [
      { name: STATE.basis.attribute, content: bases },
      { name: STATE.layout.attribute, content: layouts },
      grouping.files > 1 && groupByChoice(context),
    ],
    more: [
      setting(context, "documents"),
      setting(context, "minCount"),
      setting(context, "stopWords"),
      layout === "umap" && setting(context, "seed"),
    ],
    main: map && [picture(map, marked, chosen, pick), legend(map, marked)],
    takeaway: map && map.grouped > 0 && grouping.count > 1 && grouping.kept.length !== 1 && agreement(map),
    explain: map && [
      chosen ? nearest(map, chosen, pick) : html`<p>Select a document to see which are closest to it.</p>`,
      caption(map, text.documents, basis),
      html`<p>${leadsTo(context, TO_EDITOR, grouping.count > 0 ? "Edit the groups →" : "Make groups →")}</p>`,
    ],
    tryThis: "Find a document that lies among another group’s. Does it stay there under both Topic and Style?",
    data: map && {
      label: "Documents’ coordinates",
      rows: () => [
        ["document", "group", "x", "y"],
        ...map.documents.map(({ name, group, place }) => [name, group, ...place]),
      ],
    },
    remark: "",
  };
}

/** Without its folders and its ending. */
function labelOf(name: string, longest = LONGEST_LABEL): string {
  const letters = [...name.replace(/^.*\/(?=.*\.\w+(,|$))/, "").replace(/\.[a-z]\w{1,4}(?=,|$)/i, "")];
  const start = letters.slice(0, longest - 1).join("");
  return letters.length > longest ? `${start.trim()}…` : letters.join("");
}

/** `mark` is the group's place among those that have one, or −1. */
function shape(mark: number, [x, y]: number[], size: number, select?: () => void, title = ""): unknown {
  const kind = mark % SHAPE_PATHS.length;
  const look =
    mark < 0
      ? "plain"
      : mark < SHAPE_PATHS.length
        ? `sense-${kind}`
        : `hollow sense-${(kind + 2) % SHAPE_PATHS.length}`;
  return svg`<path class="mark ${look}" d=${SHAPE_PATHS[Math.max(0, kind)]} @click=${select}
    transform="translate(${x} ${y}) scale(${mark < 0 ? 0.65 * size : size})"><title>${title}</title></path>`;
}

function picture(
  { documents }: DocumentMap,
  marked: string[],
  chosen: Placed | undefined,
  pick: (name: string) => void,
): Content {
  const draw = (box: Box) => {
    const [x, y] = fitted(
      documents.map(({ place }) => place),
      box,
      1,
    );
    const at = ({ place }: Placed) => [x(place[0]), y(place[1])];
    const size = (documents.length > 300 ? 0.2 : documents.length > MOST_LABELLED ? 0.28 : 0.36) * box.em;
    const near = chosen?.nearest.flatMap((other) => documents[other] ?? []) ?? [];
    const step = Math.ceil(documents.length / MOST_LABELLED);
    const named = [...new Set([...(chosen ? [chosen, ...near] : []), ...documents.filter((_, at) => at % step === 0)])];
    const em = smallPrint(box, 0.8);
    const nameOf = ({ name }: Placed) => labelOf(name, (box.isPrinted ? 2 : 1) * LONGEST_LABEL);
    const anchors = named.map((each) => ({
      x: x(each.place[0]),
      y: y(each.place[1]),
      width: textWidth(nameOf(each), em) + size,
      isOptional: step > 1 && each !== chosen && !near.includes(each),
    }));
    const lines = documents.map(({ place }) => around(x(place[0]), y(place[1]), 0.8 * size, 0.8 * size));
    const places = placeLabels(anchors, { ...box, em }, { lines });
    const label = (document: Placed, index: number) => {
      const [place, { x, y, width } = { x: 0, y: 0, width: 0 }] = [places[index], anchors[index]];
      if (!place) return anchors[index]?.isOptional ? undefined : svg`<g data-unlabelled />`;
      const line = svg`<g transform="translate(${x} ${y})">${leader(place, width, em)}</g>`;
      return svg`${line}<text class=${document === chosen ? "chosen" : ""}
        x=${x + place.dx} y=${y + place.dy} dy="0.35em"
        @click=${() => pick(document.name)}>${nameOf(document)}</text>`;
    };
    const ties = chosen && near.map((other) => svg`<path class="tie" d="M${at(chosen)}L${at(other)}" />`);
    const ring =
      chosen && svg`<circle class="ring" cx=${at(chosen)[0]} cy=${at(chosen)[1]} r=${size + 0.35 * box.em} />`;
    const marks = documents.map((each) =>
      shape(marked.indexOf(each.group), at(each), size, () => pick(each.name), each.name),
    );
    return svg`<g aria-hidden="true">${ties}${named.map(label)}${marks}${ring}</g>`;
  };
  const rows = () => [
    ["document", "group", "across", "up", "closest to"],
    ...documents.map(({ name, group, place, nearest: [first = 0] }) => [
      pickable(name, () => pick(name)),
      group,
      ...place,
      documents[first]?.name,
    ]),
  ];
  return plot("The documents, each marked by its group", draw, rows, "documents");
}

function legend({ documents }: DocumentMap, marked: string[]): Content {
  const marks = documents.map(({ group }) => marked.indexOf(group));
  const hasOthers = documents.some(({ group }, at) => group !== "" && marks[at] === -1);
  const entry = (name: string, mark: number) => {
    const count = marks.filter((own) => own === mark).length;
    return (
      count > 0 &&
      html`<span><svg viewBox="-1.5 -1.5 3 3" aria-hidden="true">${shape(mark, [0, 0], 1)}</svg>
        <bdi>${name}</bdi> (${amount(count)})</span>`
    );
  };
  return (
    marked.length > 0 &&
    html`<p class="legend marks">${marked.map(entry)}${entry(hasOthers ? "all others" : "no group", -1)}</p>`
  );
}

function agreement({ agreeing, grouped, byChance }: DocumentMap): Content {
  const found = "Each document’s closest other one is found by the cosine in the full space, not on the map.";
  const chance =
    "If each were given another document at random: n × (n − 1) for each group of n, added up, " +
    "and divided by one less than the number of documents.";
  return html`For ${why(`${amount(agreeing)} of ${counted(grouped, "document")}`, found)} the closest is
    in the same group. Chance would give ${why(real(byChance, byChance < 100 ? 1 : 0), chance)}.`;
}

function nearest({ documents }: DocumentMap, chosen: Placed, pick: (name: string) => void): Content {
  const near = chosen.nearest.flatMap((at) => documents[at] ?? []);
  const scored = near.map(({ name }, at) => ({ word: name, score: chosen.cosines[at] ?? 0 }));
  const detail = (name: string) => near.find((other) => other.name === name)?.group;
  return html`<h3>Closest to <bdi>${labelOf(chosen.name)}</bdi>, by cosine</h3>
    <p class="muted">${chosen.group && html`<bdi>${chosen.group}</bdi>, `}${counted(chosen.words, "word")}</p>
    ${ranking(scored, { onSelect: pick, detail })}`;
}

function caption(
  { documents, dimensions, varianceShown, neighboursKept }: DocumentMap,
  all: number,
  basis: string,
): Content {
  const vectors =
    basis === "style"
      ? "Each is a common word’s share of the document, less the documents’ mean, over their standard deviation."
      : `Each word weighs log₁₀(1 + count) × idf. SVD then keeps ${counted(dimensions, "dimension")}.`;
  const variance =
    "The vectors are scaled to length 1 and centred. This is the two directions’ share of their variance.";
  const kept = "Each document’s nearest on the map are compared with its nearest in the full space.";
  const leftOut = "Thousands are thinned evenly, and a document with no word to tell it apart has no place.";
  const drawn =
    documents.length < all &&
    html`${why(`${amount(documents.length)} of the ${amount(all)}`, leftOut)} documents are drawn. `;
  return html`<p class="muted">${drawn}Each document is ${why(counted(dimensions, "number"), vectors)}.
    ${varianceShown !== undefined && html`The map keeps ${why(percent(varianceShown), variance)} of their variance. `}
    ${neighboursKept !== undefined && html`It keeps ${why(percent(neighboursKept), kept)} of neighbours together.`}</p>`;
}
