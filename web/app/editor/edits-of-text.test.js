import { expect, test } from "vitest";
import { show } from "../../../tests/support/widget.js";
import { clicksOf, projectOn } from "../../deck/clicks.ts";
import { projectOf } from "../../project/project.ts";
import { attributesOf } from "./editing.ts";
import { isOnDeckText, slidesSpeakingOf, survives, withDeckText } from "./edits-of-text.ts";
import { TEMPLATES } from "./templates.ts";

const PETS = "cats chase mice\ndogs chase cats\ndogs eat bones\ncats eat fish\nmice eat cheese\ndogs chase cars";
const RIVERS = "boats sail on rivers\nships sail on seas\nboats carry people\nships carry coal\ntrains carry coal";
const deckOn = (text, ...slides) => ({ ...projectOf({ text }), deck: { title: "", slides } });

test.each(TEMPLATES)(
  "the $kind $home.deck.title shows no error and no missing word on a new text",
  async ({ home }) => {
    const remade = withDeckText(home, { text: RIVERS });
    const slides = remade.deck.slides.filter(isOnDeckText);
    expect(slides.length).toBeGreaterThan(3);
    for (const slide of slides) {
      for (const click of new Set([0, clicksOf(slide) - 1])) {
        const { source, options } = projectOn(remade, slide, click);
        // Pretrained vectors are not the deck's text, and are not at hand here.
        if (/^(analogy|bias|evaluate|change|senses)$/.test(options.view) || /word2vec|glove/.test(options.using))
          continue;
        const { widget, texts } = await show(attributesOf(options), source);
        expect([options, widget.getAttribute("state"), texts(".remark")]).toEqual([options, "ready", []]);
        expect(widget.shadowRoot.textContent).not.toMatch(/tesgüino/);
      }
    }
  },
  60_000,
);

test("a new text lets go of words, cells and positions, and keeps settings and slides on other texts", () => {
  const own = { show: { sample: "apricot-table", word: "digital" } };
  const home = deckOn(
    PETS,
    { show: { view: "count", word: "cats", cell: "cats,eat", window: "1", position: "9", sequence: "9,10,11" } },
    { show: { view: "search", query: "chase mice" }, ask: { reveal: { word: "dogs", beat: "2" } } },
    { title: "Why cats?", show: { view: "analogy", using: "word2vec", query: "cats - mice" } },
    own,
    { show: { text: "cats chase mice", word: "mice" } },
  );
  const [counting, searching, analogy, other, excerpt] = withDeckText(home, { text: RIVERS }).deck.slides;
  expect(counting.show).toEqual({ view: "count", window: "1", sequence: "1,2,3" });
  expect(searching).toEqual({ show: { view: "search" }, ask: { reveal: { beat: "2" } } });
  expect(analogy.show.query).toBe("cats - mice");
  expect(other).toBe(own);
  expect(excerpt.show).toEqual({});
  expect(slidesSpeakingOf(home, { text: RIVERS })).toEqual([2, 3]);
});

test("a small edit lets go only of a word that it takes out", () => {
  const home = deckOn(PETS, { show: { word: "cats", other: "bones", position: "3" } });
  const [longer, without] = [{ text: `${PETS}\nfish eat worms` }, { text: PETS.replace("bones", "meat") }];
  expect(withDeckText(home, longer).deck).toEqual(home.deck);
  expect(withDeckText(home, without).deck.slides[0].show).toEqual({ word: "cats", position: "3" });
  expect([longer, without, { text: RIVERS }].map((text) => survives(home, text))).toEqual([true, false, false]);
});
