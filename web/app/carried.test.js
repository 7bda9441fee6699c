import { expect, test } from "vitest";
import { pack } from "../../scripts/data/pack.js";
import { show, standIn } from "../../tests/support/widget.js";
import { kebab } from "../project/text-form.ts";
import { carriedBy } from "./carried.ts";

test("a view that leaves the user's source behind stays on its tab", async () => {
  standIn("word2vec", { words: ["tall", "height"], scales: [1, 1], codes: pack(Int8Array.of(1, 0, 1, 1)) });
  const shown = await show({ view: "search", using: "word2vec" }, { vectors: "mine 1 2\nown 2 1" });
  const { source, options } = carriedBy(shown.widget);
  const linked = await show(
    Object.fromEntries(Object.entries(options).map(([name, text]) => [kebab(name), text])),
    source,
  );
  expect([source, shown.widget.tabs.shown]).toEqual([{ sample: "tesguino" }, "answers"]);
  expect(shown.text(".picture")).toContain("by vectors");
  expect(linked.text(".picture")).toBe(shown.text(".picture"));
});
