// The deck editor: the list of slides, the live slide, and the forms for it.
import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { clicksOf } from "../../deck/clicks.ts";
import { homeworkForm } from "../../deck/homework/form.ts";
import "../../deck/slide.ts";
import type { SlideElement } from "../../deck/slide.ts";
import { dropped, type Picked } from "../../embed/files/picked.ts";
import type { Widget } from "../../embed/widget.ts";
import { asTesguinoError, notLoaded } from "../../engine/errors.ts";
import type { HeldSpec } from "../../engine/source.ts";
import { inWords } from "../../project/fields.ts";
import type { WithDeck } from "../../project/project.ts";
import { splitList } from "../../project/text-form.ts";
import controlsCss from "../../ui/controls.css?inline";
import { segmented } from "../../ui/controls.ts";
import { define } from "../../ui/element.ts";
import { html } from "../../ui/html.ts";
import themeCss from "../../ui/theme.css?inline";
import type { Content } from "../../ui/view.ts";
import { Draft } from "../storage/draft.ts";
import type { Workspace } from "../workspace.ts";
import dialogsCss from "./dialogs.css?inline";
import { type Editing, editShow, editSlide } from "./editing.ts";
import css from "./editor.css?inline";
import { isRewrite, slidesSpeakingOf, withDeckText } from "./edits-of-text.ts";
import { line } from "./fields.ts";
import { usualSteps } from "./from-screen.ts";
import { slideList } from "./list.ts";
import narrowCss from "./narrow.css?inline";
import { NEW_QUESTION, questionForm } from "./question.ts";
import { scaleSlideTo } from "./scaled.ts";
import sideCss from "./side.css?inline";
import { nameOfText, showDeckText } from "./text-dialog.ts";
import { topBar } from "./top-bar.ts";
import { afterUsing } from "./using.ts";
import { type Verdict, verdictLine, verdictOn } from "./verdict.ts";
import { settingsForm, stepLabel, viewForm } from "./view-form.ts";
import { writing } from "./writing.ts";

/** A slide is measured once what moves on it has come to rest. */
const MEASURE_AFTER_MS = 700;

/** Where each part of a slide's wording is typed. */
const BOXES = {
  title: ".heading + label input",
  say: ".say textarea",
  question: ".asking + label input",
  choices: ".choice [type=text]",
  because: ".asking ~ .area textarea",
};

class DeckEditor extends LitElement {
  static override styles = [themeCss, controlsCss, css, sideCss, narrowCss].map((text) => unsafeCSS(text));
  static override properties = { held: {} };
  declare held: { workspace: Workspace };

  #click = 0;
  /** The deck and slide that were last drawn. */
  #place?: { draft: Draft; at: number };
  #wantsSteps = false;
  #said?: { text: string; isProblem?: boolean; about: WithDeck["deck"] };
  #verdict?: Verdict;
  #measuring?: ReturnType<typeof setTimeout>;
  #watched?: SlideElement;
  #keeping?: Widget;
  /** One element shows slide after slide, so that a long text is read only once. */
  #stages = 0;
  #wasInList = true;

