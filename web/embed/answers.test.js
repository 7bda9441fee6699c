import { expect, test } from "vitest";
import { Answers } from "./answers.ts";

test("two questions under one name are each asked once, and each gets its own answer", async () => {
  const asked = [];
  const work = (key) => ({
    key,
    async start() {
      asked.push(key);
      return key.toUpperCase();
    },
  });
  const answers = new Answers(
    () => {},
    () => {},
  );
  const render = () => {
    const values = ["a", "b", "a"].map((key) => answers.wait("neighbours", work(key)).value);
    answers.sweep();
    return values;
  };
  await expect.poll(render).toEqual(["A", "B", "A"]);
  expect(asked).toEqual(["a", "b"]);
});
