import "../../engine/node.ts";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { EVERY_KIND, handInText, rightly } from "../../../tests/support/homework.js";
import { withoutKey } from "../../deck/homework/key.ts";
import { kindOf } from "../../deck/homework/kinds.ts";
import { Sheets } from "../../deck/homework/sheet.ts";
import { givenOutWith, homeworksIn } from "../../deck/homework/versions.ts";
import { asDeck } from "../../project/deck-file.ts";
import { marksCsv } from "./csv.ts";
import { joinPiles, readPile } from "./intake.ts";
import { markPile, slipsIn } from "./marks.ts";
import { scored, withScore } from "./scores.ts";
import { markAnswer } from "./verdict.ts";

const source = { sample: "tesguino" };
const homework = {
  id: "week3",
  kinds: ["ppmi", "cosine"],
  questions: [
    { question: "Which is sparse?", choices: ["PPMI", "SVD"], answer: "PPMI" },
    { question: "How many?", isNumber: true, answer: "12" },
    { question: "Why?" },
  ],
};
const sheets = new Sheets(source, homework);
const by = (name, answer = rightly, savedAt = undefined) => handInText(sheets, homework, { name }, answer, savedAt);
const pileOf = (files) => readPile(Object.entries(files).map(([name, content]) => fileOf(name, content)));
const fileOf = (name, content) => Object.assign(new File([content], name), { webkitRelativePath: "" });
const mark = async (files, set = homework, on = source) =>
  markPile([{ source: on, homework: set }], await pileOf(files));
const rows = ({ papers }) => papers.map(({ handIn, mark, remarks }) => [handIn.name, mark, ...remarks]);
const unknown = (lacking) =>
  expect.stringMatching(`^For a version that this deck did not give out: it lacks ${lacking} of the 5. Mark it with`);
const edited = (text, change) => JSON.stringify({ ...JSON.parse(text), ...change });

test("200 hand-ins in a course site's zip each get their own mark, and the slips are counted", async () => {
  const set = { id: "all", kinds: EVERY_KIND, questions: [] };
  const all = new Sheets(source, set);
  const files = {};
  const tables = new Set();
  for (let at = 0; at < 200; at++) {
    // Student 8n + k gets the first k right. Those who reach only the cosine give the dot product for it.
    const answer = (item, place) => {
      tables.add(JSON.stringify(item.table));
      expect(kindOf(item.exercise)).toBe(EVERY_KIND[place]);
      if (place < at % 8) return rightly(item);
      return place === 5 && at % 8 === 5 ? String(item.exercise.given.dot) : "-77";
    };
    files[`Student ${at}_${9000 + at}_file/work.json`] = strToU8(
      await handInText(all, set, { name: `Student ${at}` }, answer),
    );
  }
  const progress = [];
  const pile = await pileOf({ "submissions.zip": zipSync(files) });
  const marks = await markPile([{ source, homework: set }], pile, { onProgress: ({ done }) => progress.push(done) });
  expect(rows(marks)).toEqual(Array.from({ length: 200 }, (_, at) => [`Student ${at}`, at % 8]));
  expect(marks).toMatchObject({ columns: { length: 7 }, setAside: [] });
  expect(marks.papers.every(({ outOf }) => outOf === 7)).toBe(true);
  expect(slipsIn(marks)).toEqual([
    { column: marks.columns[5], slip: expect.stringContaining("dot product"), students: 25 },
  ]);
  expect(tables.size).toBeGreaterThan(190);
  expect(progress).toHaveLength(200);
});

test("a duplicate, a renamed copy, a foreign file and a broken one are named, and stop nothing", async () => {
  const ada = await by("Ada");
  const marks = await mark({
    "Ada.json": ada,
    "Ab.json": ada,
    "Ben late.json": await by("ben", rightly, "2027-01-05T10:00:00.000Z"),
    "Ben.json": await by("Ben", () => ""),
    "Cy.json": await handInText(sheets, { id: "week2" }, { name: "Cy" }, rightly),
    "Di.json": ada.slice(0, 200),
    "Ed.json": await by("Flo"),
    "deck.html": "<!doctype html><p>tesguino-hand-in",
    "empty.json": "",
    "essay.txt": "My answers are 1, 2 and 3.",
    "null.json": "null",
    "old.rtf": "{\\rtf1 }",
    "torn.zip": zipSync({ "a.json": strToU8(ada) }).slice(0, 60),
  });
  expect(rows(marks)).toEqual([
    ["Ada", 4, "Their work is in 2 files."],
    ["ben", 4, "Their work is in 2 files."],
    ["Flo", 4, "Renamed to “Ed.json”."],
  ]);
  expect(marks.setAside.toSorted()).toEqual([
    "“Ab.json” is a copy of “Ada.json”, which is by Ada.",
    "“Ben.json” is another hand-in by ben. “Ben late.json” counts instead.",
    "“Cy.json”, by Cy, is for another homework: “Week 3: Homework”.",
    "“Di.json” is a hand-in that was edited or cut short, and can no longer be read.",
    "“deck.html” is a web page, not the file that Hand in saves.",
    "“empty.json” is not a hand-in.",
    "“essay.txt” is not a hand-in.",
    "“null.json” is not a hand-in.",
    "“old.rtf” is in Rich Text Format.",
    expect.stringMatching(/^“torn.zip” is damaged/),
  ]);
});

