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
import { choicesOf, isAnswered, movedOn, projectOn } from "./clicks.ts";
import markdownCss from "./markdown.css?inline";
import "./homework/element.ts";
import { markdown } from "./markdown.ts";
import css from "./slide.css?inline";
import unanswered from "./unanswered.css?inline";

export const SLIDE_SIZE = { width: 1280, height: 720 };
const MOST_IN_A_COLUMN = 3;

/** It fires `edit` with the new source when the deck’s text is edited, and `answer` when a choice is clicked. */
export class SlideElement extends LitElement {
  static override styles = [theme, markdownCss, unanswered, css].map((text) => unsafeCSS(text));
  static override properties = { home: {}, slide: {}, pressed: {}, isEdited: {} };
  /** The project that holds the deck. */
  declare home: Project;
  declare slide: Slide;
  /** How many times the clicker has been pressed on it. */
  declare pressed: number | undefined;
  /** In the editor, what is still to be written has a placeholder. */
  declare isEdited: boolean | undefined;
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
    const { title, show, ask } = slide;
    if (slide.homework)
      return html`<div class="frame"><tesguino-homework .home=${home} .slide=${slide}></tesguino-homework></div>`;
    const hasAnswer = isAnswered(slide, pressed);
    const project = guard([home.source, home.files, show, ask?.reveal, pressed], () => this.#project());
    const body = show
      ? html`<tesguino-widget fit data-hide=${hasAnswer ? "" : (ask?.hide ?? []).join(" ")} .heading=${title}
          ?data-clicked=${sequenceOf(show.sequence).some(({ beat }) => beat)}
          .project=${project} @change=${this.#changed}></tesguino-widget>`
      : this.#words();
    return html`<div class="frame ${ask && !show ? "poll" : ""}">${body}${ask && this.#question(ask, hasAnswer)}</div>`;
  }

  #placeholder(text: string): Content {
    return this.isEdited && html`<span class="placeholder">${text}</span>`;
  }

  #words(): Content {
    const { title, say, ask } = this.slide;
    const heading = title || (!ask && this.#placeholder("Click to add a title"));
    const body = say ? markdown(say) : !ask && this.#placeholder("Click to add text");
    return (
      (heading || body) &&
      html`<div class="words markdown" data-field="say">
        ${heading && html`<h2 dir="auto" data-field="title">${heading}</h2>`}${body}</div>`
    );
  }

  /** The reason has its room from the start, so that nothing moves at the answer. */
  #question(ask: Question, hasAnswer: boolean): Content {
    const choices = choicesOf(ask);
    const choice = (text: string) =>
      hasAnswer && text === ask.answer
        ? html`<li class="right" dir="auto">✓ ${text}</li>`
        : html`<li dir="auto">${text}</li>`;
    return html`<div class="question ${choices.length > MOST_IN_A_COLUMN ? "many" : ""}">
      <p class="asked" dir="auto" data-field="question">${ask.question || this.#placeholder("Click to add a question")}</p>
      ${
        choices.length > 0
          ? html`<ul class="choices" @click=${answered}>${choices.map(choice)}</ul>`
          : html`<p class="choices" data-field="choices">${this.#placeholder("Click to add choices")}</p>`
      }
      <div class="because markdown ${hasAnswer ? "" : "later"}" data-field="because">${markdown(ask.because)}</div></div>`;
  }
}

const answered = ({ target }: Event) => target?.dispatchEvent(new Event("answer", { bubbles: true, composed: true }));

define("tesguino-slide", SlideElement);
