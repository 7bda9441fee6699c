import { describe, expect, onTestFinished, test, vi } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { thisPage } from "../../engine/data.ts";

const view = "contextual";
/** “bat” has two kinds of company, and every other word one. */
const BATS = ["dark", "damp", "cold", "deep"]
  .map((kind) => `the ${kind} cave hides a bat with wings`)
  .concat(["young", "tall", "keen", "slow"].map((kind) => `one ${kind} player swings his bat at balls`));
const text = BATS.join("\n");

const column = (shown, reader) => shown.all(`[data-reader=${reader}]`).map(({ dataset }) => Number(dataset.value));
const sentencesOn = (shown) => shown.texts(".readers li button[aria-pressed] > span");

function withoutNetwork(answer = () => Promise.reject(new TypeError("There is no network here."))) {
  const fetched = vi.spyOn(globalThis, "fetch").mockImplementation(answer);
  onTestFinished(() => fetched.mockRestore());
  return fetched;
}

describe("with no download", () => {
  test("it opens on a sentence of the text, read forwards, then backwards, then joined", async () => {
    const fetched = withoutNetwork();
    const shown = await show({ view }, { text });
    const words = shown.texts(".step > button");
    expect(BATS).toContain(words.join(" "));
    const guesses = (direction) => shown.texts(`.${direction} .guess bdi`).map((guess) => guess.slice(0, -1));
    expect(guesses("forward").slice(1)).toEqual(words.slice(2));
    expect(guesses("backward")).toEqual([]);
    await shown.click("Backwards");
    expect(guesses("backward").at(-1)).toBe(words.at(-2));
    await shown.click("Joined");
    const cells = (selector) => shown.all(`${selector} .strip i`).map(({ title }) => title);
    expect(cells(".joined")).toEqual(cells(".step.chosen"));
    expect(shown.text(".legend")).toMatch(/64 words.*too few.*Train on Moby-Dick/);
    expect(fetched).not.toHaveBeenCalled();
  });

  test("a memory's number can be worked out from its gates", async () => {
    const shown = await show({ view, input: 2 }, { text });
    const rows = shown.rows(".explain").map((row) => row.slice(1).map((cell) => Number(cell.replace("−", "-"))));
    for (const layer of [0, 1]) {
      const [input, forget, candidate, output, old, cell, state] = rows.map((row) => row[layer]);
      expect(cell).toBeCloseTo(forget * old + input * candidate, 1);
      expect(state).toBeCloseTo(output * Math.tanh(cell), 1);
    }
    expect(shown.all(".chosen .forward i")[1].title).toContain(shown.text(".explain p b").slice(0, -1));
  });

  test("a word alone has one vector, which its neighbours move", async () => {
    const shown = await show({ view, step: "shift", query: "bat" }, { text });
    const strips = () => shown.all(".shifting .strip").map(({ innerHTML }) => innerHTML);
    const distinct = () => new Set(strips()).size;
    const whole = strips();
    // Within a sense they differ only in a distant adjective, which may not show in three places.
    expect(whole.slice(0, 2).filter((strip) => whole.slice(2).includes(strip))).toEqual([]);
    await shown.click("±1");
    expect(distinct()).toBe(2);
    expect(strips().filter((strip) => whole.includes(strip))).toEqual([]);
    await shown.click("Alone");
    expect(distinct()).toBe(1);
  });

  test("side by side, static cannot tell the senses apart, ELMo-style can, and the others wait", async () => {
    const fetched = withoutNetwork();
    const shown = await show({ view, step: "readers" }, { text });
    expect(shown.all("[aria-label='A word']")[0].value).toBe("bat");
    expect(column(shown, "static").slice(0, 4)).toEqual(Array(4).fill(expect.closeTo(1, 6)));
    const [, alike, ...unlike] = column(shown, "elmo").slice(0, 4);
    expect(alike).toBeGreaterThan(Math.max(...unlike) + 0.1);
    expect(shown.text("[part=takeaway]")).toContain("Sentence 1 is most like sentence 2 for ELMo-style");
    expect(shown.all(".slot button").map((button) => button.getAttribute("aria-label"))).toEqual([
      expect.stringMatching(/^Download BERT \(\d+ MB\)$/),
      expect.stringMatching(/^Download GPT \(\d+ MB\)$/),
    ]);
    expect(fetched).not.toHaveBeenCalled();
  });

  test.each(["standardised", "raw"])("a %s cosine can be finished by hand", async (cosines) => {
    const shown = await show({ view, step: "readers", cosines }, { text });
    shown.all("[data-reader=elmo] .why")[2].click();
    await shown.settled();
    await shown.click(/more dimensions$/);
    const numbers = shown
      .rows(".note")
      .filter(([name]) => name.startsWith("no."))
      .map((row) => row.slice(1, 3).map((cell) => Number(cell.replace("−", "-"))));
    const dot = (a, b) => numbers.reduce((sum, pair) => sum + pair[a] * pair[b], 0);
    expect(dot(0, 1) / Math.sqrt(dot(0, 0) * dot(1, 1))).toBeCloseTo(column(shown, "elmo")[2], 2);
  });

  test("it owns up to sentences that were picked to suit one reader", async () => {
    const shown = await show({ view, step: "readers" }, { text });
    expect(shown.text(".explain")).toContain("flatter");
    expect((await shown.click("The lecture’s “bank”")).text(".explain")).not.toContain("flatter");
  });

  test("a failed download stays in its slot, and only its button tries again", async () => {
    const fetched = withoutNetwork();
    const shown = await show({ view, step: "readers" }, { text });
    await shown.click(/^Download GPT/);
    expect(shown.texts(".slot .alarm")).toEqual([expect.stringContaining("did not download")]);
    expect([shown.widget.getAttribute("state"), column(shown, "elmo")[0]]).toEqual(["ready", expect.closeTo(1, 6)]);
    fetched.mockClear();
    await (await shown.click("Read")).click("Side by side");
    expect(fetched).not.toHaveBeenCalled();
  });

  test("a guess that is pressed goes on the end", async () => {
    const shown = await show({ view, step: "next", opening: "the damp" }, { text });
    expect(shown.texts(".ranking li:first-child > button")).toEqual(["cave", "cave"]);
    await shown.click("cave");
    expect(shown.widget.getAttribute("opening")).toBe("the damp cave");
    expect(shown.texts(".ranking li:first-child > button")).toEqual(["hides", "hides"]);
  });

  test.each([
    ["a table", { sample: "apricot-table" }],
    ["vectors", { vectors: "bank 1 0\nriver 0 1" }],
  ])("%s borrows a sample, and a file of it need train nothing", async (_, source) => {
    const shown = await show({ view }, source);
    expect(shown.text(".borrowed")).toContain("tesgüino");
    expect(shown.all(".guess bdi").length).toBeGreaterThan(2);
    expect(shown.widget.showing.trained).toEqual([]);
  });

  test("another model's settings do not spoil it", async () => {
    const attributes = { view, step: "readers", query: "bat" };
    const usual = column(await show(attributes, { text }), "elmo");
    expect(column(await show({ ...attributes, model: "skipgram", epochs: 1 }, { text }), "elmo")).toEqual(usual);
  });
});

