import type { Choices, Reading } from "../formats/rows/choices.ts";
import type {
  Changed,
  Collocate,
  Debias,
  Debiased,
  Keyword,
  MatrixFormat,
  Score,
  Scored,
  VectorFormat,
  WordCount,
} from "../generated/engine/engine.js";
import { MATRIX_FORMATS, REFITTED_SETTINGS, type Settings, VECTOR_FORMATS } from "../generated/tables.ts";
import { comparePeriods, goesByGroups, periodDefaults } from "./change.ts";
import { ask } from "./client.ts";
import { notLoaded, TesguinoError } from "./errors.ts";
import { sidesOf } from "./groups.ts";
import type {
  AnalogyOptions,
  CellExplanation,
  ChangeOptions,
  Cluster,
  ClusterOptions,
  CollocateOptions,
  CompareOptions,
  Concordance,
  ConcordanceOptions,
  DocumentInfo,
  Evaluation,
  GuessOptions,
  InContextOptions,
  KeywordOptions,
  SearchResult,
  StabilityOptions,
  StableNeighbour,
  TestScore,
  VectorInContext,
} from "./model-types.ts";
import { type Answer, type Arguments, forProgram, type Given, MOST_RUNS, merge, type QueryName } from "./protocol.ts";
import { asPython } from "./python/export.ts";
import type { Python } from "./python/script.ts";
import type { Source, TextOrBytes } from "./source.ts";
import { resample } from "./stability.ts";
import { stepsOf } from "./steps.ts";

const isAmong = <T extends string>(names: T[], name: string): name is T => names.includes(name as T);

function checkWhole(name: string, value: number, most = 2 ** 31): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new TesguinoError(
    "bad-setting",
    `${name} must be a whole number from 1${most < 2 ** 31 ? ` to ${most}` : ""}.`,
  );
}

/** What `open()` gives. */
export class Model {
  /** Every setting, with defaults resolved. */
  readonly settings: Readonly<Settings>;
  /** What turned out differently from what was asked, such as fewer dimensions or training that diverged. */
  readonly notes: readonly string[];
  /** How each file was read. Any part of one can be given to `open()` as a choice. */
  readonly readings: readonly Reading[];
  readonly #given: Given;
  #source: Source | undefined;

  constructor(source: Source, given: Given, settings: Settings, notes: string[], readings: Reading[]) {
    this.#source = source;
    this.#given = given;
    this.settings = Object.freeze(settings);
    this.notes = notes;
    this.readings = readings;
  }

  /** Most frequent first. Vectors keep their file's order, and have a count of 0. */
  vocabulary(): Promise<WordCount[]> {
    return this.#ask("vocabulary", {});
  }

  /** The forms that `stem` or `lemmas` count as this word, commonest first. Empty if neither is in use. */
  async forms(word: string): Promise<WordCount[]> {
    const { forms, missing } = await this.#ask("describe", { word });
    if (missing) throw new TesguinoError("unknown-word", missing);
    return forms;
  }

