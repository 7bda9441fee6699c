import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { asTesguinoError, TesguinoError } from "../engine/errors.ts";
import {
  asText,
  type Changes,
  kebab,
  OPTION_NAMES,
  type Options,
  readOptions,
  SETTING_NAMES,
} from "../engine/options.ts";
import { SOURCE_KINDS, Source, type SourceSpec } from "../engine/source.ts";
import type { Summary } from "../generated/engine/engine.js";
import controlsCss from "../ui/controls.css?inline";
import { setting } from "../ui/controls.ts";
import gridCss from "../ui/grid.css?inline";
import { html } from "../ui/html.ts";
import partsCss from "../ui/parts.css?inline";
import themeCss from "../ui/theme.css?inline";
import type { Screen, View } from "../ui/view.ts";
import { findView, forgetFailedViews } from "../views/list.ts";
import "./editor.ts";
import type { Editing } from "./editor.ts";
import { failure } from "./failure.ts";
import { MOST_EDITABLE, sourceOfFiles } from "./files.ts";
import { keepKeysFromHost } from "./keys.ts";
import { layout } from "./layout.ts";
import { ProgressMeter } from "./progress.ts";
import { Session, type Showing } from "./session.ts";
import widgetCss from "./widget.css?inline";

/**
 * One view of one source. Its attributes are its whole state: using a control sets an attribute.
 * It fires `change` when the user changes an option or the source, and `settled` when it has finished drawing.
 */
