// One slide in one of its states, filling its box. The editor, the player and the exports all draw with it.
import "../embed/main.ts";
import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Widget } from "../embed/widget.ts";
import type { Question, Slide } from "../project/deck.ts";
import type { Project } from "../project/project.ts";
import { define } from "../ui/element.ts";
import { html } from "../ui/html.ts";
import theme from "../ui/theme.css?inline";
import type { Content } from "../ui/view.ts";
import { isAnswered, projectOn } from "./clicks.ts";
import { markdown } from "./markdown.ts";
import css from "./slide.css?inline";

export const SLIDE_SIZE = { width: 1280, height: 720 };

export class SlideElement extends LitElement {
  static override styles = [theme, css].map((text) => unsafeCSS(text));
  static override properties = { home: {}, slide: {}, pressed: {} };
  /** The project that holds the deck. */
  declare home: Project;
  declare slide: Slide;
  /** How many times the clicker has been pressed on it. */
  declare pressed: number | undefined;

  get widget(): Widget | null {
    return this.renderRoot.querySelector("tesguino-widget");
  }

  protected override render(): TemplateResult {
    const { home, slide, pressed = 0 } = this;
    const { title, say, show, ask } = slide;
    const hasAnswer = isAnswered(slide, pressed);
    const project = guard([home.source, home.files, show, ask?.reveal, pressed], () => projectOn(home, slide, pressed));
    const body = show
      ? html`<tesguino-widget fit data-hide=${hasAnswer ? "" : (ask?.hide ?? []).join(" ")} .heading=${title}
          .project=${project}></tesguino-widget>`
      : html`<div class="words">${title && html`<h2 dir="auto">${title}</h2>`}${markdown(say ?? "")}</div>`;
    return html`<div class="frame">${body}${ask && question(ask, hasAnswer)}</div>`;
  }
}

function question({ question, choices, answer, because }: Question, hasAnswer: boolean): Content {
  const choice = (text: string) =>
    hasAnswer && text === answer ? html`<li class="right">✓ ${text}</li>` : html`<li>${text}</li>`;
  return html`<div class="question">${hasAnswer && because ? markdown(because) : html`<p><strong>${question}</strong></p>`}
    <ul class="choices">${choices.map(choice)}</ul></div>`;
}

define("tesguino-slide", SlideElement);
