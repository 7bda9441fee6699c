// A page for each click of each slide, for the browser to print.
import "../slide.ts";
import { render } from "lit";
import type { WithDeck } from "../../project/project.ts";
import { html } from "../../ui/html.ts";
import { clicksOf } from "../clicks.ts";
import type { SlideElement } from "../slide.ts";
import css from "./print.css?inline";

/** Shows them over the page, and ends when all are drawn or they are closed. */
export async function layOutPages(home: WithDeck): Promise<HTMLDialogElement> {
  const states = home.deck.slides.flatMap((slide) =>
    Array.from({ length: clicksOf(slide) }, (_, pressed) => ({ slide, pressed })),
  );
  const sheets = Object.assign(document.createElement("dialog"), { className: "sheets", ariaLabel: "Pages to print" });
  sheets.addEventListener("close", () => sheets.remove());
  document.body.appendChild(sheets).showModal();
  const page = ({ slide, pressed }: (typeof states)[number]) =>
    html`<tesguino-slide class="pdf-page" .home=${home} .slide=${slide} .pressed=${pressed}></tesguino-slide>`;
  const draw = (status: string) =>
    render(
      html`<style>${css}</style><p class="status"><span role="status">${status}</span>
        <button class="button" @click=${() => sheets.close()}>Close</button></p>${states.map(page)}`,
      sheets,
    );
  draw("Preparing the pages…");
  const pages = [...sheets.querySelectorAll<SlideElement>("tesguino-slide")];
  // A grid asks for its cells only once it has been laid out, so calm must hold for a moment.
  for (let calm = 0; calm < 4 && sheets.open; ) {
    await new Promise((later) => setTimeout(later, 100));
    const busy = pages.filter(({ widget }) => widget?.getAttribute("state") === "busy").length;
    calm = busy > 0 ? 0 : calm + 1;
    draw(`Preparing the pages: ${pages.length - busy} of ${pages.length}`);
  }
  draw("Ready to print.");
  return sheets;
}

export async function printDeck(home: WithDeck): Promise<void> {
  if (document.querySelector(".sheets")) return;
  const sheets = await layOutPages(home);
  if (!sheets.open) return;
  addEventListener("afterprint", () => sheets.close(), { once: true });
  print();
}