  /** The weighted matrix's value. The context is a word, or a document's name. */
  async cell(word: string, context: string): Promise<number> {
    return (await this.#ask("explain", { word, context, passages: 0 })).derivation.value;
  }

  async explain(word: string, context: string, { passages = 5 } = {}): Promise<CellExplanation> {
    const found = await this.#ask("explain", { word, context, passages });
    return {
      word: found.word,
      context: found.context,
      value: found.derivation.value,
      steps: stepsOf(found.derivation),
      passages: found.passages.map(({ excerpt: { fragments, document, line } }) => {
        return { text: fragments.map((fragment) => fragment.text).join(""), document, line };
      }),
    };
  }

  /** Every use of a word, wildcard or phrase, a page at a time. */
  async concordance(pattern: string, options: ConcordanceOptions = {}): Promise<Concordance> {
    const { count = 50, skip = 0, sort = "text", width = 60, near, document } = options;
    const page = { order: sort, skip, count: Math.min(count, 2 ** 31), width, opens: false };
    const { total, lines } = await this.#ask("concordance", { sought: { pattern, near, document }, ...page });
    return {
      total,
      lines: lines.map(({ left, found, right, document, line }) => {
        return { left: left.parts.join(""), match: found, right: right.parts.join(""), document, line };
      }),
    };
  }

  /** The word's row of counts, best first. By log-likelihood, only those that meet it more often than chance. */
  collocates(
    word: string,
    { by = "logLikelihood", count = 50, least = 0 }: CollocateOptions = {},
  ): Promise<Collocate[]> {
    return this.#ask("collocates", { word, by, least, count: Math.min(count, 2 ** 31) });
  }

  /** Of the weighted matrix, descending, one for each dimension. */
  async singularValues(): Promise<number[]> {
    const { values, rank } = await this.#ask("spectrum", {});
    return values.slice(0, rank);
  }

  async vector(word: string): Promise<Float64Array> {
    return Float64Array.from(await this.#ask("vector", { word }));
  }

  /** Null where the measure is undefined, as the cosine of a zero vector is. */
  async similarity(a: string, b: string, { measure, axis }: CompareOptions = {}): Promise<number | null> {
    return (await this.#ask("pairwise", { words: [a, b], axis: axis ?? "rows" }, { measure })).scores[1] ?? null;
  }

  /** Closest first. */
  neighbours(word: string, { count = 10, measure, axis }: CompareOptions & { count?: number } = {}): Promise<Scored[]> {
    return this.#ask("neighbours", { word, count: Math.min(count, 2 ** 31), axis: axis ?? "rows" }, { measure });
  }

  /** Every word that is among the top `count` in some model of resampled text, the steadiest first. */
  async stability(
    word: string,
    { count = 10, runs = 10, resample: drawn, measure, ...job }: StabilityOptions = {},
  ): Promise<StableNeighbour[]> {
    checkWhole("count", count);
    checkWhole("runs", runs, MOST_RUNS);
    const settings = merge(this.#given, { measure });
    const lists = await resample(this.#open, settings, forProgram({ word, count, runs, drawn }), job);
    const { standings } = await this.#ask("stability", { runs: lists, count, listed: [], drawn });
    return standings.map(({ word, share, ranks }) => ({ word, share, ranks: ranks.map((rank) => rank ?? null) }));
  }

  /** The words in `count` groups, the most cohesive first. There are no more groups than distinct vectors. */
  async clusters({ count = 100, words = 2 ** 31, ...job }: ClusterOptions = {}): Promise<Cluster[]> {
    checkWhole("count", count);
    checkWhole("words", words);
    const { clusters } = await ask(this.#open, this.#given, "clusters", forProgram({ count, words }), job);
    return clusters.map(({ words, cosines, cohesion }) => ({ words, cosines, cohesion: cohesion ?? null }));
  }

  /** Documents by their cosine with a query, or with the document that it is `like`. */
  async search(query: string | { like: string }, { count = 10 } = {}): Promise<SearchResult[]> {
    const { hits } = await this.#ask("search", { ...(typeof query === "string" ? { text: query } : query), count });
    return hits.map(({ document, score, shares }) => {
      return { document, score, terms: shares.map(({ word, share }) => ({ word, share })) };
    });
  }

  /** From a language model: the likeliest words after `text`, and the perplexity of `text` itself. */
  async nextWord(text: string, { count = 10 } = {}): Promise<{ next: Scored[]; perplexity: number | null }> {
    const { next, perplexity } = await this.#ask("nextWord", { text, count });
    return { next, perplexity: perplexity ?? null };
  }

  /** The word's vector in this sentence, from the `elmo` model, which is trained first if it is not the one in use. */
  async inContext(word: string, sentence: string, options: InContextOptions = {}): Promise<VectorInContext> {
    const { occurrence = 0, layer, ...job } = options;
    // Another model's size and schedule would not suit it.
    const unsuitable = this.settings.model === "elmo" ? [] : [...REFITTED_SETTINGS, "dimensions"];
    const kept = Object.entries(this.#given).filter(([name]) => !unsuitable.includes(name));
    const settings = merge(Object.fromEntries(kept), { model: "elmo" });
    const asked = forProgram({ word, sentence, occurrence, layer });
    const [vector, unknown] = await ask(this.#open, settings, "inContext", asked, job);
    return Object.defineProperty(Float64Array.from(vector), "unknown", { value: unknown }) as VectorInContext;
  }

  /** `a` is to `b` as `c` is to what? Closest first. */
  async analogy(
    a: string,
    b: string,
    c: string,
    { count = 10, rule = "add", includeInputs = false }: AnalogyOptions = {},
  ): Promise<Scored[]> {
    const terms: [string, number][] = [
      [b, 1],
      [a, -1],
      [c, 1],
    ];
    return (await this.#ask("analogy", { terms, rule, includeInputs, count })).results;
  }

  /** The words that `word` may be like, judged only by the sentences. */
  async guess(
    word: string,
    sentences: string | string[],
    { count = 10, smoothing }: GuessOptions = {},
  ): Promise<Scored[]> {
    return (await this.#ask("guess", { word, sentences: [sentences].flat().join("\n"), count, smoothing })).best;
  }

  /** Scores a file of rated pairs, synonym questions or analogies. */
  async evaluate(file: TextOrBytes, choices: Choices = {}): Promise<Evaluation> {
    const { readTestFile } = await import("./intake/read.ts").catch(notLoaded);
    const { test, reading, notes } = await readTestFile(file, choices);
    const { kind, score, sections } = await this.#ask("evaluate", { test });
    const result = ({ value, interval, covered, total }: Score): TestScore => {
      return {
        [kind === "pairs" ? "spearman" : "accuracy"]: value ?? null,
        interval: interval ?? null,
        covered,
        total,
      };
    };
    const parts = kind === "analogies" && { sections: sections.map(([name, part]) => ({ name, ...result(part) })) };
    return { ...result(score), ...parts, reading, notes };
  }

  /** The Word Embedding Association Test: whether `x` leans to `a`, and `y` to `b`. */
  async weat({
    x,
    y,
    a,
    b,
  }: Record<"x" | "y" | "a" | "b", string[]>): Promise<{ effect: number; p: number; missing: string[] }> {
    const { weat, missing } = await this.#ask("weat", { targets: [x, y], attributes: [a, b] });
    return { effect: weat.effect, p: weat.p, missing };
  }

  /** What hard debiasing would do to these words. The model stays as it is. */
  debias(lists: Debias): Promise<Debiased> {
    return this.#ask("debias", lists);
  }

  /** The most frequent words, each with a place on a page. */
  async map({
    projection = "umap" as "umap" | "pca",
    count = 10_000,
  } = {}): Promise<{ word: string; x: number; y: number }[]> {
    const { words, places } = await this.#ask("atlas", { projection, count, axes: [] });
    const numbers = new Float32Array(places.buffer);
    return words.split("\n").map((word, at) => ({ word, x: numbers[2 * at] ?? 0, y: numbers[2 * at + 1] ?? 0 }));
  }

  /** Groups a word's uses by their contexts. Sense 0 is the commonest. */
  async senses(
    word: string,
    { count = 2 } = {},
  ): Promise<{ typical: string[]; uses: { text: string; document: string }[] }[]> {
    const found = await this.#ask("uses", { word, count: 1000 });
    const { typical, uses } = await this.#ask("senses", { word, count, sentences: found.map(([text]) => text) });
    return typical.map((words, at) => ({
      typical: words.map(([word]) => word),
      uses: uses
        .flatMap(({ sense, sentence }) => found.slice(sentence, sentence + Number(sense === at)))
        .map(([text, document]) => ({ text, document })),
    }));
  }

  /** The documents that are in use, each with its group, or null, and what else is known of it. */
  async documents(): Promise<DocumentInfo[]> {
    const names = (await this.#ask("describe", {})).grouping.fields.map(([name]) => name);
    const { documents } = await this.#ask("documents", { matching: "", count: 2 ** 31 });
    return documents.map(({ name, group, words, fields }) => {
      const known = names.map((field, at) => [field, fields[at]]).filter(([, value]) => value);
      return { name, group: group || null, words, fields: Object.fromEntries(known) };
    });
  }

  /** The words that a group of documents uses more than the rest do, by log-likelihood, best first. */
  async keywords(
    group: string,
    { count = 100, against, avoided = false, minDocuments = 1 }: KeywordOptions = {},
  ): Promise<Keyword[]> {
    const asked = { group, against, avoided, leastDocuments: minDocuments, count: Math.min(count, 2 ** 31) };
    return (await this.#ask("keywords", asked)).keywords;
  }

  /**
   * Words by how far they move from the first period to the last, or from one group to another.
   * A `score` over `threshold` is beyond the noise.
   */
  async change({
    periods,
    groups,
    ...options
  }: ChangeOptions = {}): Promise<{ periods: string[]; threshold: number; words: Changed[] }> {
    const summary = await this.#ask("describe", {});
    const byTime = { count: periods ?? 3, between: [] };
    const isOpen = !groups && !periods && !this.#open.sample && summary.grouping.kept.length === 0;
    const byGroups = isOpen && goesByGroups(summary, (await this.#ask("periods", byTime)).isDated);
    const between = byGroups ? sidesOf(summary.grouping) : [groups ?? []].flat();
    if (groups && ![1, 2].includes(between.length))
      throw new TesguinoError("bad-setting", "groups must name one group, to set against the rest, or two.");
    const settings = merge(periodDefaults(summary), this.#given, groups ? { keepGroups: [] } : {});
    const { names, threshold, words } = await comparePeriods(this.#open, settings, { ...byTime, between }, options);
    return { periods: names, threshold, words };
  }

  async export(format: VectorFormat | MatrixFormat): Promise<Uint8Array> {
    if (isAmong(MATRIX_FORMATS, format)) return this.#ask("exportMatrix", { format });
    if (isAmong(VECTOR_FORMATS, format)) return this.#ask("export", { format });
    throw new TesguinoError(
      "unsupported",
      `There is no export format “${format}”. Use ${[...VECTOR_FORMATS, ...MATRIX_FORMATS].join(", ")}.`,
    );
  }

  /** A script that computes the same model, and the files that it reads. */
  async python(): Promise<Python> {
    return asPython(this.#open, this.#given);
  }

  /** Frees the model's memory. */
  close(): void {
    this.#source?.release();
    this.#source = undefined;
  }

  async #ask<Q extends QueryName>(query: Q, queryArguments: Arguments<Q>, changes: Given = {}): Promise<Answer<Q>> {
    return ask(this.#open, merge(this.#given, changes), query, forProgram(queryArguments));
  }

  get #open(): Source {
    if (!this.#source) throw new TesguinoError("closed", "This model has been closed. Open it again.");
    return this.#source;
  }
}
