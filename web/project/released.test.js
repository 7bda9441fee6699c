import { expect, test } from "vitest";
import { asReleased } from "./released.ts";

const SPELT_OUT = { unspaced: "words", dropBoilerplate: "false", seed: "1", model: "glove", epochs: "40" };

test("a released run of GloVe keeps the paper's x_max, on a sample too", () => {
  expect(asReleased(SPELT_OUT, true)).toEqual({ ...SPELT_OUT, xMax: "100" });
  expect(asReleased({ ...SPELT_OUT, xMax: "3" }, false)).toMatchObject({ xMax: "3", language: "none" });
});

test("today's work, and work that named only a model, take today's defaults", () => {
  for (const options of [{ ...SPELT_OUT, tokens: "words" }, { model: "glove" }])
    expect(asReleased(options, false)).toEqual(options);
});
