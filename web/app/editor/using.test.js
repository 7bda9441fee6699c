import { expect, test } from "vitest";
import { projectOn } from "../../deck/clicks.ts";
import { projectOf } from "../../project/project.ts";
import { withChanges } from "../../views/work.ts";
import { afterUsing } from "./using.ts";

const ARROWS = { view: "count", step: "arrows", sequence: "beat:1,beat:2,beat:3" };

function use(slide, click, changes) {
  const home = { ...projectOf({ sample: "tesguino" }), deck: { title: "", slides: [slide] } };
  const used = afterUsing(home, 0, click, withChanges(projectOn(home, slide, click), changes));
  return { ...used, slide: used.home.deck.slides[0], isEdited: used.home !== home };
}

test("choosing a word changes the slide for every click", () => {
  const { slide, click } = use({ show: ARROWS }, 1, { word: "beer" });
  expect([slide.show, click]).toEqual([{ ...ARROWS, word: "beer" }, 1]);
});

test("going to another of its beats is only a click", () => {
  expect(use({ show: ARROWS }, 0, { beat: 3 })).toMatchObject({ isEdited: false, click: 2 });
});

test("a slider that stands in for the beats ends them, and the slide stays as it is on screen", () => {
  expect(use({ show: ARROWS }, 1, { contexts: 5 }).slide.show).toEqual({
    view: "count",
    step: "arrows",
    beat: "2",
    contexts: "5",
  });
});

test("positions follow the view, and another tab asks for steps of its own", () => {
  const show = { view: "count", step: "watch", sequence: "1,2,3" };
  expect(use({ show }, 0, { position: 9 }).slide.show.sequence).toBe("9,10,11");
  const { slide, hasMoved } = use({ show: ARROWS }, 1, { step: "matrix" });
  expect([slide.show, hasMoved]).toEqual([{ view: "count", step: "matrix" }, true]);
});

test("a change at the answer is what the answer reveals", () => {
  const { slide } = use({ show: ARROWS, ask: { question: "?" } }, 3, { window: 1 });
  expect([slide.show, slide.ask.reveal]).toEqual([ARROWS, { window: "1" }]);
});
