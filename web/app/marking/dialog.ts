// Marking: hand-ins are dropped here, and never leave the computer.
import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { fileNameOf } from "../../deck/homework/hand-in.ts";
import { homeworksIn } from "../../deck/homework/versions.ts";
import markdownCss from "../../deck/markdown.css?inline";
import { dropped, type Picked } from "../../embed/files/picked.ts";
import { asTesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import type { WithDeck } from "../../project/project.ts";
import controls from "../../ui/controls.css?inline";
import { segmented, select } from "../../ui/controls.ts";
import { download } from "../../ui/download.ts";
import { define } from "../../ui/element.ts";
import { counted } from "../../ui/format.ts";
import { html } from "../../ui/html.ts";
import parts from "../../ui/parts.css?inline";
import theme from "../../ui/theme.css?inline";
import type { Content } from "../../ui/view.ts";
import practice from "../../views/practice/view.css?inline";
import { openDialog } from "../share.ts";
import { marksCsv } from "./csv.ts";
import css from "./dialog.css?inline";
import { joinPiles, type Pile, readPile } from "./intake.ts";
import { type Marks, markPile } from "./marks.ts";
import { type Arrangement, classTable, isToRead, overview, type Score, slipTables, toRead } from "./report.ts";
import { type Scores, scored, withScore } from "./scores.ts";

const TITLE = "Mark handed-in work";

type Tab = "marks" | "slips" | "read" | "aside";

class Marking extends LitElement {
  static override styles = [theme, parts, controls, practice, markdownCss, css].map((text) => unsafeCSS(text));
  readonly #homeworks: ReturnType<typeof homeworksIn>;
  readonly #keep: (scores: Scores) => void;
  #scores: Scores;
  #chosen = 0;
  #pile: Pile = { received: [], unread: [] };
  #marks?: Marks;
  #tab: Tab = "marks";
  #arrangement: Arrangement = { by: "Name", isReversed: false };
  #job?: AbortController;
  #progress?: { doing: string; done: number; total: number };
  #failure?: string;
  /** Files that are dropped while others are being marked wait their turn. */
  #queue = Promise.resolve();

  constructor(home: WithDeck, keep: (scores: Scores) => void) {
    super();
    this.#homeworks = homeworksIn(home);
    this.#scores = home.deck.scores ?? {};
    this.#keep = keep;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#job?.abort();
  }

  add(picked: Picked[], chosen?: number): void {
    this.#queue = this.#queue.then(() => this.#mark(picked, chosen));
  }

  /** The homework that most of the files are for. */
  #likeliest({ received }: Pile): number {
    const counts = this.#homeworks.map(
      ([{ homework }]) => received.filter(({ handIn }) => handIn.homework === (homework.id ?? "")).length,
    );
    return counts.indexOf(Math.max(...counts));
  }

  /** Nothing changes until it has finished, so cancelling leaves the marks that were there. */
  async #mark(picked: Picked[], wanted?: number): Promise<void> {
    const controller = new AbortController();
    const stage = (doing: string): JobOptions => {
      const onProgress = ({ done = 0, total = 1 }) => {
        this.#progress = { doing, done, total };
        this.requestUpdate();
      };
      onProgress({});
      return { signal: controller.signal, onProgress };
    };
    this.#job = controller;
    this.#failure = undefined;
    try {
      const pile = joinPiles(this.#pile, await readPile(picked, stage("Reading")));
      const chosen = wanted ?? (this.#marks?.papers.length ? this.#chosen : this.#likeliest(pile));
      const versions = this.#homeworks[chosen];
      this.#marks = versions && (await markPile(versions, pile, stage("Marking")));
      this.#pile = pile;
      this.#chosen = chosen;
      this.#tab = "marks";
    } catch (error) {
      if (!controller.signal.aborted) this.#failure = asTesguinoError(error).message;
    }
    this.#progress = undefined;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const marks = this.#marks && scored(this.#marks, this.#scores);
    const { title } = this.#homeworks[this.#chosen]?.[0] ?? {};
    const close = html`<button class="button" @click=${() => this.closest("dialog")?.close()}>Close</button>`;
    if (title === undefined)
      return html`<header><h2>${TITLE}</h2>${close}</header>
        <p>This deck sets no homework. Open the deck that you gave out, or add a homework slide to this one.</p>`;
    const saveCsv = (marks: Marks) =>
      download(`${fileNameOf({ name: "Marks", title })}.csv`, new Blob([marksCsv(marks)], { type: "text/csv" }));
    const choices = this.#homeworks.map(([{ title, slide }], at): [string, string] => [
      String(at),
      `${title} (${slide ? `slide ${slide}` : "given out earlier"})`,
    ]);
    const which = select("Homework", choices, String(this.#chosen), (at) => this.add([], Number(at)));
    const hasFiles = marks !== undefined && marks.papers.length + marks.setAside.length > 0;
    return html`<header><h2>${TITLE}</h2>
        ${!!marks?.papers.length && html`<button class="button primary" @click=${() => saveCsv(marks)}>Save as CSV</button>`}
        ${close}</header>
      ${choices.length > 1 ? which : html`<p class="muted" dir="auto">${title}</p>`}
      <div class="drop ${hasFiles ? "" : "empty"}">
        <p>${hasFiles ? "Drop more here." : "Drop a folder of hand-ins here, or the zip from your course site."}
          <span class="muted">Nothing leaves this computer.</span></p>
        <span class="buttons">${this.#picker("Choose files", false)}${this.#picker("Choose a folder", true)}</span></div>
      ${this.#status(hasFiles && overview(marks))}${hasFiles && this.#report(marks)}`;
  }

  #picker(label: string, isFolder: boolean): Content {
    const take = ({ target }: { target: HTMLInputElement }) => {
      this.add([...(target.files ?? [])]);
      target.value = "";
    };
    return html`<label class="button">${label}<input class="unseen" type="file" multiple ?webkitdirectory=${isFolder}
      @change=${take} /></label>`;
  }

  #status(outcome: Content): Content {
    const { doing, done, total } = this.#progress ?? {};
    const failure = this.#failure && html`<span class="alarm">${this.#failure}</span>`;
    return html`<div class="status"><p role="status">${doing ? `${doing}…` : (failure ?? outcome)}</p>
      ${
        doing &&
        html`<progress aria-label=${doing} max=${total} value=${done}></progress>
          <button class="link" @click=${() => this.#job?.abort()}>Cancel</button>`
      }</div>`;
  }

  #report(marks: Marks): Content {
    const { papers, setAside } = marks;
    const arrange = (next: Arrangement) => {
      this.#arrangement = next;
      this.requestUpdate();
    };
    const give: Score = (...given) => {
      this.#scores = withScore(this.#scores, ...given);
      this.#keep(this.#scores);
      this.requestUpdate();
    };
    const hasWriting = papers.some(({ answers }) => answers.some(isToRead));
    const panels: [Tab, string | false, () => Content][] = [
      ["marks", papers.length > 0 && "Marks", () => classTable(marks, this.#arrangement, arrange, give)],
      ["slips", papers.length > 0 && "Slips", () => slipTables(marks)],
      ["read", hasWriting && "To read", () => toRead(marks, give)],
      [
        "aside",
        setAside.length > 0 && `${counted(setAside.length, "file")} set aside`,
        () => html`<ul class="aside">${setAside.map((sentence) => html`<li>${sentence}</li>`)}</ul>`,
      ],
    ];
    const offered = panels.filter(([, label]) => label);
    const [shown = "", , panel] = offered.find(([tab]) => tab === this.#tab) ?? offered[0] ?? [];
    const labels = offered.map(([tab, label]): [Tab, string] => [tab, String(label)]);
    const choose = (tab: Tab) => {
      this.#tab = tab;
      this.requestUpdate();
    };
    return html`<div>${segmented("Show", labels, shown, choose)}</div>${panel?.()}`;
  }
}

define("tesguino-marking", Marking);

export function markHandIns(home: WithDeck, keep: (scores: Scores) => void): void {
  const dialog = openDialog(TITLE);
  const marking = dialog.appendChild(new Marking(home, keep));
  // It hangs from the top, so that its buttons stay put while the tables change.
  dialog.style.cssText = "width: min(66em, 96vw); max-width: none; margin-top: 1.2em";
  dialog.addEventListener("dragover", (event) => event.preventDefault());
  dialog.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer?.files.length) marking.add(dropped(event.dataTransfer));
  });
  dialog.showModal();
}
