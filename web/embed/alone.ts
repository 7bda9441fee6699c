// A widget that has a window to itself: in an iframe on a slide, or as an offline file.
import type { Project } from "../project/project.ts";
import type { Widget } from "./widget.ts";

const KEYS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export function showAlone(project: Project): void {
  const widget = document.createElement("tesguino-widget") as Widget;
  widget.project = project;
  document.body.replaceChildren(widget);
  fitToWindow();
}

export function showMessage(textContent: string): void {
  document.body.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}

const current = () => document.querySelector<Widget>("tesguino-widget");

/** A wide window is a slide. An upright one is a phone, where the widget stacks and scrolls. */
function fitToWindow(): void {
  current()?.toggleAttribute("fit", innerWidth >= innerHeight);
}

/** Keys pressed in a frame never reach the deck, so the frame takes its own steps and then hands the deck the rest. */
export function listenToDeck(): void {
  addEventListener("resize", fitToWindow);
  addEventListener("keydown", (event) => {
    const by = KEYS[event.key];
    if (by === undefined || !current()?.hasAttribute("fit")) return;
    event.preventDefault();
    if (current()?.advance(by) || parent === window) return;
    parent.postMessage(JSON.stringify({ method: by > 0 ? "next" : "prev" }), "*");
    parent.focus();
  });
  addEventListener("message", ({ data, source }) => {
    const widget = current();
    if (!widget || source !== parent || (data !== "slide:start" && data !== "slide:stop")) return;
    widget.resting = data === "slide:stop";
    if (!widget.resting && widget.hasAttribute("sequence")) focus();
  });
}
