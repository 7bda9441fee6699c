// A real widget on the real engine, without a browser, for the tests that sit beside each view.
import "../../web/engine/node.ts";
import "../../web/embed/main.ts";
import { onTestFinished } from "vitest";
import { forget } from "../../web/engine/client.ts";
import { carriedData } from "../../web/engine/data.ts";
import { SAMPLES } from "../../web/engine/samples.ts";
import { Source } from "../../web/engine/source.ts";

const fold = (text) => text.replace(/\s+/g, " ").trim();

/** Puts something tiny in the place of a test set, word list or large sample, until the test ends. */
export function standIn(name, data) {
  // Test files share an engine, which keeps a sample once it has it.
  const unload = () => SAMPLES.has(name) && forget(Source.from({ sample: name }));
  unload();
  carriedData.set(name, [data]);
  onTestFinished(() => {
    carriedData.delete(name);
    unload();
  });
}

/** Gives the settled widget, with ways to read and use it. `source` is for what no attribute can hold. */
export async function show(attributes, source) {
  const widget = document.createElement("tesguino-widget");
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  if (source) widget.source = source;
  document.body.append(widget);
  onTestFinished(() => widget.remove());

  const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const nameOf = (element) =>
    element.getAttribute("aria-label") ??
    fold((element.closest("label")?.querySelector("span") ?? element.closest("label") ?? element).textContent);
  /** Looks under More for what is not on the screen, as a user would. */
  const named = async (selector, name) => {
    const find = () => all(selector).find((each) => (name.test ? name.test(nameOf(each)) : nameOf(each) === name));
    if (!find()) {
      all(".more > [aria-expanded=false]")[0]?.click();
      await shown.settled();
    }
    if (!find()) throw new Error(`There is no “${name}” among: ${all(selector).map(nameOf).join(" | ")}`);
    return find();
  };
  const shown = {
    widget,
    all,
    texts: (selector) => all(selector).map(({ textContent }) => fold(textContent)),
    text: (selector) => shown.texts(selector)[0],
    /** The text of each cell, for each row of a table's body. */
    rows: (selector) =>
      all(`${selector} tbody tr`).map((row) => [...row.children].map(({ textContent }) => fold(textContent))),
    cell: (word, context) => shown.text(`td[data-word="${word}"][data-context="${context}"]`),
    /** A grid asks for its cells only after it is drawn, so the calm must last a few turns. */
    async settled() {
      for (let calm = 0; calm < 3; calm = widget.getAttribute("state") === "busy" ? 0 : calm + 1)
        await new Promise((later) => setTimeout(later, 1));
      return shown;
    },
    async click(name) {
      (await named("button, [type=checkbox]", name)).click();
      return shown.settled();
    },
    /** Chooses files with a button that opens them. They are read in the background, so poll for the result. */
    open(name, texts) {
      const input = all("label.file")
        .find((label) => fold(label.textContent) === name)
        .querySelector("input");
      const files = Object.entries(texts).map(([name, text]) => new File([text], name));
      Object.defineProperty(input, "files", { value: files, configurable: true });
      input.dispatchEvent(new Event("change"));
    },
    /** Types into a box, moves a slider or chooses from a menu. */
    async enter(name, value) {
      const field = await named("input, textarea, select", name);
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      return shown.settled();
    },
  };
  return shown.settled();
}
