import { render } from "lit";
import { expect, test } from "vitest";
import { choiceFields } from "./choice-fields.ts";

function editing(question) {
  const form = document.createElement("div");
  const draw = (next) => {
    question = next;
    render(choiceFields(question, "right", draw), form);
  };
  draw(question);
  const find = (label) => form.querySelector(`[aria-label="${label}"]`);
  return {
    type(number, ...values) {
      for (const value of values) Object.assign(find(`Choice ${number}`), { value }).dispatchEvent(new Event("input"));
      return question;
    },
    remove(number) {
      find(`Remove choice ${number}`).click();
      return question;
    },
  };
}

test("the right choice stays right while one choice is typed through another's wording", () => {
  expect(editing({ choices: ["", "1"], answer: "1" }).type(1, "1", "10")).toEqual({
    choices: ["10", "1"],
    answer: "1",
  });
  expect(editing({ choices: ["0", "2"], answer: "2" }).type(2, "", "0", "0.", "0.5").answer).toBe("0.5");
});

test("only removing the right choice leaves no answer", () => {
  const form = editing({ choices: ["a", "b", "c", "d"], answer: "c" });
  expect(form.remove(1)).toEqual({ choices: ["b", "c", "d"], answer: "c" });
  expect(form.remove(2)).toEqual({ choices: ["b", "d"], answer: undefined });
  expect(form.type(1, "").answer).toBeUndefined();
});
