// A deck in front of a room, on reveal.js. Only the slide on screen is in the page, so no other does any work.
import "../slide.ts";
import { render } from "lit";
import Reveal from "reveal.js";
import revealCss from "reveal.js/reveal.css?inline";
import type { Slide } from "../../project/deck.ts";
import { clamp } from "../../project/fields.ts";
import type { Project, WithDeck } from "../../project/project.ts";
import { html } from "../../ui/html.ts";
import type { Content } from "../../ui/view.ts";
import { clicksOf, titleOf } from "../clicks.ts";
import { SLIDE_SIZE, type SlideElement } from "../slide.ts";
import { withEditedText } from "./edited.ts";
import { type Action, actionOf, isTyping, slideNumbers } from "./keys.ts";
import { Notes } from "./notes.ts";
import { printDeck } from "./print.ts";

interface Start {
  at: number;
  fillsScreen?: boolean;
  isInAddress?: boolean;
}

export async function giveTalk(room: HTMLDialogElement, given: WithDeck, start: Start): Promise<void> {
  const { slides } = given.deck;
  const { fillsScreen = true, isInAddress = false } = start;
  let home = given;
  let [at, pressed] = [start.at, 0];
  /** Leaving the full screen ends the talk, unless one of its own buttons did that. */
  let endsWithFullScreen = false;
  let hasMoved = false;
  const over = new AbortController();
  const { signal } = over;
  const notes = new Notes(draw, onKey, signal);
  // Each keeps what was changed on it, for when the speaker comes back.
  const elements = slides.map(() => document.createElement("tesguino-slide"));

  const actions: Record<Action, () => unknown> = {
    next: () => reveal.next(),
    back: () => reveal.prev(),
    first: () => reveal.slide(0, 0, -1),
    last: () => reveal.slide(slides.length - 1, 0, -1),
    blank: () => reveal.togglePause(),
    notes: () => notes.togglePane(),
    notesWindow: () => {
      endsWithFullScreen = false;
      notes.openWindow();
    },
    fullScreen: () => {
      endsWithFullScreen = false;
      return document.fullscreenElement ? document.exitFullscreen() : fillScreen();
    },
    print: () => {
      endsWithFullScreen = false;
      return printDeck(home);
    },
    leave: () => (reveal.isPaused() ? reveal.togglePause() : room.close()),
  };

  async function fillScreen(): Promise<void> {
    // A phone or a frame may refuse, and the talk then fills the window.
    await (room.querySelector(".hall") as HTMLElement).requestFullscreen?.().catch(() => {});
    endsWithFullScreen = document.fullscreenElement !== null;
  }

  const takesNumber = slideNumbers((number) => reveal.slide(clamp(number, 1, slides.length) - 1, 0, -1));

  function onKey(event: KeyboardEvent): void {
    const isNumber = takesNumber(event);
    const action = isNumber ? undefined : actionOf(event);
    if (isNumber || action) event.preventDefault();
    if (action) actions[action]();
  }

  function section(slide: Slide, index: number): Content {
    const fragments = Array.from({ length: clicksOf(slide) - 1 }, () => html`<span class="fragment"></span>`);
    return html`<section aria-label=${titleOf(slide)} ?data-prevent-swipe=${slide.show}>
      ${index === at && elements[index]}${fragments}</section>`;
  }

  function draw(): void {
    Object.assign(elements[at] as SlideElement, { home, slide: home.deck.slides[at], pressed });
    const button = (action: Action, label: string, name = label) => {
      const act = ({ target, detail }: UIEvent) => {
        // After a click, Space must still move the slides.
        if (detail > 0) (target as HTMLElement).blur();
        actions[action]();
      };
      return html`<button class="button" aria-label=${name} @click=${act}>${label}</button>`;
    };
    const moment = { slides, at, pressed };
    render(
      html`<style>${revealCss}</style><div class="hall frame" tabindex="-1">
        <div class="screen"><div class="reveal"><div class="slides">${slides.map(section)}</div></div>
          <div class="remote ${hasMoved ? "" : "introduced"}" role="toolbar" aria-label="Talk">${button("back", "←", "Back")}
            <span role="status">${at + 1} / ${slides.length}</span>${button("next", "→", "Next")}
            ${button("notes", "Notes")}${button("fullScreen", "Full screen")}${button("print", "Print")}
            ${button("leave", "Leave")}</div></div>
        ${notes.show(moment, actions.notesWindow)}</div>`,
      room,
    );
  }

  function follow(): void {
    const { h, f = -1 } = reveal.getIndices();
    [at, pressed] = [h, f + 1];
    draw();
  }

  draw();
  if (fillsScreen) fillScreen();
  const screen = room.querySelector(".reveal") as HTMLElement;
  const reveal = new Reveal(screen, {
    ...SLIDE_SIZE,
    margin: 0,
    minScale: 0.1,
    maxScale: 10,
    center: false,
    embedded: true,
    keyboard: false,
    controls: false,
    transition: "none",
    hash: isInAddress,
    respondToHashChanges: isInAddress,
    scrollActivationWidth: 0,
  });
  await reveal.initialize();
  if (!isInAddress || !location.hash.startsWith("#/")) reveal.slide(at, 0, -1);
  for (const type of ["slidechanged", "fragmentshown", "fragmenthidden"]) {
    reveal.on(type, () => {
      hasMoved = true;
      follow();
    });
  }
  follow();
  (room.querySelector(".hall") as HTMLElement).focus();

  const size = new ResizeObserver(() => reveal.layout());
  size.observe(screen);
  room.addEventListener("edit", (event) => {
    home = withEditedText(home, (event as CustomEvent<Project["source"]>).detail);
    draw();
  });
  room.addEventListener("answer", () => reveal.slide(at, 0, clicksOf(slides[at] as Slide) - 2));
  document.addEventListener("keydown", onKey, { signal });
  // Esc in a text box only leaves the box.
  const leaveBox = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !isTyping(event)) return;
    event.preventDefault();
    (event.composedPath()[0] as HTMLElement).blur();
  };
  room.addEventListener("keydown", leaveBox, { capture: true });
  room.addEventListener("fullscreenchange", () => endsWithFullScreen && !document.fullscreenElement && room.close());
  room.addEventListener("close", () => {
    over.abort();
    size.disconnect();
    reveal.destroy();
  });
}
