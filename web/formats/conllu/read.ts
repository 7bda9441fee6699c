// Universal Dependencies' format: a word on each line, in ten columns, with an empty line after each sentence.
import { asDocuments, Problem, serveReader } from "../reader.ts";

const COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split(" ");
/** A word, a contraction such as `2-3` that is written as one, or a word such as `2.1` that is only understood. */
const ID = /^(\d+)(?:([-.])(\d+))?$/;

interface Document {
  id?: string;
  parts: string[];
  fields: Record<string, string>;
}

function documentsIn(text: string, wantsLemmas: boolean): Document[] {
  let document: Document = { parts: [], fields: {} };
  const documents = [document];
  let columns = COLUMNS;
  let gap = "";
  let contractionEnd = 0;
  let hasLemmas = false;
  for (const [at, line] of text.split(/\r{0,2}\n|\r/).entries()) {
    if (!line.trim()) {
      if (gap !== "\n\n") gap = "\n";
      contractionEnd = 0;
    } else if (line.startsWith("#")) {
      const [key = "", ...rest] = line
        .slice(1)
        .split("=")
        .map((part) => part.trim());
      const value = rest.join("=");
      if (key === "global.columns") columns = value.split(/\s+/);
      if (key.startsWith("newpar")) gap = "\n\n";
      if (key.startsWith("newdoc")) {
        document = { id: value, parts: [], fields: {} };
        documents.push(document);
      }
      const field = key.match(/^(?:meta::)?(title|author|date)(?:Created)?$/)?.[1];
      if (field) document.fields[field] ??= value;
    } else {
      const cells = line.trim().split("\t");
      const cell = (name: string) => cells[columns.indexOf(name)];
      const [, id, kind, last] = (cell("ID") ?? "1").match(ID) ?? [];
      if (!id || cells.length !== columns.length)
        throw new Problem(
          `is not CoNLL-U in line ${at + 1}, which should be a number and ${columns.length - 1} more columns, with tabs between. ` +
            "Correct it, or save the words as plain text.",
        );
      if (kind === "." || (wantsLemmas ? kind === "-" : Number(id) <= contractionEnd)) continue;
      if (kind === "-") contractionEnd = Number(last);
      const lemma = cell("LEMMA") === "_" ? undefined : cell("LEMMA");
      hasLemmas ||= lemma !== undefined;
      const word = (wantsLemmas && lemma) || (cell("FORM") ?? "");
      const previous = document.parts.at(-1);
      // Chinese and Japanese keep the words that the file found in them.
      if (!gap && /\p{L}\p{M}*$/u.test(previous?.slice(-4) ?? "") && /^\p{L}/u.test(word)) gap = " ";
      document.parts.push(previous === undefined ? "" : gap, word);
      gap = !wantsLemmas && cell("MISC")?.includes("SpaceAfter=No") ? "" : " ";
    }
  }
  if (wantsLemmas && !hasLemmas) throw new Problem("has no lemmas. Read its forms instead.");
  return documents.filter(({ parts }) => parts.length > 0);
}

serveReader(async ({ name, bytes, conllu = "forms" }) => {
  if (conllu !== "forms" && conllu !== "lemmas") throw new Problem(`has forms and lemmas, but no “${conllu}”.`);
  const documents = documentsIn(await bytes.text(), conllu === "lemmas");
  return asDocuments(
    documents.map(({ id, parts, fields }, at) => ({
      name: documents.length > 1 ? `${name}: ${id || `document ${at + 1}`}` : name,
      text: parts.join(""),
      fields,
    })),
  );
});