describe("the sentences", () => {
  test("the lecture's are one press away, even if the text has no such word", async () => {
    const shown = await (await show({ view, step: "readers" }, { text })).click("The lecture’s “bank”");
    expect(sentencesOn(shown)[0]).toBe("He lost all of his money when the bank failed.");
    expect(column(shown, "elmo")[0]).toBeLessThan(0.99);
    expect(shown.text(".legend")).toContain("written for this page");
    expect(BATS).toContain(sentencesOn(await shown.click("From the text"))[0]);
  });

  test("typed ones outlast another word, and come back with their own", async () => {
    const shown = await show({ view, step: "readers", query: "bat" }, { text });
    await shown.enter("Add a sentence with “bat”", "his bat hides");
    await shown.enter("Add a sentence with “bat”", "a cave with wings");
    const typed = sentencesOn(shown);
    expect([typed.length, typed.at(-1)]).toEqual([5, "his bat hides"]);
    await shown.click("The lecture’s “bank”");
    await shown.enter("Add a sentence with “bank”", "the bank lent");
    await shown.click("Remove sentence 1");
    expect(sentencesOn(await shown.enter("A word", "bat"))).toEqual(typed);
    expect(sentencesOn(await shown.enter("A word", "cave"))).toContain("a cave with wings");
  });

  test("words that the ELMo-style model could not use are owned up to", async () => {
    const shown = await show({ view, step: "readers", query: "bat" }, { text });
    expect(shown.text(".key")).not.toContain("does not know");
    await shown.enter("Add a sentence with “bat”", "a vampire bat squeaks");
    expect(shown.text(".key")).toContain("does not know 2 words");
  });

  test.each([{ text }, { sample: "apricot-table" }])(
    "a word that the source lacks is learnt from them",
    async (source) => {
      const shown = await show({ view, query: "zebra" }, source);
      await shown.enter("Add a sentence with “zebra”", "a zebra runs");
      await shown.enter("Add a sentence with “zebra”", "cross at the zebra");
      expect(shown.texts(".step > button")).toEqual(["cross", "at", "the", "zebra"]);
      expect(shown.text(".picture")).toContain("7 words of your sentences");
      await shown.click("Side by side");
      expect(column(shown, "static")[1]).toBeCloseTo(1, 6);
      expect(column(shown, "elmo")[1]).toBeLessThan(0.99);
    },
  );

  test("a sentence keeps its number on every tab, whichever has the word twice", async () => {
    const sentences = "a bat with a bat\nthe dark bat";
    for (const step of ["readers", "shift"]) {
      const shown = await show({ view, step, query: "bat", sentences }, { text });
      expect(shown.texts(".picture .badge")).toEqual(["1a", "1b", "2"]);
    }
  });

  test("one without the word is said to be so", async () => {
    const shown = await show({ view, query: "bat" }, { text });
    await shown.enter("Add a sentence with “bat”", "two bats");
    expect(shown.text(".explain")).toContain("Not shown: 1 sentence without “bat”");
  });

  test("an unknown word and a long sentence each say so, with a way on", async () => {
    const shown = await show({ view, step: "shift", query: "zebra" }, { text });
    expect(shown.text(".slot")).toMatch(/zebra.* not in .*Add two sentences/);
    await shown.enter("A word", "bat");
    await shown.enter("Add a sentence with “bat”", `bat ${"cave ".repeat(150)}`);
    expect(shown.text(".slot .alarm")).toMatch(/128/);
    expect((await shown.click("Remove the longest sentence")).all(".shifting li")).toHaveLength(4);
  });
});

