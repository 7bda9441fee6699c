// A homework slide: a cover that asks for a name, and then that student's sheet.
import { LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { keepTypingFromHost } from "../../embed/deck.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import type { Homework, Slide } from "../../project/deck.ts";
import type { Project } from "../../project/project.ts";
import { download } from "../../ui/download.ts";
import { define } from "../../ui/element.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import parts from "../../ui/parts.css?inline";
import theme from "../../ui/theme.css?inline";
import type { Content } from "../../ui/view.ts";
import practice from "../../views/practice/view.css?inline";
import { tableOf } from "../../views/practice/wording.ts";
import markdownCss from "../markdown.css?inline";
import { markdown } from "../markdown.ts";
import { answerBox, isUnreadable } from "./answer-box.ts";
import css from "./element.css?inline";
import { fileNameOf, writeHandIn } from "./hand-in.ts";
import { PRECISION } from "./key.ts";
import { summaryOf, titleOf } from "./kinds.ts";
import {
  eraseProgress,
  forgetLastName,
  isUnsent,
  lastName,
  loadProgress,
  type Progress,
  saveProgress,
} from "./progress.ts";
import { firstOnTable, type Item, Sheets, takesNumber, wordingOf } from "./sheet.ts";
import { nameKey, seedName, tidied } from "./student.ts";

const NOT_KEPT = "This browser is not keeping your answers. Hand in before you close or reload the page.";

/** One student at work. */
interface Sitting {
  progress: Progress;
  items?: Item[];
  isKept: boolean;
  isCorrectingName?: boolean;
  /** The key of the item whose box is being typed in. */
  typingIn?: string;
  handedIn?: { fileName: string; isOutdated?: boolean };
}

export class HomeworkElement extends LitElement {
  static override styles = [theme, parts, practice, markdownCss, css].map((text) => unsafeCSS(text));
  static override properties = { home: {}, slide: {}, sitting: { state: true }, problem: { state: true } };
  declare home: Project;
  declare slide: Slide & { homework: Homework };
  declare sitting: Sitting | undefined;
  /** Why the name that was typed led nowhere. */
  declare problem: string | undefined;
  #drawing?: AbortController;

  constructor() {
    super();
    keepTypingFromHost(this);
  }

  get #id(): string {
    return this.slide.homework.id ?? "";
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { homework } = changed.get("slide") ?? this.slide;
    const { source } = changed.get("home") ?? this.home;
    if (homework.id !== this.slide.homework.id) this.sitting = undefined;
    // An instructor who is trying the sheet sees their edits in it.
    else if (this.sitting && (homework !== this.slide.homework || source !== this.home.source))
      this.#draw(this.sitting);
  }

  #change(changes: Partial<Sitting>): void {
    this.sitting &&= { ...this.sitting, ...changes };
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Opens the sheet of this tab's student at its end. */
  async showHandIn(): Promise<void> {
    if (!this.sitting && loadProgress(this.#id, lastName())) await this.#start(lastName());
    await this.#focus(".finish button, form input");
  }

  async #start(name: string): Promise<void> {
    const progress = { answers: {}, ...loadProgress(this.#id, name), name };
    this.sitting = { progress, isKept: saveProgress(this.#id, progress) };
    await this.#draw(this.sitting);
    if (this.sitting?.items) await this.#focus("h2");
  }

  async #draw({ progress }: Sitting): Promise<void> {
    this.#drawing?.abort();
    this.#drawing = new AbortController();
    const { signal } = this.#drawing;
    let sheets: Sheets | undefined;
    try {
      sheets = new Sheets(this.home.source, this.slide.homework);
      const items = await sheets.of(progress, signal);
      if (!signal.aborted) this.#change({ items });
    } catch (error) {
      if (signal.aborted) return;
      this.sitting = undefined;
      this.problem = asTesguinoError(error).message;
    } finally {
      sheets?.close();
    }
  }

  /** Storage is read again, since the same student may have another tab open. */
  #latest({ progress }: Sitting): Progress {
    return loadProgress(this.#id, progress.name) ?? progress;
  }

  #keep(sitting: Sitting, changed: Progress, also: Partial<Sitting>): void {
    const progress = { ...changed, isHandedIn: false };
    const handedIn = sitting.handedIn && { ...sitting.handedIn, isOutdated: true };
    this.#change({ progress, handedIn, isKept: saveProgress(this.#id, progress), ...also });
  }

  #answer(sitting: Sitting, key: string, typed: string): void {
    const progress = this.#latest(sitting);
    this.#keep(sitting, { ...progress, answers: { ...progress.answers, [key]: typed } }, { typingIn: key });
  }

  #correctName(sitting: Sitting, name: string): void {
    const before = this.#latest(sitting);
    const other = nameKey(name) === nameKey(before.name) ? undefined : loadProgress(this.#id, name);
    if (Object.values(other?.answers ?? {}).some(Boolean)) {
      this.problem = `This computer already has answers by ${name}. To go on with those, choose Change student.`;
      return;
    }
    const beganAs = nameKey(name) === seedName(before) ? undefined : (before.beganAs ?? before.name);
    eraseProgress(this.#id, before.name);
    this.#keep(sitting, { ...before, name, beganAs }, { isCorrectingName: false });
    this.#focus("h2");
  }

  #handIn(sitting: Sitting, items: Item[]): void {
    const progress = { ...this.#latest(sitting), isHandedIn: true };
    const handIn = {
      title: titleOf(this.home.deck, this.slide),
      homework: this.#id,
      name: progress.name,
      beganAs: progress.beganAs,
      savedAt: new Date().toISOString(),
      answers: items.map(({ key }) => ({ key, answer: progress.answers[key] ?? "" })),
    };
    const fileName = `${fileNameOf(handIn)}.json`;
    download(fileName, new Blob([writeHandIn(handIn)], { type: "application/json" }));
    this.#change({ progress, isKept: saveProgress(this.#id, progress), handedIn: { fileName } });
  }

  #leave(): void {
    forgetLastName();
    this.sitting = undefined;
    this.problem = undefined;
    this.#focus("input");
  }

  #erase({ name }: Progress): void {
    if (!confirm(`Erase the answers of ${name} from this computer?`)) return;
    eraseProgress(this.#id, name);
    this.#leave();
  }

  protected override render(): TemplateResult {
    const { sitting, slide } = this;
    const heading = html`<h2 dir="auto" tabindex="-1">${slide.title || "Homework"}</h2>
      ${slide.say && html`<div class="markdown">${markdown(slide.say)}</div>`}`;
    if (sitting?.items) return html`<div class="work">${heading}${this.#sheet(sitting, sitting.items)}</div>`;
    return html`<div class="cover">${heading}<p>${summaryOf(slide.homework)}</p>
      ${this.#nameForm(lastName(), "Start", (name) => this.#start(name))}
      <p class="muted" role="status">${
        sitting
          ? "Making your sheet…"
          : "Use the same name to go on later. If a classmate shares it, add your student number."
      }</p></div>`;
  }

  #nameForm(name: string, action: string, take: (name: string) => void): Content {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const typed = tidied((event.target as HTMLFormElement).querySelector("input")?.value ?? "");
      this.problem = nameKey(typed) === "" ? "Type your name first." : undefined;
      if (!this.problem) take(typed);
    };
    return html`<form @submit=${submit}><label>Your full name
      <input type="text" dir="auto" autocomplete="name" spellcheck="false" maxlength="100" .value=${name} /></label>
      <button class="button primary">${action}</button>
      ${this.problem && html`<p class="alarm" role="alert">${this.problem}</p>`}</form>`;
  }

  #student(sitting: Sitting): Content {
    const { name } = sitting.progress;
    const leave = html`<button class="link" @click=${() => this.#leave()}>Change student</button>`;
    if (sitting.isCorrectingName)
      return html`${this.#nameForm(name, "Save name", (typed) => this.#correctName(sitting, typed))}
        <p class="student"><span class="muted">Your numbers and answers stay as they are.</span>${leave}</p>`;
    const correct = () => {
      this.#change({ isCorrectingName: true });
      this.#focus("form input");
    };
    return html`<p class="student"><strong><bdi>${name}</bdi></strong>
      <button class="link" @click=${correct}>Correct my name</button>${leave}</p>`;
  }

  #sheet(sitting: Sitting, items: Item[]): Content {
    const { progress, isKept, typingIn, handedIn } = sitting;
    const first = firstOnTable(items);
    const entry = (item: Item, at: number) => {
      const wordingId = `question-${at + 1}`;
      const box = answerBox(item, {
        number: at + 1,
        wordingId,
        typed: progress.answers[item.key] ?? "",
        isTyping: typingIn === item.key,
        answer: (typed) => this.#answer(sitting, item.key, typed),
      });
      return html`<li><div id=${wordingId}>${wordingOf(item)}</div>
        ${item === first && item.exercise && html`<div class="counts">${tableOf(item.table)}</div>`}${box}</li>`;
    };
    const left = items.filter(({ key }) => !progress.answers[key]?.trim()).length;
    const unreadable = items.filter((item) => isUnreadable(item, progress.answers[item.key])).length;
    const standing = isUnsent(progress)
      ? html`<strong>Not handed in yet.</strong> Hand in saves a small file for you to send.`
      : html`<span class="muted">${
          progress.isHandedIn ? "You have saved a file with these answers." : "That saves a small file for you to send."
        }</span>`;
    const outcome =
      handedIn &&
      (handedIn.isOutdated
        ? "You have changed something since you handed in. Hand in again, and send the new file."
        : html`Saved <strong><bdi>${handedIn.fileName}</bdi></strong> among your downloads.
            ${left > 0 && `It leaves ${counted(left, "question")} unanswered.`} Now send it to your instructor.`);
    return html`${this.#student(sitting)}${!isKept && html`<p class="alarm" role="alert">${NOT_KEPT}</p>`}
      <p class="muted">${items.some(takesNumber) && PRECISION} Hand in is under the last question.</p>
      <ol class="exercises" @focusout=${() => this.#change({ typingIn: undefined })}>${items.map(entry)}</ol>
      <p class="finish"><button class="button primary" @click=${() => this.#handIn(sitting, items)}>Hand in</button>
        <span>${items.length - left} of ${items.length} answered${isKept && ", and kept in this browser"}</span>
        ${
          unreadable > 0 &&
          html`<span class="alarm">${counted(unreadable, "answer")} cannot be read as
          a number.</span>`
        }</p>
      <p role="status">${outcome ?? standing}</p>
      <p><button class="link" @click=${() => this.#erase(progress)}>Erase my answers from this computer</button></p>`;
  }
}

define("tesguino-homework", HomeworkElement);
