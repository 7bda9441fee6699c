import { expect, test } from "vitest";
import { pack } from "../../../../scripts/data/pack.js";
import { ANIMALS, TOOLS, topicLines } from "../../../../tests/support/planted.js";
import { range } from "../../../../tests/support/random.js";
import { show, standIn } from "../../../../tests/support/widget.js";

/** The rating is the number of tools. One farmer's note is all about tools. */
const notes = range(60).map((at) => {
  const tools = at === 0 ? 6 : at % 7;
  const words = topicLines([TOOLS, ANIMALS], 2, at + 1).map((line) => line.split(" "));
  const fields = { trade: at > 0 && tools > 3 ? "joiner" : "farmer", rating: `${tools}`, id: `n${at}` };
  return { name: `note ${at}`, text: [...words[0].slice(0, tools), ...words[1].slice(tools)].join(" "), fields };
});
const classify = (options, text = notes) => show({ view: "evaluate", step: "classify", ...options }, { text });
const scoreOf = (shown, label) =>
  shown
    .rows(".scores")
    .find(([name]) => name === label)
    ?.at(-1);

async function exported({ widget }) {
  const rows = [];
  for await (const page of widget.screen.data.pages({})) rows.push(...page);
  return rows;
}

test("each space is scored beside tf-idf and a blind guess, and a tie is called one", async () => {
  const shown = await classify({ "group-by": "trade", beat: "2" });
  expect(shown.rows(".scores").map(([name]) => name)).toEqual([
    "Always the commonest",
    "tf-idf",
    "PPMI",
    "SVD",
    "Skip-gram",
  ]);
  expect(scoreOf(shown, "Always the commonest")).toBe("60%");
  expect(Number.parseFloat(scoreOf(shown, "SVD"))).toBeGreaterThan(85);
  expect(shown.text(".takeaway p")).toMatch(/^On 60 documents, .* too close to call\. Both beat/);
  expect(shown.widget.screen.data.rows()).toHaveLength(6);
  await shown.click("PPMI");
  expect(scoreOf(shown, "PPMI")).toBe("Run");
  expect(scoreOf(await shown.click("Run PPMI"), "PPMI")).toMatch(/%$/);
});

test("the worst mistake is the mislabelled note, with its text and the words that misled", async () => {
  const shown = await classify({ "group-by": "trade", beat: "3" });
  expect(shown.text(".quoted")).toBe(`note 0: ${notes[0].text}`);
  expect(shown.text(".takeaway p")).toMatch(/^The rule says joiner, but it is farmer\./);
  expect(TOOLS).toEqual(expect.arrayContaining(shown.texts(".quoted mark.target")));
  const rows = await exported(shown);
  expect(rows).toHaveLength(61);
  expect(rows[1].slice(0, 4)).toEqual(["note 0", expect.any(Number), "farmer", "joiner"]);
});

test("a list of mistakes that is cut short says how many there are", async () => {
  const text = range(300).map((at) => ({ name: `${at}`, text: "all are alike", group: `g${at % 2}` }));
  expect((await classify({ beat: "3" }, text)).text(".explain h3")).toBe("The worst 50 of 150 mistakes");
});

test("a column of numbers is a rating, unless it is called groups", async () => {
  const shown = await classify({ "group-by": "rating", beat: "2" });
  expect(shown.text(".scores h3")).toContain("Mean error in rating");
  expect(3 * scoreOf(shown, "SVD")).toBeLessThan(Number(scoreOf(shown, "Always the median")));
  expect((await shown.enter("Labels are", "groups")).text(".scores h3")).toContain("right rating");
});

test("pretrained vectors classify words that no other document has, which tf-idf cannot", async () => {
  const words = range(40).map((at) => `word${at}`);
  const codes = Int8Array.from(words.flatMap((_, at) => [at % 2 ? 9 : -9, at % 5]));
  standIn("glove", { words, scales: words.map(() => 1), codes: pack(codes) });
  const text = words.map((word, at) => ({ name: word, text: `very ${word}`, group: at % 2 ? "good" : "bad" }));
  const shown = await classify({ entrants: "glove", beat: "2" }, text);
  expect([scoreOf(shown, "tf-idf"), scoreOf(shown, "GloVe, pretrained")]).toEqual(["50%", "100%"]);
  expect(shown.text(".takeaway p")).toContain("GloVe, pretrained beats tf-idf by 50.0 points");
});