describe("a released file's study", () => {
  const sentences = ["the bank lent", "the bank flooded"];
  const cosines = (between) => [
    [1, between],
    [between, 1],
  ];
  const occurrence = (sentence, vector) => {
    const words = ["[CLS]", ...sentence.split(" "), "[SEP]"].map((word) => [word]);
    return { sentence, words, at: 2, layers: [[1, 0], vector], cut: [1, 0], without: [null, 0.95, null, 0.7, null] };
  };
  const both = [occurrence(sentences[0], [1, 0]), occurrence(sentences[1], [0.6, 0.8])];

  /** It opens without the model. This one has one layer. */
  function showSaved(attributes, lines = sentences, occurrences = both) {
    const study = { occurrences, layers: [cosines(1), cosines(0.6)], cut: cosines(0.9) };
    const contextual = { key: JSON.stringify(["bank", lines]), name: "a stand-in", study };
    const saved = { runs: [], boundaries: [], kept: { contextual } };
    return show({ view, sentences: lines.join("\n"), ...attributes }, { vectors: "bank 1 0\nriver 0 1", saved });
  }

  test("occurrences differ at the last layer, and are the same before any", async () => {
    const shown = await showSaved({ step: "similarity" }, [...sentences, "no such word"]);
    expect(shown.rows(".pairs")[0]).toEqual(["1 the bank lent", "1.00", "0.60"]);
    expect((await shown.enter("Layer", 0)).rows(".pairs")[0]).toEqual(["1 the bank lent", "1.00", "1.00"]);
  });

  test("it is still BERT on the next tab, where the word whose removal matters most comes first", async () => {
    const shown = await (await showSaved({ step: "similarity" })).click("Which words");
    expect(shown.rows(".explain")).toEqual([
      ["flooded", "0.70", "0.30"],
      ["the", "0.95", "0.05"],
    ]);
  });

  test("one way keeps its numbers, says what they are, and offers the real GPT", async () => {
    const shown = await showSaved({ step: "cut" });
    expect([shown.texts(".pairs s"), shown.rows(".pairs")[0][2]]).toEqual([["lent", "flooded"], "0.90"]);
    expect(shown.text(".picture")).toMatch(/cut after the word.*Download GPT/);
    await shown.click("Both ways: BERT");
    expect([shown.texts(".pairs s"), shown.rows(".pairs")[0][2]]).toEqual([[], "0.60"]);
  });

  test("a released link that names no tab opens Vectors", async () => {
    const shown = await showSaved({ unspaced: "words", "drop-boilerplate": false, seed: 1 });
    expect([shown.widget.tabs.shown, shown.all(".strip").length]).toEqual(["vectors", 3]);
  });

  test("offline it stands beside the model that is trained here, with no place for one that is missing", async () => {
    thisPage.isOfflineFile = true;
    onTestFinished(() => {
      thisPage.isOfflineFile = false;
    });
    const shown = await showSaved({ step: "readers", query: "bank" });
    expect(shown.texts(".fans h3")).toEqual(["Static", "ELMo-style", "BERT"]);
    expect(column(shown, "bert").slice(0, 2)).toEqual([1, 0.6]);
  });

  test("a sentence that has the word twice marks one occurrence in each row", async () => {
    const twice = "the bank by the bank";
    const occurrences = [2, 5].map((at) => ({ ...occurrence(twice, [1, 0]), at }));
    const shown = await showSaved({ step: "similarity" }, [twice], occurrences);
    const before = (mark) => mark.parentNode.textContent.length - textAfter(mark).length;
    expect(shown.all(".pairs mark").map(before)).toEqual(["the bank".length, twice.length]);
  });
});

function textAfter({ nextSibling }) {
  if (!nextSibling) return "";
  return (nextSibling.nodeName === "#comment" ? "" : nextSibling.textContent) + textAfter(nextSibling);
}
