// One widget's conversation with the engine: from its source and options to the screen that it shows.

import { loadData } from "../engine/data.ts";
import type { TesguinoError } from "../engine/errors.ts";
import { type Arguments, merge, type Progress, type QueryName } from "../engine/protocol.ts";
import { withCurrentNames } from "../engine/samples.ts";
import type { Source } from "../engine/source.ts";
import type { Summary } from "../generated/engine/engine.js";
import type { Settings } from "../generated/tables.ts";
import type { Changes } from "../project/options.ts";
import { changesOf, type Options, settingsIn, textOf, valuesOf } from "../project/options.ts";
import type { Project } from "../project/project.ts";
import { asReleased } from "../project/released.ts";
import { splitList } from "../project/text-form.ts";
import type { Attempt, Context, Screen } from "../ui/view.ts";
import { loadedView, loadView } from "../views/loading.ts";
import type { Manifest } from "../views/manifest.ts";
import { settingsFor, withCarriedDefaults } from "../views/shared/defaults.ts";
import { Answers, type Question } from "./answers.ts";
import type { Tabs } from "./tabs.ts";
import { hasWayBack, tabsFor } from "./tabs.ts";

export interface Showing {
  context?: Context;
  screen?: Screen;
  tabs?: Tabs;
  styles?: string;
  /** The titles of the samples on screen that are not the widget's own source. */
  borrowed?: string;
  error?: TesguinoError;
}

export interface Actions
  extends Pick<Context, "set" | "setSource" | "writeOwnText" | "openFiles" | "latestSource" | "setFiles"> {
  isOnSlide(): boolean;
  openTab(from: string, to: string, also?: Changes): void;
}

interface Settled {
  source: Source;
  options: Options;
  manifest: Manifest;
  summary: Summary;
}

interface Rendering {
  settled: Settled;
  latest: Options;
  actions: Actions;
  files: Project["files"];
  errors: TesguinoError[];
  borrowed: Set<string>;
  /** Keeps the answers about a second source apart. */
  suffix?: string;
}

export class Session {
  readonly answers: Answers;
  readonly #changed: () => void;
  readonly #transients = new Map<string, unknown>();
  /** Views see a source and its options only once the engine has described them, so all three always agree. */
  #settled?: Settled;
  #held?: Source;
  #viewId?: string;
  #errand?: { question: Question<QueryName>; done(answer: unknown): void };

  constructor(changed: () => void, progressed: (progress: Progress) => void) {
    this.answers = new Answers(changed, progressed);
    this.#changed = changed;
  }

  get summary(): Summary | undefined {
    return this.#settled?.summary;
  }

  show(source: Source, { options: given, files }: Project, manifest: Manifest, actions: Actions): Showing {
    const options = withCurrentNames(asReleased(given, source.sampleId !== undefined), source.sample);
    const word = splitList(options.cell)[0] ?? options.word ?? source.sample?.word;
    const settings = merge(source.sample?.settings, settingsIn(options));
    const described = this.answers.get("describe", { source, settings, query: "describe", arguments: { word } });
    const summary = described.value && withCarriedDefaults(described.value, options);
    if (!described.pending || !summary) this.#settle(source, summary && { source, options, manifest, summary });
    const settled = this.#settled;
    const { id } = settled?.manifest ?? manifest;
    if (id !== this.#viewId) {
      this.#transients.clear();
      this.#errand = undefined;
    }
    this.#viewId = id;
    const view = loadedView(id);
    const loading = this.answers.wait("view", view ? undefined : { key: id, start: () => loadView(id) });
    if (!settled || !view) return { error: described.error ?? loading.error };
    const errors: TesguinoError[] = [];
    const borrowed = new Set<string>();
    const context = this.#context({ settled, latest: options, actions, files, errors, borrowed });
    this.#runErrand();
    const tabs = tabsFor(settled.manifest, context, actions.openTab);
    const screen = view.render(context, tabs.shown);
    return {
      context,
      screen,
      tabs,
      styles: view.styles,
      borrowed: [...borrowed].join(" and ") || undefined,
      error: errors[0],
    };
  }

  /** A source is kept while its views show, and also while it is only slow or failing under new settings. */
  #settle(source: Source | undefined, next?: Settled): void {
    if (source !== this.#held) this.#held?.release();
    this.#held = source;
    this.#settled = next;
  }

