// A widget that has a window to itself: in an iframe on a slide, or as an offline file.
import type { Project } from "../project/project.ts";
import type { Widget } from "./widget.ts";

const KEYS: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  " ": 1,
  n: 1,
  p: -1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};
/** They black out the screen, and the talk then goes on from the same step. */
const PAUSES = ["b", ".", ";", "/", "v"];
const OWN_KEYS = ["Tab", "Enter", "Shift", "Control", "Alt", "Meta"];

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
  addEventListener("keydown", onKey);
  addEventListener("message", ({ data, source }) => {
    const widget = current();
    if (!widget || source !== parent || (data !== "slide:start" && data !== "slide:stop")) return;
    widget.resting = data === "slide:stop";
    if (!widget.resting && widget.hasAttribute("sequence")) focus();
  });
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const isOwn = OWN_KEYS.includes(key) || event.ctrlKey || event.metaKey || event.altKey;
  if (isOwn || !current()?.hasAttribute("fit")) return;
  const by = key === " " && event.shiftKey ? -1 : KEYS[key];
  if (by) event.preventDefault();
  if ((by && current()?.advance(by)) || parent === window) return;
  const message = by ? { method: by > 0 ? "next" : "prev" } : { method: "triggerKey", args: [event.keyCode] };
  parent.postMessage(JSON.stringify(message), "*");
  if (!PAUSES.includes(key)) parent.focus();
}
