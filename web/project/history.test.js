import { expect, test } from "vitest";
import { History } from "./history.ts";

test("one gesture is one step, and a new change ends what could be redone", () => {
  const history = new History("");
  for (const [text, gesture] of [
    ["a", "1"],
    ["ab", "1"],
    ["ab!", "2"],
  ])
    history.record(text, gesture);
  const after = (move) => history[move]() ?? history.present;
  expect(["undo", "undo", "undo", "redo"].map(after)).toEqual(["ab", "", "", "ab"]);
  history.record("abc", "1");
  expect([history.canRedo, after("undo")]).toEqual([false, "ab"]);
});