  /** Whether a view may still be asking about `source`. */
  holds(source: Source): boolean {
    return this.#held === source;
  }

  #context(rendering: Rendering, changes: Partial<Settings> = {}): Context {
    const {
      settled: { source, summary, options },
      latest,
      actions,
      errors,
      suffix = "",
    } = rendering;
    // The user's settings are for the widget's own source.
    const settingsUnder = (all: Partial<Settings>) => settingsFor(summary, suffix ? {} : options, all);
    const orFail = <T>({ value, error }: Attempt<T>) => {
      if (error) errors.push(error);
      return value;
    };
    const questionOf = <Q extends QueryName>(query: Q, queryArguments: Arguments<Q>, own: Partial<Settings> = {}) => {
      const all = { ...changes, ...own };
      const namesModel = all.model !== undefined;
      return { source, settings: { ...settingsUnder(all) }, query, arguments: queryArguments, namesModel };
    };
    const attempt: Context["attempt"] = (
      query,
      queryArguments,
      { slot = "", settings, keep, worker, borrowing } = {},
    ) =>
      this.answers.get(
        `${query} ${slot}${suffix}`,
        queryArguments && { ...questionOf(query, queryArguments, settings), worker, borrowing },
        keep,
      );
    const isOnSlide = actions.isOnSlide();
    const canFollow = (changes: Changes) => hasWayBack(options, changes, isOnSlide);
    return {
      ...actions,
      isOnSlide,
      canFollow,
      set: (changes) => canFollow(changes) && actions.set(changes),
      source,
      summary,
      settings: settingsUnder(changes),
      options,
      latest,
      word: summary.word,
      files: rendering.files,
      field: (field) => [
        field.read(textOf(options, field.attribute)),
        (value) => actions.set({ [field.attribute]: value === undefined ? value : field.write(value) }),
      ],
      state: (fields) => [
        valuesOf(fields, options),
        (values, also) => actions.set({ ...changesOf(fields, values), ...also }),
      ],
      attempt,
      use: (query, queryArguments, asking) => orFail(attempt(query, queryArguments, asking)),
      wait: (name, key, start) => this.answers.wait(name, key === undefined ? undefined : { key, start }),
      data: <T>(name: string) =>
        orFail(this.answers.wait(name, { key: name, start: () => loadData<T>(name), data: name }))?.[0],
      on: (other) => {
        const name = other.sampleId ?? "other";
        const { title, isPretrained } = other.sample ?? {};
        if (title && other.sampleId !== source.sampleId)
          rendering.borrowed.add(isPretrained ? `pretrained ${title}` : title);
        const describe = (word?: string, slot = "") => {
          const question = {
            source: other,
            settings: { seed: summary.settings.seed },
            query: "describe" as const,
            arguments: { word },
          };
          return this.answers.get(`describe ${name}${slot}`, question, other.sampleId !== undefined);
        };
        const asked = orFail(describe(options.word ?? other.sample?.word));
        // A word from one's own text is often missing here, which is no fault.
        const described = asked?.missing ? (describe(other.sample?.word, " instead").value ?? asked) : asked;
        return (
          described &&
          this.#context({
            ...rendering,
            settled: { ...rendering.settled, source: other, summary: described },
            suffix: ` ${name}`,
          })
        );
      },
      run: (query, queryArguments, then) => {
        this.#errand = { question: questionOf(query, queryArguments), done: then as (answer: unknown) => void };
        this.#changed();
      },
      under: (more) => this.#context(rendering, { ...changes, ...more }),
      retry: () => this.answers.retry(),
      transient: <T>(name: string, initial: T) => [
        this.#transients.has(name) ? (this.#transients.get(name) as T) : initial,
        (value: T) => {
          this.#transients.set(name, value);
          this.#changed();
        },
      ],
    };
  }

  #runErrand(): void {
    const errand = this.#errand;
    const outcome = errand && this.answers.get("errand", errand.question);
    if (!outcome || outcome.pending) return;
    this.#errand = undefined;
    // Not during rendering, since it will change the options.
    queueMicrotask(() => outcome.error || errand.done(outcome.value));
  }

  close(): void {
    this.answers.sweep();
    this.#settle(undefined);
  }
}
