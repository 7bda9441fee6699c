// A real widget on the real engine, without a browser, for the tests that sit beside each view.
import "../../web/engine/node.ts";
import "../../web/embed/main.ts";
import { onTestFinished } from "vitest";

const fold = (text) => text.replace(/\s+/g, " ").trim();

/** Gives the widget, once it has settled, with ways to read it and to use it. */
export async function show(attributes) {
  const widget = document.createElement("tesguino-widget");
  for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
  document.body.append(widget);
  onTestFinished(() => widget.remove());

  const all = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const named = (selector, name) => {
    const nameOf = (element) =>
      element.getAttribute("aria-label") ??
      fold((element.closest("label")?.querySelector("span") ?? element).textContent);
    const found = all(selector).find((element) => (name.test ? name.test(nameOf(element)) : nameOf(element) === name));
    if (!found) throw new Error(`There is no “${name}” among: ${all(selector).map(nameOf).join(" | ")}`);
    return found;
  };
  const shown = {
    widget,
    all,
    texts: (selector) => all(selector).map(({ textContent }) => fold(textContent)),
    text: (selector) => shown.texts(selector)[0],
    cell: (word, context) => shown.text(`td[data-word="${word}"][data-context="${context}"]`),
    /** A grid asks for its cells only after it is drawn, so the calm must last a few turns. */
    async settled() {
      for (let calm = 0; calm < 3; calm = widget.getAttribute("state") === "busy" ? 0 : calm + 1)
        await new Promise((later) => setTimeout(later, 1));
      return shown;
    },
    click(name) {
      named("button, [type=checkbox]", name).click();
      return shown.settled();
    },
    /** Types into a box, moves a slider or chooses from a menu. */
    enter(name, value) {
      const field = named("input, textarea, select", name);
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      return shown.settled();
    },
  };
  return shown.settled();
}
