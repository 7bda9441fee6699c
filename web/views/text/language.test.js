import { expect, test } from "vitest";
import { PROSE } from "../../../tests/support/prose.js";
import { show } from "../../../tests/support/widget.js";
import { resolvedOptions } from "../../app/carried.ts";
import { readLink } from "../../project/link.ts";
import { fromVersion1 } from "../../project/project.ts";
import { kebab } from "../../project/text-form.ts";

const asAttributes = (options) =>
  Object.fromEntries(Object.entries(options).map(([name, text]) => [kebab(name), text]));
const tokens = (shown) => shown.texts(".reader .token");

test("the language is shown, picks the example, and can be set", async () => {
  const shown = await show({ view: "text", text: PROSE.fr });
  expect([shown.text(".language"), shown.widget.summary.word]).toEqual(["Language: French", "eau"]);
  expect(tokens(shown).slice(2, 4)).toEqual(["l’", "eau"]);
  expect((await shown.enter("Stop words", "language")).texts(".reader s").slice(0, 3)).toEqual(["Le", "l’", "de"]);
  expect((await shown.enter("Language", "de")).text(".language")).toBe("Language: German");
  expect(tokens(shown)).toContain("l’eau");
  expect((await show({ view: "text", text: "cat dog" })).text(".language")).toContain("is not known");
});

test.each([PROSE.fr, "cat dog"])(
  "a link says the same of the language as the screen that it came from",
  async (text) => {
    const shown = await show({ view: "text", text });
    const said = shown.text(".language");
    const linked = await show({ ...asAttributes(resolvedOptions(shown.widget)), text });
    expect([linked.widget.options.language, linked.text(".language")]).toEqual([expect.any(String), said]);
  },
);

test("any form chooses its merged word, whose forms are listed", async () => {
  const shown = await (await show({ view: "text", text: PROSE.en, word: "whales" })).click("Merge word forms");
  expect([shown.text(".ranking .selected"), shown.text(".forms")]).toEqual([
    "whale 5",
    "whale 2 · whales 1 · whale's 1 · whaling 1",
  ]);
});

test("a stop list and a list of lemmas are opened as files", async () => {
  const shown = await (await show({ view: "text", text: PROSE.en, word: "went" })).enter("Stop words", "");
  shown.open("Open a stop list", { "stop.txt": "the\nin\n" });
  await expect.poll(() => shown.texts(".reader s").slice(0, 2)).toEqual(["In", "the"]);
  await shown.enter("Lemmas", "none");
  shown.open("Open a list of lemmas", { "lemmas.csv": "go,went\n" });
  await expect.poll(() => shown.widget.summary.word).toBe("go");
  await (await shown.settled()).click("Swap its columns");
  await expect.poll(() => shown.widget.options.lemmas).toBe("went go");

  const long = Array.from({ length: 3000 }, (_, at) => `form${at}\tlemma${at >> 1}\n`).join("");
  shown.open("Open a list of lemmas", { "long.tsv": `${long}Dives\tdive\n` });
  await expect.poll(() => shown.widget.options.lemmas).toBe("dive Dives");
  shown.open("Open a list of lemmas", { "words.txt": "went\n" });
  await expect.poll(() => shown.text("[role=status] .alarm")).toContain("no pairs");
});

test("a link holds the detected language, and work from before there was one keeps its tokens", async () => {
  const text = PROSE.fr;
  const {
    language,
    tokens: _,
    stem,
    lemmas,
    ...released
  } = resolvedOptions((await show({ view: "text", text })).widget);
  expect([language, stem, lemmas]).toEqual(["fr", "false", "none"]);
  const link = await readLink(`#${new URLSearchParams({ v: 1, text })}`);
  for (const options of [released, link.options, fromVersion1({ text }).options]) {
    const shown = await show({ ...asAttributes(options), view: "text", text });
    expect(tokens(shown)).toContain("l’eau");
    expect(tokens(await shown.enter("Language", "auto"))).toContain("l’");
  }
  const listed = await show({ ...asAttributes(released), "stop-words": "language", text: "the language" });
  expect(listed.texts(".reader s")).toEqual(["language"]);
});
