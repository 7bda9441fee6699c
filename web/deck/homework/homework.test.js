import "../../engine/node.ts";
import "./element.ts";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { EVERY_KIND } from "../../../tests/support/homework.js";
import { projectOf } from "../../project/project.ts";
import { newHomework } from "./form.ts";
import { withoutKey } from "./key.ts";
import { kindOf } from "./kinds.ts";
import { Sheets } from "./sheet.ts";
import { nameKey } from "./student.ts";

const source = { sample: "tesguino" };

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key), setItem: items.set.bind(items), removeItem: items.delete.bind(items) };
}

beforeEach(() => {
  vi.stubGlobal("localStorage", storage());
  vi.stubGlobal("sessionStorage", storage());
});
afterEach(() => vi.unstubAllGlobals());

async function sit(homework, name) {
  const element = Object.assign(document.createElement("tesguino-homework"), { home: projectOf(source) });
  element.slide = { homework };
  await document.body.appendChild(element).updateComplete;
  onTestFinished(() => element.remove());
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const page = {
    find,
    text: (selector) => find(selector)?.textContent.replace(/\s+/g, " ").trim(),
    async giveName(name) {
      find("form input").value = name;
      find("form").dispatchEvent(new Event("submit"));
      await element.updateComplete;
    },
    async answer(typed) {
      Object.assign(find(".answer input"), { value: typed }).dispatchEvent(new Event("input"));
      await element.updateComplete;
      find(".exercises").dispatchEvent(new Event("focusout"));
      await element.updateComplete;
    },
    async correctName(name) {
      find(".student button").click();
      await element.updateComplete;
      await page.giveName(name);
    },
  };
  await page.giveName(name);
  await expect.poll(() => find(".exercises"), { interval: 5 }).toBeTruthy();
  return page;
}

test.each([
  ["Ada Lovelace", "  ada\u00a0 LOVELACE ", "AdaLovelace"],
  ["Zoë O’Neil-Ray", "zoe\u0308 o'neil ray"],
  ["Işık İnce", "IŞIK İNCE", "ışık ince"],
  ["Weiß", "WEISS", "WEIẞ"],
  ["Νίκος Παππάς", "ΝΊΚΟΣΠΑΠΠΆΣ"],
  ["山田 太郎", "山田\u3000太郎"],
])("%s is one name however it is spaced or cased", (...names) => {
  expect(new Set(names.map(nameKey)).size).toBe(1);
});

test.each([source, { sample: "cosine-table" }, { text: "a" }, { vectors: "a 1 2\nb 2 1" }])(
  "everyone gets every kind, with numbers of their own, on %o",
  async (spec) => {
    const keys = async (id, name) => {
      const sheets = new Sheets(spec, { id, kinds: EVERY_KIND, questions: [] });
      const items = await sheets.of({ name }).finally(() => sheets.close());
      expect(items.map(({ exercise }) => kindOf(exercise))).toEqual(EVERY_KIND);
      return items.map(({ key }) => key);
    };
    const sheet = await keys("a", "Thúy");
    expect(await keys("a", " THÚY")).toEqual(sheet);
    expect(await keys("a", "Thủy")).not.toEqual(sheet);
    expect(await keys("b", "Thúy")).not.toEqual(sheet);
  },
);

test("answers come back for the same name only, and outlive a corrected one", async () => {
  const homework = newHomework();
  const ada = await sit(homework, "Ada Lovelce");
  await ada.answer("3");
  const sheet = ada.text(".exercises");
  await ada.correctName("Ada Lovelace");

  const ben = await sit(homework, "Ben");
  expect(ben.find(".answer input").value).toBe("");
  await ben.answer("5");
  await ben.correctName("ada lovelace");
  expect(ben.text("[role=alert]")).toContain("already has answers");

  const again = await sit(homework, "ADA  LOVELACE");
  expect([again.text(".exercises"), again.find(".answer input").value]).toEqual([sheet, "3"]);
  expect((await sit(homework, "ben")).find(".answer input").value).toBe("5");
});

test("the page says how a number is read, and looks the same for a right answer as for a wrong one", async () => {
  const homework = newHomework();
  const [{ exercise }] = await new Sheets(source, homework).of({ name: "Ada" });
  const page = await sit(homework, "Ada");
  const after = (typed) => page.answer(String(typed)).then(() => page.find(".work").innerHTML);
  expect(await after(exercise.answer)).toBe(await after(exercise.answer + 1));
  expect(await after("two")).toContain("Type a number");
  expect(page.text(".finish")).toMatch(/1 of 3 answered.* 1 answer cannot be read as a number/);
  expect(await after("3/4")).toContain("Read as 0.75");
  expect(page.text(".finish")).toMatch(/1 of 3 answered, and kept in this browser$/);
});

test("where storage is blocked, the student is warned and loses nothing while the page is open", async () => {
  vi.stubGlobal("localStorage", undefined);
  const homework = newHomework();
  const page = await sit(homework, "Ada");
  expect(page.text("[role=alert]")).toContain("not keeping your answers");
  await page.answer("3");
  expect((await sit(homework, "Ada")).find(".answer input").value).toBe("3");
});

test("the students' copy has no key and no notes, and asks the same questions", async () => {
  const questions = [{ question: "How many?", isNumber: true, answer: "12", within: 1 }];
  const homework = { id: "a", kinds: [], questions };
  const { slides } = withoutKey({ title: "", slides: [{ notes: "Slowly" }, { homework, notes: "It is 12" }] });
  expect(slides).toEqual([{}, { homework: { ...homework, questions: [{ question: "How many?", isNumber: true }] } }]);
  const keyIn = async (homework) => (await new Sheets(source, homework).of({ name: "Ada" }))[0].key;
  expect(await keyIn(slides[1].homework)).toBe(await keyIn(homework));
});
