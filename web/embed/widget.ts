import { LitElement, type TemplateResult } from "lit";
import { asTesguinoError, TesguinoError } from "../engine/errors.ts";
import type { Given } from "../engine/protocol.ts";
import { type HeldSpec, MOST_EDITABLE, type Source, type SourceSpec } from "../engine/source.ts";
import type { Summary, Table } from "../generated/engine/engine.js";
import { type Changes, cleared, type Options, PICKED_NAMES, SETTING_NAMES, textOf } from "../project/options.ts";
import type { Project } from "../project/project.ts";
import { only, projectOf } from "../project/project.ts";
import { camel, kebab } from "../project/text-form.ts";
import { html } from "../ui/html.ts";
import type { Screen } from "../ui/view.ts";
import { checkOptions, OPTION_NAMES, readOptions, VIEW_ATTRIBUTES } from "../views/options.ts";
import { onSource, onTab, withChanges, withViewReset } from "../views/work.ts";
import type { Asked } from "./answers.ts";
import { DeckLife } from "./deck.ts";
import { editor } from "./editor.ts";
import type { Remedies } from "./failure.ts";
import { leftOutRemark, withFailure } from "./failure.ts";
import { FileOpener } from "./files/opener.ts";
import { fitPanels } from "./fit.ts";
import { groupLimit } from "./group-limit.ts";
import { layout } from "./layout.ts";
import { isStacked, lookOf } from "./look.ts";
import { checkAttributes, SOURCE_ATTRIBUTES, unknownName } from "./markup.ts";
import { Origin } from "./origin.ts";
import { Overlays } from "./overlays.ts";
import { ProgressMeter } from "./progress.ts";
import type { Actions } from "./session.ts";
import { Session, type Showing } from "./session.ts";
import { STYLES } from "./styles.ts";
import { checkBrowser } from "./support.ts";
import type { Tabs } from "./tabs.ts";

/** How often a hidden widget with work to do looks whether its slide has come up. */
const REST_MS = 400;
const EDITOR_LABELS = { text: "Edit text", table: "Edit table", vectors: "Open a file" };

const nameOf = ({ sample, spec, kind }: Source) => sample?.title ?? spec.name ?? `your ${kind}`;

/** All that one drawing needs. It is worked out before `render`, which only lays it out. */
interface Frame extends Showing {
  state: "busy" | "ready" | "error";
  source?: Source;
  table?: Table;
  isEditing: boolean;
}

/**
 * One view of one source. Its attributes are the state of what it shows: using a control sets an attribute.
 * It fires `change` when the user changes an option or the source, and `settled` when it has finished drawing.
 */
export class Widget extends LitElement {
  static override styles = STYLES;
  static override properties = { resting: { attribute: false }, heading: { attribute: false } };

  static override get observedAttributes(): string[] {
    // Lit sets a class up when this is read.
    Widget.finalize();
    return [...SOURCE_ATTRIBUTES, "fit", ...OPTION_NAMES.map(kebab)];
  }

  /** For a host that knows better than the widget can that it is out of sight. */
  declare resting: boolean | undefined;
  /** A slide's own title, in place of the view's question. */
  declare heading: string | undefined;

