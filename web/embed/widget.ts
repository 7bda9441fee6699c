import { LitElement, type TemplateResult, unsafeCSS } from "lit";
import { asTesguinoError, notLoaded, TesguinoError } from "../engine/errors.ts";
import type { Given } from "../engine/protocol.ts";
import { type HeldSpec, MOST_EDITABLE, type Source, type SourceSpec } from "../engine/source.ts";
import type { Summary } from "../generated/engine/engine.js";
import {
  asText,
  type Changes,
  kebab,
  OPTION_NAMES,
  type Options,
  readOptions,
  SETTING_NAMES,
  sequenceOf,
} from "../project/options.ts";
import controlsCss from "../ui/controls.css?inline";
import gridCss from "../ui/grid.css?inline";
import { html } from "../ui/html.ts";
import partsCss from "../ui/parts.css?inline";
import plotCss from "../ui/plot.css?inline";
import themeCss from "../ui/theme.css?inline";
import type { Screen, View } from "../ui/view.ts";
import { findView, forgetFailedViews } from "../views/list.ts";
import { hostIsDark, isHidden, isInDeck, keepTypingFromHost, leaveFocusToDeck, syncFragments } from "./deck.ts";
import editorCss from "./editor.css?inline";
import { editor } from "./editor.ts";
import { withFailure } from "./failure.ts";
import { dropped, type Picked } from "./files/gather.ts";
import { shrinkToFit } from "./fit.ts";
import { layout } from "./layout.ts";
import { checkAttributes, ownText, SOURCE_ATTRIBUTES } from "./markup.ts";
import { Origin } from "./origin.ts";
import { ProgressMeter } from "./progress.ts";
import { Session, type Showing } from "./session.ts";
import widgetCss from "./widget.css?inline";

/** How often a hidden widget with work to do looks whether its slide has come up. */
const REST_MS = 400;
const LEFT_WITH_A_VIEW = [
  "step",
  "position",
  "query",
  "sentences",
  "across",
  "up",
  "rule",
  "limit",
  "against",
  "test",
  "sweep",
  "lists",
];
const KEPT_FOR_A_NEW_SOURCE = ["view", "step", "panels", "controls", "theme", "sequence"];

/**
 * One view of one source. Its attributes are its whole state: using a control sets an attribute.
 * It fires `change` when the user changes an option or the source, and `settled` when it has finished drawing.
 */
export class Widget extends LitElement {
  static override styles = [themeCss, partsCss, plotCss, controlsCss, gridCss, widgetCss, editorCss].map((css) =>
    unsafeCSS(css),
  );
  static override properties = { resting: { attribute: false } };

  static override get observedAttributes(): string[] {
    // Lit sets a class up when this is read.
    Widget.finalize();
    return [...SOURCE_ATTRIBUTES, "fit", ...OPTION_NAMES.map(kebab)];
  }

  /** For a host that knows better than the widget can that it is out of sight. */
  declare resting: boolean | undefined;

