// The whole worksheet or its key, on the screen and on paper.

import { render } from "lit";
import type { Worksheet } from "../../generated/engine/engine.js";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { question, tableOf, usesTable, working } from "./wording.ts";

export function sheet({ table, exercises }: Worksheet, seed: number, isKey: boolean): Content {
  const first = exercises.find(usesTable);
  const advice = !isKey && html`<p class="muted">Give answers to two decimal places.</p>`;
  const item = (each: Worksheet["exercises"][number]) => {
    const answer = isKey ? working(each) : html`<p class="blank">Answer:</p>`;
    return html`<li>${each === first && tableOf(table)}${question(each)}${answer}</li>`;
  };
  return html`<h3>Word vectors: ${isKey ? "key to " : ""}worksheet ${seed}</h3>${advice}
    <ol class="exercises">${exercises.map(item)}</ol>`;
}

const PAPER = `
  body { font: 11pt/1.45 Georgia, serif; margin: 0 }
  li:has(> p) { margin-bottom: 1.2em; break-inside: avoid }
  .target, .context, .result { font-weight: bold }
  .blank { margin-top: 3.5em }
  table { border-collapse: collapse; margin: 0.6em 0 }
  td, th { padding: 0.2em 0.9em; border: 1px solid #888; text-align: end }
  /* A font for mathematics hangs its √ below the line, for a layout that would stretch it. */
  math { font-family: inherit }
  mfrac > * { padding: 0.15em 0.1em }
  .equation { display: flex; flex-wrap: wrap; align-items: baseline; margin: 0.4em 0 }`;

/** From a frame of its own, so that nothing else on the page or the slide is printed. */
export function print(content: Content): void {
  document.querySelector("iframe.tesguino-paper")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "tesguino-paper",
    title: "Worksheet",
    srcdoc: `<!doctype html><title>Worksheet</title><style>${PAPER}</style>`,
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.onload = () => {
    render(content, frame.contentDocument?.body as HTMLElement);
    frame.contentWindow?.print();
  };
  document.body.append(frame);
}