  constructor() {
    super();
    const drop = (event: DragEvent) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      this.#open(dropped(event.dataTransfer));
    };
    this.addEventListener("drop", drop, { capture: true });
  }

  get #stage(): SlideElement | null {
    return this.renderRoot.querySelector(".stage > tesguino-slide");
  }

  get #editing(): Editing {
    const { workspace } = this.held;
    const [home, at] = [workspace.project as WithDeck, workspace.slide ?? 0];
    const slide = home.deck.slides[at] ?? {};
    const isDrawn = slide.show !== undefined && this.#place?.at === at && this.#place.draft === workspace.draft;
    return {
      home,
      at,
      slide,
      click: Math.min(this.#click, clicksOf(slide) - 1),
      widget: (isDrawn && this.#stage?.widget) || undefined,
      change: (home, at) => workspace.changeDeck(home, at),
      select: (at) => workspace.showSlide(at),
      goTo: async (click) => {
        this.#click = click;
        this.requestUpdate();
        await this.updateComplete;
        await this.#stage?.updateComplete;
      },
      findSteps: () => {
        this.#wantsSteps = true;
      },
      tell: (text) => this.#tell(text),
    };
  }

  #tell(text: string, isProblem = false): void {
    this.#said = { text, isProblem, about: this.#editing.home.deck };
    this.requestUpdate();
  }

  #used(): void {
    const { home, at, click, widget, change, goTo, findSteps } = this.#editing;
    if (!widget) return;
    const used = afterUsing(home, at, click, widget.project);
    if (used.hasMoved) findSteps();
    if (used.home !== home) change(used.home);
    goTo(used.click);
  }

  #settled(): void {
    const editing = this.#editing;
    const { widget, slide } = editing;
    const isCurrent = widget !== undefined && this.#stage?.slide === slide && !this.#stage.isUpdatePending;
    if (widget && widget !== this.#keeping) this.held.workspace.keepModelsOf(widget);
    this.#keeping = widget ?? this.#keeping;
    if (this.#wantsSteps && isCurrent) {
      this.#wantsSteps = false;
      const sequence = usualSteps(widget);
      if (widget.tabs) editShow(editing, { step: widget.tabs.shown, sequence });
    }
    this.requestUpdate();
  }

  async #ask(): Promise<void> {
    editSlide(this.#editing, { ask: NEW_QUESTION });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(BOXES.question)?.focus();
  }

  #goToBox(event: Event): void {
    const field = (event.composedPath()[0] as Element).closest<HTMLElement>("[data-field]")?.dataset.field ?? "";
    if (field in BOXES) this.renderRoot.querySelector<HTMLElement>(BOXES[field as keyof typeof BOXES])?.focus();
  }

  #replaceText(source: HeldSpec, options = {}): void {
    const { workspace } = this.held;
    const { home, change } = this.#editing;
    const { deck: _, ...old } = home;
    const isNew = isRewrite(home.source, source);
    const isOwn = isNew && home.source.sample === undefined;
    if (isOwn) workspace.shelf.keep(new Draft(), old);
    change(withDeckText(home, source, options));
    if (!isNew) return;
    const stale = slidesSpeakingOf(home, source).map(String);
    const which = `${stale.length > 1 ? "slides" : "slide"} ${inWords(stale, "and")}`;
    const remarks = [
      "The slides are now on the new text.",
      stale.length > 0 ? `Check the wording, above all on ${which}.` : "Check their wording.",
      isOwn && "The old text is in the playground’s menu.",
    ];
    this.#tell(remarks.filter(Boolean).join(" "));
  }

  /** Saved work opens as it does in the playground. Anything else becomes the deck's text. */
  async #open(files: Picked[]): Promise<void> {
    try {
      const { openFiles } = await import("../../embed/files/open.ts").catch(notLoaded);
      const opened = await openFiles(files, this.renderRoot);
      if (Array.isArray(opened)) this.held.workspace.openAll(opened);
      else if (opened) this.#replaceText(opened.source, opened.options);
    } catch (error) {
      this.#tell(asTesguinoError(error).message, true);
    }
  }

  async #play(mode: "talk" | "alone", at: number): Promise<void> {
    try {
      const { play } = await import("../../deck/player/play.ts").catch(notLoaded);
      await play(this.#editing.home, { mode, at });
    } catch (error) {
      this.#tell(asTesguinoError(error).message, true);
    }
  }

  protected override shouldUpdate(): boolean {
    return this.held.workspace.slide !== undefined;
  }

  protected override willUpdate(): void {
    const { draft, slide } = this.held.workspace;
    if (this.#place?.draft === draft && this.#place.at === slide) return;
    // What is playing must not go on into the next slide.
    if (this.#stage?.widget?.screen?.tick) this.#stages++;
    this.#wasInList = !this.hasUpdated || Boolean(this.shadowRoot?.activeElement?.closest("ol"));
    this.#click = 0;
    this.#verdict = undefined;
  }

  protected override render(): TemplateResult {
    const editing = this.#editing;
    const { home, at, slide, click, widget } = editing;
    const { homework } = slide;
    const retitle = (title: string) => editSlide(editing, { title: title || undefined });
    const ask = html`<button class="link" @click=${() => this.#ask()}>Ask a question on it</button>`;
    const question = !slide.title && widget?.shadowRoot?.querySelector("h2")?.textContent;
    const showText = () =>
      showDeckText(
        home,
        (source) => this.#replaceText(source),
        (files) => this.#open(files),
      );
    return html`${topBar(editing, this.held.workspace, (mode) => this.#play(mode, at))}
      ${slideList(editing)}
      <main>
        <section class="stage" aria-label="Slide ${at + 1}">
          ${keyed(
            this.#stages,
            html`<tesguino-slide .home=${home} .slide=${slide} .pressed=${click} .isEdited=${true}
            @click=${this.#goToBox} @answer=${() => editing.goTo(clicksOf(slide) - 1)}></tesguino-slide>`,
          )}</section>
        <div class="under">${clicks(editing)}${verdictLine(this.#verdict)}</div>
        ${this.#messages(home)}
        ${writing(editing)}
      </main>
      <aside aria-label="This slide"><div class="form">
        <div class="heading"><h2>This slide</h2>${!homework && !slide.ask && ask}</div>
        ${line("Title", slide.title, retitle, question || "")}
        ${
          homework
            ? homeworkForm(homework, (homework) => editSlide(editing, { homework }))
            : [viewForm(editing), questionForm(editing), settingsForm(editing)]
        }</div>
        <div class="deck-text"><span><span class="muted">The deck’s text</span>
          <bdi>${nameOfText(home.source)}</bdi></span>
          <button class="button" aria-label="Replace the deck’s text" @click=${showText}>Replace</button></div>
      </aside>`;
  }

  #messages({ deck }: WithDeck): Content {
    const { notice, draft } = this.held.workspace;
    const unsaved =
      "This browser’s storage is full or blocked, so a reload would lose the deck. Give out a project file.";
    const said = draft.hasFailed
      ? { text: unsaved, isProblem: true }
      : this.#said?.about === deck
        ? this.#said
        : notice;
    return html`<p class="said ${said?.isProblem ? "alarm" : ""}" role="status">${said?.text}</p>`;
  }

  protected override firstUpdated(): void {
    scaleSlideTo(this.renderRoot.querySelector(".stage") as HTMLElement);
  }

  protected override updated(): void {
    const { draft, slide: at = 0 } = this.held.workspace;
    const stage = this.#stage;
    if (stage && stage !== this.#watched) {
      this.#watched = stage;
      // A widget's events do not bubble.
      const listen = (type: string, act: () => void) =>
        stage.renderRoot.addEventListener(
          type,
          ({ target }) => this.isConnected && target === stage.widget && act(),
          true,
        );
      listen("change", () => this.#used());
      listen("settled", () => this.#settled());
    }
    if (this.#place?.at !== at || this.#place.draft !== draft) {
      const current = this.renderRoot.querySelector<HTMLElement>("[aria-current=true]");
      if (this.#wasInList) current?.focus({ preventScroll: true });
      current?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    this.#place = { draft, at };
    clearTimeout(this.#measuring);
    this.#measuring = setTimeout(() => this.#measure(), MEASURE_AFTER_MS);
  }

  #measure(): void {
    const stage = this.#stage;
    if (!this.isConnected || !stage || stage.widget?.getAttribute("state") === "busy") return;
    const now = verdictOn(stage);
    if (JSON.stringify(now) === JSON.stringify(this.#verdict)) return;
    this.#verdict = now;
    this.requestUpdate();
  }
}

function clicks(editing: Editing): Content {
  const { slide, click, goTo } = editing;
  const steps = splitList(slide.show?.sequence).map((item) => stepLabel(editing, item));
  const labels = slide.ask ? [...(steps.length > 0 ? steps : ["Question"]), "Answer"] : steps;
  const choices = labels.map((label, at): [string, string] => [`${at}`, label]);
  return (
    labels.length > 1 &&
    html`<span class="muted">Clicks</span>${segmented("Clicks", choices, `${click}`, (at) => goTo(Number(at)))}`
  );
}

document.head.append(Object.assign(document.createElement("style"), { textContent: dialogsCss }));
define("tesguino-deck-editor", DeckEditor);
