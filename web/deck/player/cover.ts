// A deck that has a page to itself: one of ours, a link, or an offline file.
import { render } from "lit";
import { asTesguinoError } from "../../engine/errors.ts";
import type { Audience } from "../../project/deck.ts";
import type { WithDeck } from "../../project/project.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import { NARROW } from "../../ui/sheet.ts";
import themeCss from "../../ui/theme.css?inline";
import type { Content } from "../../ui/view.ts";
import { homeworkSlides } from "../homework/progress.ts";
import css from "./cover.css?inline";
import { type Playing, play } from "./play.ts";
import { layOutPages, printDeck } from "./print.ts";
import { progressIn } from "./progress.ts";

export interface Handout {
  home: WithDeck;
  audience: Audience;
  /** It opens on its first slide, and not on its cover, unless on a phone. */
  isOpen?: boolean;
}

const STANDINGS = {
  open: "Go straight to the exercises.",
  unsent: html`<b class="alarm">Not handed in yet.</b> Open it, and press Hand in.`,
  "handed in": "You have saved your file. Send it to your instructor.",
};

/** The mode is in the history, so that a reload goes on with it. */
function remember(mode: Playing["mode"] | undefined, address = location.href): void {
  try {
    history.replaceState({ mode }, "", address);
  } catch {
    // A srcdoc frame has no history of its own.
  }
}

function showCover({ home, audience, isOpen }: Handout): void {
  const { title, slides } = home.deck;
  const progress = progressIn(home.deck);
  // A link's fragment holds the deck itself.
  const isInAddress = !location.hash.includes("=");

  async function start(mode: Playing["mode"], fillsScreen = true, from?: Partial<Playing>): Promise<void> {
    remember(mode, mode === "alone" && isInAddress ? location.href.replace(/#.*/, "") : undefined);
    const resumed = mode === "alone" && { ...progress.read(), keep: progress.keep };
    await play(home, { mode, fillsScreen, isInAddress, ...resumed, ...from });
    remember(undefined);
    draw();
  }

  function draw(): void {
    const { at } = progress.read();
    const way = (label: string, more: Content, act: () => void) =>
      html`<button @click=${act}><strong>${label}</strong><span class="muted">${more}</span></button>`;
    const homework = homeworkSlides(home.deck).map(({ at, title, standing }) =>
      way(title, STANDINGS[standing ?? "open"], () => start("alone", true, { at, pressed: 0 })),
    );
    const alone = at > 0 ? `Go on from slide ${at + 1}.` : "With commentary, and questions to answer.";
    render(
      html`<main class="cover"><h1 dir="auto">${title}</h1>
        <p class="muted">${counted(slides.length, "slide")}, made with Tesgüino. Every picture is live.</p>
        <div class="ways">${way("Present", "Full screen, with a clicker or the arrow keys.", () => start("talk"))}
          ${way("At your own pace", alone, () => start("alone"))}${homework}</div>
        <button class="link" @click=${() => printDeck(home)}>Print</button></main>`,
      document.body,
    );
  }

  document.title = title;
  draw();
  const isTalk = (isOpen && innerWidth >= NARROW) || location.hash.startsWith("#/");
  const mode = history.state?.mode ?? (isTalk ? "talk" : audience === "students" ? "alone" : undefined);
  if (location.search.includes("print-pdf")) layOutPages(home);
  else if (mode) start(mode, false);
}

export async function openHandout(read: () => Handout | Promise<Handout>): Promise<void> {
  document.getElementById("not-started")?.remove();
  document.head.append(Object.assign(document.createElement("style"), { textContent: themeCss + css }));
  if (matchMedia("(prefers-color-scheme: dark)").matches) document.documentElement.dataset.theme = "dark";
  try {
    showCover(await read());
  } catch (error) {
    render(html`<main class="cover"><p role="alert">${asTesguinoError(error).message}</p></main>`, document.body);
  }
}
