// The speaker's notes: a pane beside the slide, or a window for the other screen.
import { render } from "lit";
import type { Slide } from "../../project/deck.ts";
import { html } from "../../ui/html.ts";
import themeCss from "../../ui/theme.css?inline";
import type { Content } from "../../ui/view.ts";
import { clicksOf, titleOf } from "../clicks.ts";
import markdownCss from "../markdown.css?inline";
import { markdown } from "../markdown.ts";
import css from "./notes.css?inline";

interface Moment {
  slides: Slide[];
  at: number;
  pressed: number;
}

function minutesSince(start: number): string {
  const seconds = Math.floor((Date.now() - start) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Notes {
  readonly #changed: () => void;
  readonly #onKey: (event: KeyboardEvent) => void;
  #began = Date.now();
  /** The room may see this screen, so the pane asks before it shows any notes. */
  #pane?: "asking" | "notes";
  #isBlocked = false;
  #window?: Window;

  /** Keys pressed in the window move the talk too. `over` closes it. */
  constructor(changed: () => void, onKey: (event: KeyboardEvent) => void, over: AbortSignal) {
    this.#changed = changed;
    this.#onKey = onKey;
    const clock = setInterval(() => (this.#pane === "notes" || this.#window?.closed === false) && changed(), 1000);
    addEventListener("pagehide", () => this.#window?.close(), { signal: over });
    over.addEventListener("abort", () => {
      clearInterval(clock);
      this.#window?.close();
    });
  }

  togglePane(): void {
    this.#pane = this.#pane ? undefined : "asking";
    this.#changed();
  }

  /** An empty window belongs to the page that opened it, even from file://, so this page draws in it. */
  openWindow(): void {
    if (this.#window?.closed !== false) {
      this.#window = open("", "", "popup,width=640,height=560") ?? undefined;
      if (this.#window) this.#furnish(this.#window);
    }
    this.#window?.focus();
    this.#isBlocked = !this.#window;
    this.#pane = this.#isBlocked ? "asking" : undefined;
    this.#changed();
  }

  #furnish({ document }: Window): void {
    document.title = "Speaker’s notes";
    document.documentElement.lang = "en";
    document.head.append(Object.assign(document.createElement("style"), { textContent: `${themeCss}body{margin:0}` }));
    document.addEventListener("keydown", this.#onKey);
  }

  /** Brings the window up to date, and gives the pane. */
  show(moment: Moment, toWindow: () => void): Content {
    if (this.#window?.closed === false) render(this.#sheet(moment), this.#window.document.body);
    const button = (label: string, act: () => void, kind = "") => {
      const press = ({ target }: { target: HTMLElement }) => {
        target.closest<HTMLElement>(".hall")?.focus();
        act();
      };
      return html`<button class="button ${kind}" @click=${press}>${label}</button>`;
    };
    const showHere = () => {
      this.#pane = "notes";
      this.#changed();
    };
    const close = button("Close", () => this.togglePane());
    if (this.#pane === "notes") return this.#sheet(moment, [button("Move to a window of their own", toWindow), close]);
    return (
      this.#pane &&
      html`<aside class="speaker" aria-label="Speaker’s notes"><style>${css}</style>
        <h2>Where should your notes go?</h2>
        <p>A window can stay on your laptop, unless the projector mirrors it.</p>
        ${this.#isBlocked && html`<p class="alarm" role="alert">The browser blocked the window. Allow pop-ups here.</p>`}
        ${button("In a window of their own", toWindow, "primary")}
        ${button("Here, where the room sees them", showHere)}${close}</aside>`
    );
  }

  #sheet({ slides, at, pressed }: Moment, offer?: Content) {
    const [slide = {}, next] = slides.slice(at);
    const { say, notes, show, ask } = slide;
    const left = clicksOf(slide) - 1 - pressed;
    const restart = () => {
      this.#began = Date.now();
      this.#changed();
    };
    const written = [show && say, notes].filter(Boolean).join("\n\n");
    return html`<aside class="speaker" aria-label="Speaker’s notes"><style>${markdownCss + css}</style>
      <div class="clocks"><button title="Start again" @click=${restart}>${minutesSince(this.#began)}</button>
        <time class="muted">${new Date().toLocaleTimeString([], { timeStyle: "short" })}</time></div>
      <h2>${at + 1}. ${titleOf(slide)}</h2>
      <div class="markdown" tabindex="0">${written ? markdown(written) : html`<p class="muted">No notes.</p>`}
        ${ask && html`<p>The answer is <strong>${ask.answer}</strong>.</p>`}</div>
      <p class="coming">${left > 0 && `${left} more ${left > 1 ? "clicks" : "click"} here. `}
        ${next ? html`Next: <strong>${titleOf(next)}</strong>` : "This is the last slide."}</p>${offer}</aside>`;
  }
}
