import { bestOfThree, compare, duration, inFreshPage, peer, peerAtItsBest, report } from "./measure.js";

const LINES = { boundary: "line", documents: "lines" };
const PPMI = { ...LINES, window: 2, minCount: 5, alpha: 0.75 };
const peerPpmi = (bench) => ({ path: bench.file("corpus.txt"), window: 2, min_count: 5, alpha: 0.75 });

/** The time to a model, and the length of one word's vector to show that both sides built the same matrix. */
function build(bench, settings) {
  const job = async ([settings, probe]) => {
    const { result, ...cost } = await timed(() => tesguino.open({ text: corpus, ...settings }));
    return { ...cost, length: Math.sqrt((await result.vector(probe)).reduce((sum, x) => sum + x * x, 0)) };
  };
  return bestOfThree(() => inFreshPage(bench, job, [settings, bench.probe]));
}

const agreement = (ours, theirs) =>
  `a row's length differs by ${Math.abs(ours.length / theirs.length - 1).toExponential(0)}`;

export async function ppmi(bench) {
  const ours = await build(bench, PPMI);
  const theirs = await bestOfThree(() => peer("ppmi", { ...peerPpmi(bench), probe: bench.probe }));
  compare("text → PPMI", ours, "NumPy and SciPy", theirs, agreement(ours, theirs));
}

export async function tfidf(bench) {
  const ours = await build(bench, { ...LINES, minCount: 1, weight: "tfidf", tf: "sklearn" });
  const theirs = await bestOfThree(() => peer("tfidf", { path: bench.file("corpus.txt"), probe: bench.probe }));
  compare("text → tf-idf", ours, "scikit-learn", theirs, agreement(ours, theirs));
}

export async function svd(bench) {
  const job = async (settings) => {
    const model = await tesguino.open({ text: corpus, ...settings, dimensions: 100 });
    return timed(() => model.singularValues());
  };
  const ours = await inFreshPage(bench, job, PPMI);
  const peers = { arpack: "SciPy ARPACK", propack: "SciPy PROPACK", randomised: "scikit-learn randomised" };
  let exact;
  for (const [method, name] of Object.entries(peers)) {
    const theirs = await peerAtItsBest("svd", { ...peerPpmi(bench), method, rank: 100 });
    exact ??= theirs.values;
    const worst = (values) =>
      `${(100 * Math.max(...values.map((value, at) => Math.abs(value / exact[at] - 1)))).toFixed(2)}%`;
    compare(
      "SVD, k = 100",
      ours,
      name,
      theirs,
      `singular values off by ${worst(ours.result)}, peer ${worst(theirs.values)}`,
    );
  }
}

/** What a language adds to reading a text. Stems include loading the language module. */
export async function languages(bench) {
  const job = async (settings) => {
    const { result: _, ...cost } = await timed(() => tesguino.open({ text: corpus, ...settings }));
    return cost;
  };
  const ways = {
    "with no language": { language: "none" },
    "with its language detected": {},
    "with stems": { stem: true },
    "with stems and no stop words": { stem: true, stopWords: "language" },
  };
  for (const [name, settings] of Object.entries(ways)) {
    const { seconds } = await bestOfThree(() => inFreshPage(bench, job, { ...PPMI, ...settings }));
    report(`text → PPMI, ${name}`, duration(seconds));
  }
}
