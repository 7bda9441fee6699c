import { expect, test } from "vitest";
import { partsOf, refusalOf, textOf } from "../../../tests/support/reading.js";

const row = (id, form, lemma, misc = "_") => [id, form, lemma, "X", "_", "_", 0, "dep", "_", misc].join("\t");
const SENTENCE = [
  "# text = Vamos al mar.",
  row(1, "Vamos", "ir"),
  row("2-3", "al", "_"),
  row(2, "a", "a"),
  row(3, "el", "el"),
  row(3.1, "gran", "grande"),
  row(4, "mar", "mar", "SpaceAfter=No"),
  row(5, ".", "."),
  "\n",
].join("\n");

test("forms are the text as written, and lemmas are those of its words", async () => {
  expect(await textOf("a.conllu", SENTENCE + SENTENCE)).toBe("Vamos al mar.\nVamos al mar.");
  expect(await textOf("a.conllu", SENTENCE, { conllu: "lemmas" })).toBe("ir a el mar .");
  expect(await textOf("a.txt", SENTENCE.replaceAll("\n", "\r\n"))).toBe("Vamos al mar.");
});

test("words that are written without spaces stay apart", async () => {
  const rows = ["机器", "学习", "。"].map((word, at) => row(at + 1, word, word, "SpaceAfter=No"));
  expect(await textOf("a.conllu", rows.join("\n"))).toBe("机器 学习。");
});

test("its documents and paragraphs are kept", async () => {
  const file = `# newdoc id = one\n# meta::title = Sea\n${SENTENCE}# newpar\n${SENTENCE}# newdoc\n${SENTENCE}`;
  expect(await partsOf("a.conllu", file)).toMatchObject([
    { name: "a.conllu: one", text: "Vamos al mar.\n\nVamos al mar.", fields: { title: "Sea" } },
    { name: "a.conllu: document 2" },
  ]);
});

test("other columns are refused with their line, unless the file declares them", async () => {
  expect(await refusalOf("a.conll", "-DOCSTART- -X- O O")).toMatch(/not CoNLL-U in line 1/);
  expect(await textOf("a.conllup", "# global.columns = ID UPOS FORM\n1\tX\towl")).toBe("owl");
  expect(await refusalOf("a.conllu", row(1, "owls", "_"), { conllu: "lemmas" })).toMatch(/has no lemmas/);
});