  readonly #meter = new ProgressMeter();
  readonly #session = new Session(
    () => this.requestUpdate(),
    (progress) => {
      this.#meter.note(progress);
      this.requestUpdate();
    },
  );
  readonly #origin = new Origin(this, (retired) => {
    if (retired && !this.#session.holds(retired)) retired.release();
    this.#refusal = undefined;
    this.#touch();
  });
  readonly #markup = new MutationObserver(() => this.#readMarkup());
  readonly #size = new ResizeObserver(() => this.requestUpdate());
  #text = "";
  #inSequence?: number;
  #refusal?: string;
  #opening = 0;
  #editing?: boolean;
  #moreIsOpen = false;
  #screen?: Screen;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    keepTypingFromHost(this);
    this.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    this.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.openFiles(event.dataTransfer);
    });
  }

  get options(): Options {
    return readOptions((name) => this.getAttribute(name));
  }

  /** The size of the source and the resolved settings, once the engine has read it. */
  get summary(): Summary | undefined {
    return this.#session.summary;
  }

  /** What is being shown, with its tabs and controls. */
  get screen(): Screen | undefined {
    return this.#screen;
  }

  /** What the screen rests on: its source, the settings of the models that it trains, and the data that it has loaded. */
  get showing(): { source: Source; trained: Given[]; data: string[] } {
    const { answers } = this.#session;
    return {
      source: this.#origin.source,
      trained: answers.trainedSettings(),
      data: answers.data(),
    };
  }

  /** What `open()` takes as a source. Setting it overrides the attributes and the element's own text. */
  get source(): HeldSpec {
    return this.#origin.spec;
  }

  set source(spec: HeldSpec | undefined) {
    this.#origin.choose(spec);
  }

  /** Changes options as the user would. Undefined goes back to the default. */
  set(changes: Changes): void {
    const unselects = "word" in changes ? { cell: undefined } : {};
    const isLeaving = "view" in changes && changes.view !== this.options.view;
    const leaves = isLeaving ? Object.fromEntries(LEFT_WITH_A_VIEW.map((name) => [name, undefined])) : {};
    for (const [name, value] of Object.entries({ ...unselects, ...leaves, ...changes })) {
      if (value === undefined) this.removeAttribute(kebab(name));
      else this.setAttribute(kebab(name), asText(value));
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Moves along the `sequence`, and gives false at either end of it. */
  advance(by: number): boolean {
    const index = (this.#inSequence ?? 0) + by;
    const changes = sequenceOf(this.getAttribute("sequence"))[index];
    if (!changes) return false;
    this.#inSequence = index;
    this.set(changes);
    return true;
  }

  async openFiles(from: File[] | DataTransfer): Promise<void> {
    const files: Picked[] = Array.isArray(from) ? from : dropped(from);
    if (files.length === 0) return;
    this.#opening++;
    this.#touch();
    try {
      const { openFiles } = await import("./files/open.ts").catch(notLoaded);
      const opened = await openFiles(files, this.renderRoot);
      if (opened) this.replaceSource(opened.source, opened.options);
    } catch (error) {
      this.#refusal = asTesguinoError(error).message;
    }
    this.#opening--;
    this.#touch();
  }

  /** Starts afresh on another source, in the same view. */
  replaceSource(spec: HeldSpec, options: Options = {}): void {
    const cleared = OPTION_NAMES.filter((name) => !KEPT_FOR_A_NEW_SOURCE.includes(name)).map((name) => [
      name,
      undefined,
    ]);
    this.source = spec;
    this.dispatchEvent(new Event("replace"));
    this.set({ ...Object.fromEntries(cleared), ...options });
  }

  /** An edited sample keeps the sample's settings and word. */
  #edit(spec: SourceSpec): void {
    const { sample, string } = this.#origin.source;
    if (string === undefined || string.length > MOST_EDITABLE) {
      this.replaceSource(spec);
      return;
    }
    const inherited = sample ? { ...sample.settings, word: sample.word, other: sample.other, ...this.options } : {};
    this.source = spec;
    this.set(inherited);
  }

  #readMarkup(): void {
    const text = ownText(this);
    if (text !== this.#text) this.source = undefined;
    this.#text = text;
    const shown = syncFragments(this) ?? this.#inSequence ?? 0;
    if (shown !== this.#inSequence) this.advance(shown - (this.#inSequence ?? 0));
  }

  #touch(): void {
    if (this.isConnected) this.setAttribute("state", "busy");
    this.requestUpdate();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.source = undefined;
    if (name === "sequence" && this.isConnected) queueMicrotask(() => this.#readMarkup());
    this.#touch();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#text = ownText(this);
    this.#origin.connect();
    this.#readMarkup();
    this.#markup.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: ["class"] });
    this.#size.observe(this);
    this.#touch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const connection of [this.#markup, this.#size, this.#origin]) connection.disconnect();
    clearTimeout(this.#timer);
    this.#session.close();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override firstUpdated(): void {
    leaveFocusToDeck(this.renderRoot as ShadowRoot, () => this.#isOnSlide);
  }

  get #isOnSlide(): boolean {
    return this.hasAttribute("fit") || isInDeck(this);
  }

  get #isResting(): boolean {
    return this.resting === true || isHidden(this);
  }

  #show(options: Options): Showing & { view?: View; source?: Source } {
    try {
      checkAttributes(this);
      const { source } = this.#origin;
      const view = findView(options.view, () => this.requestUpdate());
      // A few sentences are ready before their slide comes up. A corpus waits until it does.
      if (!this.summary && (source.string?.length ?? Number.POSITIVE_INFINITY) > MOST_EDITABLE && this.#isResting)
        return { source };
      const actions = {
        set: (changes: Changes) => this.set(changes),
        setSource: (spec: SourceSpec) => this.#edit(spec),
      };
      return { view, source, ...this.#session.show(source, options, view, actions) };
    } catch (error) {
      if (!(error instanceof TesguinoError)) console.error(error);
      return { error: asTesguinoError(error) };
    }
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const { answers } = this.#session;
    const { view, source, screen, context, error: latestError } = this.#show(options);
    const editing = this.#editing ?? screen?.editing ?? ["empty-text", "bad-table"].includes(latestError?.code ?? "");
    if (editing && !screen) this.#editing = true;
    const tableQuestion =
      source?.kind === "table" && (editing || options.panels)
        ? { source, settings: {}, query: "table" as const, arguments: {} }
        : undefined;
    const table = answers.get("editor", tableQuestion).value;
    const busy = answers.busy || (!screen && !latestError);
    // While other answers are on their way, a failure may only mean that its question was out of date.
    const error = busy && screen ? undefined : latestError;
    this.setAttribute("state", busy || this.#opening > 0 ? "busy" : error ? "error" : "ready");
    this.#screen = screen;

    const set = (changes: Changes) => this.set(changes);
    const resetSettings = () => set(Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined])));
    const retry = () => {
      forgetFailedViews();
      answers.retry();
    };
    const remark = this.#refusal ?? (editing ? undefined : (screen?.remark ?? context?.summary.missing));
    const frame = layout(
      withFailure(screen, error, { options, set, retry, resetSettings }),
      error && options.panels
        ? { ...options, panels: `main${/\btext\b/.test(options.panels) ? ",text" : ""}` }
        : options,
      {
        editor:
          source &&
          editor({ source, table, change: (spec) => this.#edit(spec), open: (files) => this.openFiles(files) }),
        editorLabel: { text: "Edit text", table: "Edit table", vectors: "Open a file" }[source?.kind ?? "text"],
        editing,
        toggleEditor: () => this.#showPanels(!editing, this.#moreIsOpen),
        moreIsOpen: this.#moreIsOpen,
        showMore: (open) => this.#showPanels(this.#editing, open),
        resetSettings,
        status:
          this.#meter.render(answers.busy, () => answers.cancel()) ??
          (remark && html`<p class="remark" role="alert">${remark}</p>`),
      },
    );
    answers.sweep();
    const isDark = options.theme === "dark" || (options.theme !== "light" && hostIsDark(this));
    const isStacked = !this.#isOnSlide && this.clientWidth > 0 && this.clientWidth < 680;
    this.setAttribute("look", `${isDark ? "dark" : "light"}${isStacked ? " stacked" : ""}`);
    return html`<style>${view?.styles}</style>${frame}`;
  }

  #showPanels(editing: boolean | undefined, more: boolean): void {
    [this.#editing, this.#moreIsOpen] = [editing, more];
    this.requestUpdate();
  }

  protected override updated(): void {
    clearTimeout(this.#timer);
    const state = this.getAttribute("state");
    const tick = state === "ready" ? this.#screen?.tick : undefined;
    // While busy, this also brings up Cancel for work that reports no progress.
    if (state === "busy" || (tick && this.#isResting)) this.#timer = setTimeout(() => this.requestUpdate(), REST_MS);
    else if (tick) this.#timer = setTimeout(tick.run, tick.afterMs);
    if (state === "busy") return;
    if (this.#isOnSlide) shrinkToFit(this.renderRoot as ShadowRoot);
    this.dispatchEvent(new Event("settled"));
  }
}
