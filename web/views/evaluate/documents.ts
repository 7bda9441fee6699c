import { TesguinoError } from "../../engine/errors.ts";
import { readJudgements } from "../../formats/rows/judgements.ts";
import type { JudgedPair } from "../../generated/engine/engine.js";
import type { OwnFile } from "../../project/project.ts";
import { real } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { tableRow } from "../../ui/table.ts";
import type { Context, Screen } from "../../ui/view.ts";
import { scatter } from "../shared/charts.ts";
import { useExplored } from "../shared/explored.ts";
import { textsOf } from "../shared/inputs.ts";
import { PICKED } from "../shared/picked.ts";
import { DOCUMENTS, JUDGEMENTS } from "./sample-documents.ts";
import { explained, headline, intervalOf } from "./score.ts";
import { ownFileControl, remembering } from "./tests.ts";

const MOST_DOTS = 2000;
const judgementsIn = remembering(readJudgements);

/** The ratings are the file with fewer letters. */
async function sorted(chosen: File[]) {
  const files = await textsOf(chosen, "readWhole");
  const letters = ({ text }: OwnFile) =>
    (text.slice(0, 2000).match(/\p{L}/gu)?.length ?? 0) / Math.min(text.length, 2000);
  const [judgements, documents] = files.toSorted((a, b) => letters(a) - letters(b));
  if (files.length === 2) return { judgements, documents };
  throw new TesguinoError("bad-test", "Choose two files together: the documents, one on each line, and their ratings.");
}

export function documents(context: Context): Screen {
  const explored = useExplored(context);
  const own = context.files;
  const [control, refusal] = ownFileControl(context, "Open documents and ratings", ["documents", "judgements"], sorted);
  const judged = explored.context?.use("judgeDocuments", {
    documents: own.documents?.text ?? DOCUMENTS,
    judgements: judgementsIn(own.judgements?.text ?? JUDGEMENTS),
  });
  const pairs = judged?.pairs ?? [];
  const nameOf = ({ documents: [a, b] }: JudgedPair) => `${a + 1} and ${b + 1}`;
  const [picked, pick] = context.field(PICKED);
  const gain = ({ rating, cosine, tfidf }: JudgedPair) => rating * (cosine - tfidf);
  const chosen =
    pairs.find((pair) => nameOf(pair) === picked) ??
    pairs.reduce((best, pair) => (gain(pair) > gain(best ?? pair) ? pair : best), pairs[0]);
  const dots = pairs
    .filter((pair, at) => pair === chosen || at % Math.ceil(pairs.length / MOST_DOTS) === 0)
    .map((pair) => ({
      x: pair.rating,
      y: pair.cosine,
      name: nameOf(pair),
      isLabelled: pair === chosen,
      role: "target" as const,
      select: () => pick(nameOf(pair)),
    }));
  const interval =
    judged?.tfidf.interval && html`<span class="muted">(95%: ${intervalOf(judged.tfidf, "pairs")})</span>`;
  const picture =
    pairs.length > 0 &&
    scatter("Ratings of pairs of documents against cosines", dots, { across: "rating", up: "cosine" });
  const explain = (pair: JudgedPair) => {
    const quotes = pair.documents.map((at) => html`<blockquote dir="auto">${judged?.documents[at]}</blockquote>`);
    const rows = [
      tableRow("rating", real(pair.rating)),
      tableRow("cosine by word vectors", real(pair.cosine)),
      tableRow("cosine by tf-idf", real(pair.tfidf)),
    ];
    return html`<h3>Documents ${nameOf(pair)}</h3>${quotes}
      <table class="numbers"><tbody>${rows}</tbody></table>`;
  };
  const provenance = html`<p class="muted">These 12 texts were written for this page, and their ratings are
    model-labelled: an illustration, not a benchmark.</p>`;
  return {
    ...explored.screen,
    remark: refusal ?? "",
    question: "Does it help with a task?",
    sentence: "A document becomes the weighted sum of its words’ vectors. Does that tell which documents are alike?",
    controls: [explored.control, control],
    main:
      judged &&
      html`${headline(judged.vectors, "pairs")}
        <p>Shared words alone (tf-idf) get <strong>${explained(judged.tfidf, "pairs")}</strong> ${interval}</p>
        ${picture}`,
    explain: html`${chosen && explain(chosen)}${!own.documents && provenance}`,
    tryThis: "Open a file with a document on each line, together with a matrix of ratings or lines such as 1, 2, 0.8.",
  };
}