test("nothing starts unasked on a large text", async () => {
  const text = range(10).map((at) => ({ name: `${at}`, text: `a b${at % 2} `.repeat(130_000), group: `g${at % 2}` }));
  const shown = await classify({ beat: "2" }, text);
  expect(shown.text(".failure")).toContain("this takes a while");
  await shown.click("Start");
  expect([scoreOf(shown, "tf-idf"), scoreOf(shown, "PPMI")]).toEqual(["100%", "Run"]);
});

test("every refusal has a way on", async () => {
  const ids = await classify({ "group-by": "id" });
  expect(ids.text(".failure")).toContain("a label of its own");
  expect((await ids.enter("Predict", "none")).text(".failure")).toContain("Choose what is to be predicted");
  expect((await ids.click("Predict rating")).text(".takeaway p")).toContain("The rule guesses");

  const files = [ANIMALS, TOOLS].map((topic, at) => ({ name: `${at}.txt`, text: topicLines([topic], 40).join("\n") }));
  const two = await classify({ "group-by": "file", documents: "lines", beat: "2" }, files);
  expect(two.text(".failure")).toContain("never parted");
  expect(scoreOf(await two.click("Part them anyway"), "tf-idf")).toBe("100%");
  expect((await classify({}, "one line\nand another")).text(".failure")).toContain("Make groups");
});

const WAR = ["peace", "treaty", "nation", "soldier", "border", "victory"];
const CAKE = ["piece", "sugar", "butter", "cherry", "spoon", "slice"];
const spelling = (options) =>
  show({
    view: "evaluate",
    step: "spelling",
    text: topicLines([WAR, CAKE], 1500).join("\n"),
    entrants: "svd",
    ...options,
  });

test("peace and piece are told apart by their context, and any word can be checked", async () => {
  const shown = await spelling({ query: "The soldier, a piece treaty." });
  expect(shown.text(".takeaway p")).toMatch(
    /^It suspects piece, and offers peace, mostly for its nearness to (treaty|soldier)/,
  );
  await shown.enter("Type a sentence with a mistake", "a peace of cherry buttr");
  expect(shown.text(".takeaway p")).toMatch(/^The text’s dictionary lacks buttr, so it offers butter/);
  await shown.enter("Check", "1");
  expect(shown.text(".takeaway p")).toMatch(/^It suspects peace, and offers piece/);
  shown.all(".checkable")[2].click();
  await shown.settled();
  expect(shown.text(".takeaway p")).toContain("nothing to offer");
});

test("a word that lost can be found among all the candidates", async () => {
  const rhymes = [..."bcfhmprs"].map((first) => `${first}at`);
  const shown = await spelling({ text: topicLines([rhymes, WAR], 1500).join("\n"), query: "zat" });
  expect(shown.rows(".candidates")).toHaveLength(4);
  expect((await shown.click("All 8 candidates")).texts(".candidates td:first-child > bdi").sort()).toEqual(rhymes);
});

test("non-words and real words are scored apart, and every trial can be exported", async () => {
  const shown = await spelling({ beat: "2" });
  expect(shown.texts(".scores h3")).toEqual(["Non-words put right", "Real words judged rightly (half were swapped)"]);
  expect(shown.text(".takeaway p")).toMatch(/^On real words, /);
  const [, ...rows] = await exported(await shown.click("Mistakes"));
  expect(new Set(rows.map(([kind]) => kind))).toEqual(new Set(["non-word", "swapped word", "untouched word"]));
  for (const [, , typed, , , , sentence] of rows) expect(sentence).toContain(`[${typed}]`);
});

test("a small text says that its scores mean little, and a table what it lacks", async () => {
  expect((await spelling({ text: topicLines([WAR, CAKE], 40).join("\n") })).text(".alarm")).toContain(
    "too few to mean much",
  );
  const table = await show({ view: "evaluate", step: "spelling", sample: "apricot-table" });
  expect(table.text(".failure")).toContain("needs running text");
});