test("a mark is never read from the file, and another's answers earn nothing under a new name", async () => {
  const ada = await by("Ada");
  const blank = await by("Ben", () => "");
  const marks = await mark({
    "Ada.json": ada,
    "Ben.json": edited(blank, { mark: 4 }),
    "Cy.json": edited(ada, { name: "Cy" }),
    "Di.json": await handInText(sheets, homework, { name: "Di", beganAs: "Ada" }, rightly),
    "Ed.json": (await by("Ed")).replace('"12"', "13"),
  });
  expect(rows(marks)).toEqual([
    ["Ada", 4, "Has the same numbers as Di."],
    ["Ben", 0, "Edited after it was saved."],
    ["Cy", 2, "Edited after it was saved, and it lacks 2 questions of the 5."],
    ["Di", 4, "Began under the name “Ada”.", "Has the same numbers as Ada."],
    ["Ed", 3, "Edited after it was saved."],
  ]);
});

test("a file that was only saved again is not called edited", async () => {
  const text = await by("Zoë Ågren", (item) => (item.own?.question === "Why?" ? "Déjà\nvu" : rightly(item)));
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()));
  const forms = [
    `\ufeff${text}`,
    text.replaceAll("\n", "\r\n"),
    text.normalize("NFD"),
    reversed,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.from(text, "latin1"),
  ];
  for (const form of forms) expect(rows(await mark({ "agrenzoe_17_1.txt": form }))).toEqual([["Zoë Ågren", 4]]);
});

test("a corrected key marks again, and an unknown version keeps the questions that have not changed", async () => {
  const files = { "Ada.json": await by("Ada") };
  const [choice, number, essay] = homework.questions;
  const asking = (...questions) => mark(files, { ...homework, questions });
  expect(rows(await asking({ ...choice, answer: "SVD" }, number, essay))).toEqual([["Ada", 3]]);
  expect(rows(await asking(essay, number, choice, { question: " " }))).toEqual([["Ada", 4]]);
  const reworded = await asking(choice, { ...number, question: "How few?" }, essay);
  expect(rows(reworded)).toEqual([["Ada", 3, unknown("1 question")]]);
  expect(reworded.papers[0].strays).toEqual([{ number: 4, typed: "12" }]);
  expect(rows(await mark(files, homework, { sample: "apricot-table" }))).toEqual([["Ada", 2, unknown("2 questions")]]);
});

const HARBOUR = [
  "the captain steers the ship into the harbour",
  "the pilot steers the plane onto the runway",
  "the ship carries cargo to the harbour",
  "the plane carries passengers to the harbour",
  "the captain thanks the pilot at the harbour",
].join("\n");
const homeOf = (text, homework, givenOut) => ({
  source: { text },
  deck: { title: "", slides: [{ homework }], givenOut },
});
const workOn = ({ source, deck: { slides } }, name) =>
  handInText(new Sheets(source, slides[0].homework), slides[0].homework, { name }, rightly);

test("work is marked on the version that was given out, whatever is edited afterwards", async () => {
  const [choice, number, essay] = homework.questions;
  const first = homeOf(HARBOUR, { ...homework, kinds: ["count", "ppmi"] });
  const text = HARBOUR.replaceAll("harbour", "harbor");
  const reworded = { ...homework, questions: [choice, { ...number, question: "How few?" }, essay] };
  const second = homeOf(text, { ...reworded, kinds: ["count", "ppmi", "cosine"] }, await givenOutWith(first));
  const givenOut = await givenOutWith(second);
  expect(await givenOutWith(homeOf(text, second.deck.slides[0].homework, givenOut))).toEqual(givenOut);
  const pile = await pileOf({ "Ada.json": await workOn(first, "Ada"), "Ben.json": await workOn(second, "Ben") });
  const totals = async (home) => {
    const deck = asDeck(JSON.parse(JSON.stringify(home.deck)));
    const { papers } = await markPile(homeworksIn({ ...home, deck }).at(-1), pile);
    return papers.map(({ mark, outOf, remarks }) => [`${mark}/${outOf}`, ...remarks].join(" "));
  };
  expect(await totals(homeOf(text, first.deck.slides[0].homework))).not.toContain("4/4");
  expect(await totals(homeOf(text, reworded, givenOut))).toEqual(["4/4", "5/5"]);
  expect(await totals(homeOf("another text", { ...homework, isRandom: true }, givenOut))).toEqual(["4/4", "5/5"]);
  expect(await totals(homeOf(text, { ...homework, id: "new numbers" }, givenOut))).toEqual(["4/4", "5/5"]);
  const corrected = { ...reworded, questions: [{ ...choice, answer: "SVD" }] };
  expect(await totals(homeOf(text, corrected, givenOut))).toEqual(["3/4", "4/5"]);
  expect(Object.keys(withoutKey({ ...second.deck, scores: { a: 1 } }))).toEqual(["title", "slides"]);
});