export class Widget extends LitElement {
  static override styles = [themeCss, partsCss, controlsCss, gridCss, widgetCss].map((css) => unsafeCSS(css));

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SOURCE_KINDS, ...OPTION_NAMES.map(kebab)];
  }

  readonly #meter = new ProgressMeter();
  readonly #session = new Session(
    () => this.requestUpdate(),
    (progress) => {
      this.#meter.note(progress);
      this.requestUpdate();
    },
  );
  readonly #content = new MutationObserver(() => this.#useMarkup());
  readonly #visibility = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? true;
    this.requestUpdate();
  });
  #spec?: SourceSpec;
  #source?: Source;
  #refusal?: string;
  #editing?: boolean;
  #moreIsOpen = false;
  #visible = true;
  #tick?: Screen["tick"];
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    keepKeysFromHost(this);
    this.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    this.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.openFiles([...event.dataTransfer.files]);
    });
  }

  get options(): Options {
    return readOptions((name) => this.getAttribute(name));
  }

  /** The size of the source and the resolved settings, once the engine has read it. */
  get summary(): Summary | undefined {
    return this.#session.summary;
  }

  /** What `open()` takes as a source. Setting it overrides the attributes and the element's own text. */
  get source(): SourceSpec {
    if (this.#spec) return this.#spec;
    const named = SOURCE_KINDS.filter((kind) => this.hasAttribute(kind)).map((kind) => [
      kind,
      this.getAttribute(kind) || this.#ownText(),
    ]);
    return named.length > 0
      ? Object.fromEntries(named)
      : this.#ownText()
        ? { text: this.#ownText() }
        : { sample: "tesguino" };
  }

  set source(spec: SourceSpec | undefined) {
    if (this.#source && !this.#session.holds(this.#source)) this.#source.release();
    [this.#spec, this.#source, this.#refusal] = [spec, undefined, undefined];
    this.#touch();
  }

  /** Changes options as the user would. Undefined goes back to the default. */
  set(changes: Changes): void {
    const unselects = "word" in changes && !("cell" in changes) ? { cell: undefined } : {};
    const leaves =
      "view" in changes && changes.view !== this.options.view
        ? { step: undefined, position: undefined, query: undefined }
        : {};
    for (const [name, value] of Object.entries({ ...unselects, ...leaves, ...changes })) {
      if (value === undefined) this.removeAttribute(kebab(name));
      else this.setAttribute(kebab(name), asText(value));
    }
    this.dispatchEvent(new Event("change"));
  }

  async openFiles(files: File[]): Promise<void> {
    if (files.length === 0) return;
    this.setAttribute("state", "busy");
    try {
      this.replaceSource(await sourceOfFiles(files));
    } catch (error) {
      this.#refusal = asTesguinoError(error).message;
      this.requestUpdate();
    }
  }

  /** Starts afresh on another source, in the same view. */
  replaceSource(spec: SourceSpec): void {
    const kept = ["view", "step", "panels", "controls", "theme"];
    this.source = spec;
    this.dispatchEvent(new Event("replace"));
    this.set(Object.fromEntries(OPTION_NAMES.filter((name) => !kept.includes(name)).map((name) => [name, undefined])));
  }

  /** An edited sample keeps the sample's settings and word. */
  #edit(spec: SourceSpec): void {
    const { sample, string } = this.#source ?? {};
    if (string === undefined || string.length > MOST_EDITABLE) {
      this.replaceSource(spec);
      return;
    }
    const inherited = sample ? { ...sample.settings, word: sample.word, other: sample.other, ...this.options } : {};
    this.source = spec;
    this.set(inherited);
  }

  /** The element's text, without the indentation of the page's markup. */
  #ownText(): string {
    const lines = (this.textContent ?? "").replace(/^\s*\n|\s+$/g, "").split("\n");
    const indent = lines.reduce(
      (least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least),
      Number.POSITIVE_INFINITY,
    );
    return lines.map((line) => line.slice(indent)).join("\n");
  }

  #useMarkup(): void {
    this.source = undefined;
  }

  #touch(): void {
    if (this.isConnected) this.setAttribute("state", "busy");
    this.requestUpdate();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (SOURCE_KINDS.some((kind) => kind === name)) this.#useMarkup();
    else this.#touch();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
    this.#visibility.observe(this);
    this.#touch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#content.disconnect();
    this.#visibility.disconnect();
    clearTimeout(this.#timer);
    this.#session.close();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  #show(options: Options): Showing & { view?: View } {
    try {
      this.#source ??= Source.from(this.source);
      const view = findView(options.view, () => this.requestUpdate());
      const actions = {
        set: (changes: Changes) => this.set(changes),
        setSource: (spec: SourceSpec) => this.#edit(spec),
      };
      return { view, ...this.#session.show(this.#source, options, view, actions) };
    } catch (error) {
      if (!(error instanceof TesguinoError)) console.error(error);
      return { error: asTesguinoError(error) };
    }
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const { answers } = this.#session;
    const { view, screen, context, error: latestError } = this.#show(options);
    const editing = this.#editing ?? screen?.editing ?? ["empty-text", "bad-table"].includes(latestError?.code ?? "");
    const editor = this.#editor(editing || options.panels !== undefined);
    const busy = answers.busy || (!screen && !latestError);
    // While other answers are on their way, a failure may only mean that its question was out of date.
    const error = busy && screen ? undefined : latestError;
    this.setAttribute("state", busy ? "busy" : error ? "error" : "ready");
    this.#tick = busy || error || !this.#visible ? undefined : screen?.tick;
    if (editing && !screen) this.#editing = true;

    const resetSettings = () => this.set(Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined])));
    const settable = { latest: options, settings: {}, set: (changes: Changes) => this.set(changes) };
    const remedies =
      error?.code === "empty-vocabulary" ? [setting(settable, "minCount"), setting(settable, "stopWords")] : [];
    const base: Screen = screen ?? {
      question: error ? "Nothing to show yet" : "\u00a0",
      sentence: "\u00a0",
      main: "",
      controls: remedies,
    };
    const failed = error && {
      main: failure(error, { retry: () => this.#retry(), resetSettings }),
      neighbours: "",
      explain: "",
      tryThis: "",
    };
    const remark = this.#refusal ?? (editing ? undefined : context?.summary.missing);
    const body = layout({ ...base, ...failed }, options, {
      editor,
      editorLabel: this.#source?.kind === "table" ? "Edit table" : "Edit text",
      editing,
      toggleEditor: () => this.#toggle(() => (this.#editing = !editing)),
      moreIsOpen: this.#moreIsOpen,
      toggleMore: () => this.#toggle(() => (this.#moreIsOpen = !this.#moreIsOpen)),
      resetSettings,
      status:
        this.#meter.render(busy, () => answers.cancel()) ??
        (remark && html`<p class="remark" role="alert">${remark}</p>`),
    });
    answers.sweep();
    return html`<style>${view?.styles}</style><div class="frame" @pointerdown=${this.#closeMore} @keydown=${this.#closeMore}>${body}</div>`;
  }

  #editor(shown: boolean): TemplateResult | undefined {
    const source = this.#source;
    if (!source || !shown) return undefined;
    const question =
      source.kind === "table" ? { source, settings: {}, query: "table" as const, arguments: {} } : undefined;
    const editing: Editing = {
      source,
      table: this.#session.answers.get("editor", question).value,
      change: (spec) => this.#edit(spec),
      open: (files) => this.openFiles(files),
    };
    return html`<tesguino-editor class="card ${source.kind}" .editing=${editing}></tesguino-editor>`;
  }

  #retry(): void {
    forgetFailedViews();
    this.#session.answers.retry();
  }

  #toggle(change: () => unknown): void {
    change();
    this.requestUpdate();
  }

  #closeMore(event: Event): void {
    const closes =
      event instanceof KeyboardEvent ? event.key === "Escape" : !(event.target as Element).closest(".more");
    if (this.#moreIsOpen && closes) this.#toggle(() => (this.#moreIsOpen = false));
  }

  protected override updated(): void {
    clearTimeout(this.#timer);
    if (this.#tick) this.#timer = setTimeout(this.#tick.run, this.#tick.afterMs);
    if (this.getAttribute("state") !== "busy") this.dispatchEvent(new Event("settled"));
  }
}
