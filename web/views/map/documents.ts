// The documents on a map, each with its group's shape and colour.
import type { DocumentMap, Placed } from "../../generated/engine/engine.js";
import { LIMITS } from "../../generated/tables.ts";
import { segmented, setting } from "../../ui/controls.ts";
import { amount, counted, percent, real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { ranking } from "../../ui/ranking.ts";
import type { Content, Context, Screen } from "../../ui/view.ts";
import { why } from "../../ui/why.ts";
import { groupByChoice, needs, TO_EDITOR } from "../shared/groups.ts";
import { leadsTo } from "../shared/neighbours.ts";
import { labelOf, legend, markedGroups, picture } from "./document-marks.ts";
import { STATE } from "./manifest.ts";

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
  const marked = markedGroups(grouping);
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
    ownSpaces: [],
    remark: "",
  };
}

function agreement({ agreeing, grouped, byChance }: DocumentMap): Content {
  const found = "Each document’s closest other one is found by the cosine in the full space, not on the map.";
  const chance =
    "If each were given another document at random: n × (n − 1) for each group of n, added up, " +
    "and divided by one less than the number of documents.";
  return html`For ${why(`${amount(agreeing)} of ${counted(grouped, "document")}`, found)} the closest is
    in the same group, against ${why(real(byChance, byChance < 100 ? 1 : 0), chance)} by chance.`;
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
  const shown =
    varianceShown !== undefined && html`Two directions hold ${why(percent(varianceShown), variance)} of the variance. `;
  const together =
    neighboursKept !== undefined && html`The map keeps ${why(percent(neighboursKept), kept)} of neighbours together.`;
  return html`<p class="muted">${drawn}Each document is ${why(counted(dimensions, "number"), vectors)}.
    ${shown}${together}</p>`;
}