test("the instructor's marks stand for just that answer, and the CSV says whose they are", async () => {
  const vague = (item) => (item.own?.isNumber ? "a dozen" : rightly(item));
  const marks = await mark({ "Ada.json": await by("Ada", vague), "Ben.json": await by("Ben") });
  const totals = (scores, of = marks) => scored(of, scores).papers.map(({ mark, outOf }) => `${mark}/${outOf}`);
  const [ada] = marks.papers;
  expect(ada.answers[3].result).toBe("unreadable");
  expect(totals({})).toEqual(["3/4", "4/4"]);
  const overridden = withScore({}, ada, ada.answers[3], 1);
  expect(totals(overridden)).toEqual(["4/4", "4/4"]);
  const scores = withScore(overridden, ada, ada.answers[4], 0.5);
  expect(totals(scores)).toEqual(["4.5/5", "4/5"]);
  expect(marksCsv(scored(marks, scores))).toMatch(/\nAda,4.5,5,Q4 Q5,.*json,1,1,1,1,0.5,.*\nBen,4,5,,.*json,1,1,1,1,,/);
  expect(withScore(scores, ada, ada.answers[4], undefined)).toEqual(overridden);
  const again = await mark({ "Ada.json": await by("ADA", (item) => (item.own?.isNumber ? "7" : rightly(item))) });
  expect(totals(scores, again)).toEqual(["3.5/5"]);
});

test("dropping a folder again adds only what is new", async () => {
  const first = { "Ada.json": await by("Ada"), "note.txt": "hello" };
  const pile = joinPiles(await pileOf(first), await pileOf({ ...first, "Ben.json": await by("Ben") }));
  expect(pile.received.map(({ file }) => file)).toEqual(["Ada.json", "Ben.json"]);
  expect(pile.unread).toHaveLength(1);
});

test.each([
  [{ answer: "12" }, ["12", "12.0", "24/2"], ["12.01"]],
  [{ answer: "0.707" }, ["0.71", "0.707", "0.7071", "1/√2", "sqrt(2)/2"], ["0.70", "0.72", "-0.71"]],
  [{ answer: "1/sqrt(2)" }, ["0.71", "0.707"], ["0.7"]],
  [{ answer: "0.125" }, ["0.12", "0.13"], ["0.1"]],
  [{ answer: "1/30" }, ["0.03", "0.033"], ["0.04"]],
  [{ answer: "0.0042" }, ["0.004", "0.0042"], ["0.00", "0.005"]],
  [{ answer: "0.33" }, ["1/3", "0,33", "０.３３"], ["0.34", "0.3"]],
  [{ answer: "0.5" }, ["1/2", ".5"], ["0.54"]],
  [{ answer: "1/3" }, ["0.33", "0.333"], ["0.3"]],
  [{ answer: "1e-4" }, ["0.0001"], ["0"]],
  [{ answer: "-1.5", within: 0.1 }, ["−1.4", "-1.6"], ["1.5", "-1.61"]],
])("a number of the instructor's own, %o", (key, right, wrong) => {
  const result = (typed) => markAnswer({ own: { question: "?", isNumber: true, ...key } }, typed).result;
  expect([...right, ...wrong].map(result)).toEqual([...right.map(() => "right"), ...wrong.map(() => "wrong")]);
});

test("questions that read alike each have an answer, a key and a column of their own", async () => {
  const next = (answer) => ({ question: "And the next row?", isNumber: true, answer });
  const set = { id: "twice", kinds: [], questions: [next("1"), next("2"), next("3")] };
  const file = await handInText(new Sheets(source, set), set, { name: "Ada" }, (_, at) => ["1", "2", "9"][at]);
  const { papers, columns } = await mark({ "Ada.json": file }, set);
  expect(papers[0].answers.map(({ typed, result }) => `${typed} ${result}`)).toEqual(["1 right", "2 right", "9 wrong"]);
  expect(columns).toHaveLength(3);
});

test("in the CSV, what students typed stays text", async () => {
  const typed = ["3/4", "-0.5", "SVD", "12", '=1+1, "so"\nthere'];
  const csv = marksCsv(await mark({ "@Ada.json": await by("+Ada", (_, at) => typed[at]) }));
  expect(csv).toBe(
    "\ufeffName,Mark,Out of,Marked by the instructor,Remarks,Saved,File,1. PPMI above chance,2. Cosine,3. Which is sparse?,4. How many?,5. Why?," +
      "Answer 1,Answer 2,Answer 3,Answer 4,Answer 5\n" +
      `'+Ada,1,4,,,2027-01-04T10:00:00.000Z,'@Ada.json,0,0,0,1,,'3/4,-0.5,SVD,12,"'=1+1, ""so""\nthere"\n`,
  );
});