  readonly #meter = new ProgressMeter();
  readonly #session = new Session(
    () => this.requestUpdate(),
    (progress) => {
      this.#meter.note(progress);
      this.requestUpdate();
    },
  );
  readonly #files = new FileOpener(this, () => this.#touch());
  readonly #origin = new Origin(this, (retired) => {
    if (retired && !this.#session.holds(retired)) retired.release();
    this.#files.refusal = undefined;
    this.#touch();
  });
  readonly #deck = new DeckLife(this);
  readonly #overlays = new Overlays(this);
  readonly #size = new ResizeObserver(() => this.requestUpdate());
  /** The parts of the project that no attribute shows. `options` has only names that are not attributes. */
  #unseen: Omit<Project, "source"> = { options: {}, parked: {}, files: {} };
  #frame: Frame = { state: "busy", isEditing: false };
  /** Undefined leaves it to the screen whether the editor is open. */
  #wantsEditor?: boolean;
  #timer?: ReturnType<typeof setTimeout>;

  get options(): Options {
    return readOptions((name) => this.getAttribute(name));
  }

  /** The size of the source and the resolved settings, once the engine has read it. */
  get summary(): Summary | undefined {
    return this.#session.summary;
  }

  /** What is being shown, with its controls. */
  get screen(): Screen | undefined {
    return this.#frame.screen;
  }

  get tabs(): Tabs | undefined {
    return this.#frame.tabs;
  }

  /** What the screen has asked the engine. */
  get asked(): Asked[] {
    return this.#session.answers.asked();
  }

  /** What the screen rests on: its source, the settings of the models that it trains, and the data that it has loaded. */
  get showing(): { source: Source; usesSource: boolean; computesOnSource: boolean; trained: Given[]; data: string[] } {
    const { answers } = this.#session;
    const { source } = this.#origin;
    const computesOnSource = !this.#frame.borrowed || answers.restsOn(source);
    const { panels } = this.options;
    const showsSource = panels === undefined ? this.#frame.isEditing : /\btext\b/.test(panels);
    return {
      source,
      usesSource: computesOnSource || showsSource,
      computesOnSource,
      trained: answers.trainedSettings(source),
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

  /** All the work that it holds, with its presentation among the options. Setting it fires no `change`. */
  get project(): Project {
    return { ...this.#unseen, source: this.source, options: { ...this.#unseen.options, ...this.options } };
  }

  set project(project: Project) {
    if (project.source !== this.source) this.source = project.source;
    this.#hold(project);
  }

  #hold({ source: _, options, ...rest }: Project): void {
    // Names come from links and files too, and must not become attributes such as `onclick`.
    this.#unseen = { options: only(options, (name) => !OPTION_NAMES.includes(name)), ...rest };
    for (const name of OPTION_NAMES) {
      const text = textOf(options, name);
      if (text === undefined) this.removeAttribute(kebab(name));
      else if (text !== this.getAttribute(kebab(name))) this.setAttribute(kebab(name), text);
    }
    this.#touch();
  }

  /** Sets the project as the user would. */
  change(project: Project): void {
    this.#hold(project);
    this.dispatchEvent(new Event("change"));
  }

  /** Changes options as the user would. Undefined goes back to the default. */
  set(changes: Changes): void {
    const named = Object.entries(changes).map(([name, value]) => [camel(name), value]);
    this.change(withChanges(this.project, Object.fromEntries(named)));
  }

  /** Moves along the `sequence`, and gives false at either end of it. */
  advance(by: number): boolean {
    return this.#deck.advance(by);
  }

  showMore(): void {
    this.#overlays.show("more");
  }

  async #showEditor(isWanted: boolean): Promise<void> {
    this.#wantsEditor = isWanted;
    this.#overlays.show(undefined);
    this.requestUpdate();
    await this.updateComplete;
    // Under the picture, it may have opened out of sight.
    this.renderRoot.querySelector(".stacked tesguino-editor")?.scrollIntoView({ block: "nearest" });
  }

  openFiles(from: File[] | DataTransfer): Promise<void> {
    return this.#files.open(from);
  }

  /** Goes on with another source, in the same view. */
  replaceSource(spec: HeldSpec, options: Options = {}): void {
    this.dispatchEvent(new Event("replace"));
    this.source = spec;
    this.change(withChanges(onSource(this.project, spec), options));
  }

  /** Goes on with the same files, read another way. Text, counts and vectors have different settings. */
  rereadSource(spec: HeldSpec, options: Options = {}): void {
    if (spec[this.#origin.source.kind] === undefined) {
      this.replaceSource(spec, options);
      return;
    }
    this.source = spec;
    // The words and documents that were selected may be gone.
    this.change(withChanges(this.project, { ...cleared(PICKED_NAMES), ...options }));
  }

  /** Shows the first of a saved file's projects. The playground takes the event, and keeps them all. */
  openProjects(projects: Project[]): void {
    const [first] = projects;
    if (!this.dispatchEvent(new CustomEvent("open", { detail: projects, cancelable: true })) || !first) return;
    this.source = first.source;
    this.change({ ...first, options: { ...first.options, theme: this.options.theme } });
  }

  /** An edited sample keeps the sample's settings and word. */
  #edit(spec: SourceSpec): void {
    const { sample, string } = this.#origin.source;
    if (string === undefined || string.length > MOST_EDITABLE || spec.sample !== undefined) {
      this.replaceSource(spec);
      return;
    }
    const inherited =
      sample && withChanges(projectOf(spec), { ...sample.settings, word: sample.word, other: sample.other });
    const project = { ...this.project, options: { ...inherited?.options, ...this.project.options } };
    const { word = "" } = project.options;
    const holds = (text: unknown) => String(text).toLowerCase().includes(word.toLowerCase());
    // A word that the edit has taken out is let go, and is not reported as missing.
    const isGone = holds(string) && !holds(Object.values(spec)[0]);
    this.source = spec;
    this.change(isGone ? withChanges(project, cleared(["word", "focus", "other"])) : project);
  }

  readonly #actions: Actions = {
    set: (changes) => this.set(changes),
    setSource: (spec) => this.#edit(spec),
    writeOwnText: async () => {
      this.#wantsEditor = true;
      this.replaceSource({ text: "" });
      await this.updateComplete;
      requestAnimationFrame(() => this.renderRoot.querySelector("textarea")?.focus());
    },
    openFiles: (files) => this.openFiles(files),
    latestSource: () => this.#origin.source,
    isOnSlide: () => this.#deck.isOnSlide,
    setFiles: (files) => this.change({ ...this.project, files: only({ ...this.#unseen.files, ...files }, Boolean) }),
    openTab: (from, to, also) => this.change(withChanges(onTab(this.project, from, to), { step: to, ...also })),
  };

  #touch(): void {
    if (this.isConnected) this.setAttribute("state", "busy");
    this.requestUpdate();
  }

  override attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (SOURCE_ATTRIBUTES.includes(name)) this.source = undefined;
    if (name === "sequence" && this.isConnected) queueMicrotask(() => this.#deck.followDeck());
    this.#touch();
  }

  override connectedCallback(): void {
    this.#origin.connect();
    super.connectedCallback();
    this.#size.observe(this);
    this.#touch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.disconnect();
    this.#origin.disconnect();
    clearTimeout(this.#timer);
    this.#session.close();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** Runs the view, which asks the engine for whatever it lacks. */
  #runView(options: Options): Showing & { source?: Source } {
    try {
      checkBrowser();
      checkAttributes(this);
      const [unknown] = Object.keys(this.#unseen.options);
      if (unknown !== undefined) throw unknownName(kebab(unknown), "setting");
      const manifest = checkOptions(options);
      const { source } = this.#origin;
      // A few sentences are ready before their slide comes up. A corpus waits until it does.
      const isLong = (source.string?.length ?? Number.POSITIVE_INFINITY) > MOST_EDITABLE;
      if (!this.summary && isLong && this.#deck.isResting) return { source };
      return { source, ...this.#session.show(source, this.project, manifest, this.#actions) };
    } catch (error) {
      if (!(error instanceof TesguinoError)) console.error(error);
      return { error: asTesguinoError(error) };
    }
  }

  protected override willUpdate(): void {
    const { options } = this;
    const { answers } = this.#session;
    const shown = this.#runView(options);
    const { source, screen } = shown;
    // Only the editor mends such a source. It stays open afterwards, so that typing is not cut off.
    if (shown.error?.code === "empty-text" || shown.error?.code === "bad-table") this.#wantsEditor = true;
    const isEditing = this.#wantsEditor ?? screen?.editing ?? false;
    const hasCells = source?.kind === "table" && (isEditing || options.panels);
    const table = answers.get("editor", hasCells ? { source, settings: {}, query: "table", arguments: {} } : undefined);
    const isWaiting = answers.busy || (!screen && !shown.error);
    // While other answers are on their way, a failure may only mean that its question was out of date.
    const error = isWaiting && screen ? undefined : shown.error;
    const state = isWaiting || this.#files.isBusy ? "busy" : error ? "error" : "ready";
    this.#frame = { ...shown, error, state, isEditing, table: table.value };
    this.#meter.setBusy(answers.busy);
    answers.sweep();
    this.setAttribute("state", state);
    this.setAttribute("look", lookOf(this, this.#deck.isOnSlide));
  }

  protected override render(): TemplateResult {
    const { options } = this;
    const { answers } = this.#session;
    const { source, screen, context, tabs, styles, error, table, isEditing, borrowed } = this.#frame;
    const { set, setSource, latestSource, openFiles } = this.#actions;
    const resetSettings = () => set(cleared([...SETTING_NAMES, "defaults"]));
    const own = (screen?.remark ?? context?.summary.missing) || leftOutRemark(context?.summary.leftOut ?? [], set);
    const remark = this.#files.refusal ?? (isEditing ? undefined : own);
    const failurePanels = /\btext\b/.test(options.panels ?? "") ? "main,text" : "main";
    const remedies: Remedies = {
      options,
      set,
      resetSettings,
      retry: () => answers.retry(),
      openSample: () => this.replaceSource({ sample: "tesguino" }),
      drop: (name) => {
        this.removeAttribute(name);
        set(cleared([name]));
      },
    };
    const isOnSource = source && (!borrowed || answers.restsOn(source));
    const limit = context && isOnSource && !screen?.usesAllGroups ? groupLimit(context) : undefined;
    const more = [...(limit ? [limit.control] : []), ...(screen?.more ?? [])];
    const frame = layout(
      withFailure(screen && { ...screen, more, question: this.heading || screen.question }, error, remedies),
      error && options.panels ? { ...options, panels: failurePanels } : options,
      {
        isStacked: isStacked(this, this.#deck.isOnSlide),
        isOnSlide: this.#deck.isOnSlide,
        tabs,
        overlays: this.#overlays,
        editor: source && editor({ source, table, latest: latestSource, change: setSource, open: openFiles }),
        editorLabel: EDITOR_LABELS[source?.kind ?? "text"],
        editing: isEditing,
        toggleEditor: () => this.#showEditor(!isEditing),
        resetSettings,
        resetView: VIEW_ATTRIBUTES.some((name) => name in options) && (() => this.change(withViewReset(this.project))),
        borrowed: borrowed && isOnSource ? `${nameOf(source)} + ${borrowed}` : borrowed,
        limit: limit?.notice,
        progress: this.#meter.render(() => answers.cancel()),
        remark: [
          remark && html`<p class="remark" role="alert">${remark}</p>`,
          !this.#deck.isOnSlide && this.#files.line,
        ],
      },
    );
    return html`<style>${styles}</style>${frame}`;
  }

  protected override updated(): void {
    clearTimeout(this.#timer);
    const { state, screen } = this.#frame;
    const tick = state === "ready" ? screen?.tick : undefined;
    // While busy, this also brings up Cancel for work that reports no progress.
    if (state === "busy" || (tick && this.#deck.isResting))
      this.#timer = setTimeout(() => this.requestUpdate(), REST_MS);
    else if (tick) this.#timer = setTimeout(tick.run, tick.afterMs);
    if (state === "busy") return;
    if (this.#deck.isOnSlide) fitPanels(this.renderRoot as ShadowRoot);
    this.dispatchEvent(new Event("settled"));
  }
}
