// One slide in one of its states, filling its box. The editor, the player and the exports all draw with it.
import "../embed/main.ts";
import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Widget } from "../embed/widget.ts";
import type { Question, Slide } from "../project/deck.ts";
import { sequenceOf } from "../project/options.ts";
import type { Project } from "../project/project.ts";
import { define } from "../ui/element.ts";
import { html } from "../ui/html.ts";
import theme from "../ui/theme.css?inline";
import type { Content } from "../ui/view.ts";
import { isAnswered, movedOn, projectOn } from "./clicks.ts";
import markdownCss from "./markdown.css?inline";
import "./homework/element.ts";
import { markdown } from "./markdown.ts";
import css from "./slide.css?inline";

export const SLIDE_SIZE = { width: 1280, height: 720 };

/** It fires `edit` with the new source when the deck’s text is edited, and `answer` when a choice is clicked. */
export class SlideElement extends LitElement {
  static override styles = [theme, markdownCss, css].map((text) => unsafeCSS(text));
  static override properties = { home: {}, slide: {}, pressed: {} };
  /** The project that holds the deck. */
  declare home: Project;
  declare slide: Slide;
  /** How many times the clicker has been pressed on it. */
  declare pressed: number | undefined;
  #shown?: { show: Slide["show"]; project: Project };

  get widget(): Widget | null {
    return this.renderRoot.querySelector("tesguino-widget");
  }

  /** A click keeps what the speaker has changed on the slide. */
  #project(): Project {
    const { home, slide, widget } = this;
    const before = this.#shown;
    const project = projectOn(home, slide, this.pressed ?? 0);
    this.#shown = { show: slide.show, project };
    if (!widget || !before || before.show !== slide.show) return project;
    return { ...movedOn(widget.project, before.project, project), files: project.files };
  }

  #changed(): void {
    const detail = this.widget?.source;
    if (this.#shown?.project.source === this.home.source && detail !== this.home.source)
      this.dispatchEvent(new CustomEvent("edit", { detail, bubbles: true }));
  }

  protected override render(): TemplateResult {
    const { home, slide, pressed = 0 } = this;
    const { title, say, show, ask } = slide;
    if (slide.homework)
      return html`<div class="frame"><tesguino-homework .home=${home} .slide=${slide}></tesguino-homework></div>`;
    const hasAnswer = isAnswered(slide, pressed);
    const project = guard([home.source, home.files, show, ask?.reveal, pressed], () => this.#project());
    const body = show
      ? html`<tesguino-widget fit data-hide=${hasAnswer ? "" : (ask?.hide ?? []).join(" ")} .heading=${title}
          ?data-clicked=${sequenceOf(show.sequence).some(({ beat }) => beat)}
          .project=${project} @change=${this.#changed}></tesguino-widget>`
      : html`<div class="words markdown">${title && html`<h2 dir="auto">${title}</h2>`}${markdown(say ?? "")}</div>`;
    return html`<div class="frame">${body}${ask && question(ask, hasAnswer)}</div>`;
  }
}

const answered = ({ target }: Event) => target?.dispatchEvent(new Event("answer", { bubbles: true, composed: true }));

function question({ question, choices, answer, because }: Question, hasAnswer: boolean): Content {
  const choice = (text: string) =>
    hasAnswer && text === answer ? html`<li class="right">✓ ${text}</li>` : html`<li>${text}</li>`;
  return html`<div class="question">
    <div class="markdown">${hasAnswer && because ? markdown(because) : html`<p><strong>${question}</strong></p>`}</div>
    <ul class="choices" @click=${answered}>${choices.map(choice)}</ul></div>`;
}

define("tesguino-slide", SlideElement);
