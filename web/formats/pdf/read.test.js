import { expect, test } from "vitest";
import { cjkPdfOf, drawn, pdfOf } from "../../../tests/support/documents.js";
import { readAll, refusalOf, textOf } from "../../../tests/support/reading.js";

const wordsOf = async (pdf) => (await textOf("a.pdf", pdf)).split(/\s+/).join(" ");

test("a heading that is drawn as its own object is not joined to the next word", async () => {
  const pdf = pdfOf([["/Part Do", drawn("Owls sing", 50, 700)]], { part: drawn("Preface", 50, 740, 18) });
  expect(await textOf("a.pdf", pdf)).toBe("Preface\n\nOwls sing");
});

test("heads and footers of two lines go, whenever they are drawn", async () => {
  const birds = ["owls", "wrens", "larks", "swifts", "crows", "gulls"];
  const page = (bird, at) => [
    drawn("Journal of Birds", 50, 42),
    drawn(`Page ${at + 1} of 6`, 50, 30),
    drawn(`All ${bird} sing`, 50, 700),
    drawn(`and ${bird} fly`, 50, 688),
    drawn(at % 2 ? "Left head" : "Right head", 50, 780),
  ];
  const text = await wordsOf(pdfOf(birds.map(page)));
  expect(text).toBe(birds.map((bird) => `All ${bird} sing and ${bird} fly`).join(" "));
});

test("a wrapped word is mended, in a short line and across pages, and a real hyphen stays", async () => {
  const lines = (...texts) => texts.map((text, at) => drawn(text, 50, 700 - 12 * at));
  const pdf = pdfOf([lines("a plas-", "tic cup is well", "known, a well-", "known ex-"), lines("ample")]);
  expect(await wordsOf(pdf)).toBe("a plastic cup is well known, a well-known example");
});

test("fonts that rely on Adobe's tables are read", async () => {
  const { parts, failures } = await readAll({
    "ja.pdf": cjkPdfOf("Japan1", "90ms-RKSJ-H", "93fa967b"),
    "en.pdf": pdfOf([[drawn("owl", 50, 700)]]),
    "zh.pdf": cjkPdfOf("GB1", "GBK-EUC-H", "d6d0cec4"),
    "ko.pdf": cjkPdfOf("Korea1", "KSCms-UHC-H", "c7d1b1db"),
  });
  expect([failures, parts.map(({ text }) => text)]).toEqual([[], ["日本", "owl", "中文", "한글"]]);
});

test("a font that maps to no letters is refused", async () => {
  const font = "/Subtype /Type1 /BaseFont /Courier /Encoding << /Differences [97 /uniE000 /uniE001] >>";
  expect(await refusalOf("a.pdf", pdfOf([[drawn("abab abba x", 50, 700)]], { font }))).toMatch(/fonts.*OCR/);
});
