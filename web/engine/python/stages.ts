// Each stage in NumPy, SciPy or gensim.
import type { Settings } from "../../generated/tables.ts";

/** JSON's strings are Python's too, so users' text stays text. */
export const quoted = (value: string | string[]): string =>
  Array.isArray(value) ? `[${value.map(quoted).join(", ")}]` : JSON.stringify(value);

const lines = (...parts: (string | false)[]) => parts.filter(Boolean).join("\n");

export function counting({ context, window, keepWords, keepContexts, maxContexts }: Settings, isText: boolean): string {
  const byWindow = `# Count each word's neighbours, up to ${window} places away within its sentence.
contexts = words
near = [(index[a], index[b]) for s in sentences for gap in range(1, ${window} + 1) for a, b in zip(s, s[gap:])]
rows, columns = np.array(near, int).reshape(-1, 2).T
counts = sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(words), len(contexts)))
counts = counts + counts.T`;
  const byDocument = `# Count each word in each document.
contexts = list(dict.fromkeys(names))
place = {name: column for column, name in enumerate(contexts)}
rows, columns = np.array([(index[word], place[name]) for name, s in zip(names, sentences) for word in s]).T
counts = sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(words), len(contexts)))`;
  // Multiplying, unlike indexing, gives zeros for a word that the chosen documents lack.
  const keep = (labels: string, chosen: string[], product: string) =>
    chosen.length > 0 &&
    `kept = ${quoted(chosen)}
chosen = sparse.csr_array(np.array([[label == name for label in ${labels}] for name in kept], float))
counts, ${labels} = sparse.csr_array(${product}), kept`;
  return lines(
    isText && (context === "window" ? byWindow : byDocument),
    isText &&
      context === "window" &&
      maxContexts > 0 &&
      keepContexts.length === 0 &&
      `counts, contexts = counts[:, :${maxContexts}], contexts[:${maxContexts}]`,
    keep("words", keepWords, "chosen @ counts"),
    keep("contexts", keepContexts, "counts @ chosen.T"),
  );
}

export function weighting({ weight, addK, alpha, shift, tf }: Settings): string {
  const smoothed =
    addK > 0
      ? `# Add-k fills every cell, which takes much memory on a large vocabulary.
weights = sparse.coo_array(counts.toarray() + ${addK})`
      : "weights = counts.tocoo(copy=True)";
  const powered = alpha === 1 ? "" : `, with context counts to the power ${alpha}`;
  const ppmi = `# PPMI = max(0, log2 P(w,c) / (P(w) P(c)))${powered}
p_context = weights.sum(axis=0) ** ${alpha} / (weights.sum(axis=0) ** ${alpha}).sum()
ratio = weights.data / (weights.sum(axis=1)[weights.row] * p_context[weights.col])
weights.data = np.maximum(np.log2(ratio${shift === 1 ? "" : ` / ${shift}`}), 0)`;
  const idf =
    tf === "sklearn"
      ? "np.log((1 + len(contexts)) / (1 + df)) + 1"
      : "np.log10(len(contexts) / np.maximum(df, 1)) * (df > 0)";
  const tfidf = lines(
    `# tf-idf\ndf = (counts > 0).sum(axis=1)\nidf = ${idf}`,
    `weights.data = ${tf === "log" ? "np.log10(1 + weights.data)" : "weights.data"} * idf[weights.row]`,
    tf === "sklearn" && "weights = normalize(weights, axis=0)",
  );
  return lines(smoothed, weight === "ppmi" && ppmi, weight === "tfidf" && tfidf, "weights = sparse.csr_array(weights)");
}

export function decomposing({ dimensions, power }: Settings, byColumns: boolean): string {
  return `# Keep the ${dimensions} strongest dimensions. Their signs may differ from Tesgüino's.
if min(weights.shape) < ${Math.max(1000, 2 * dimensions)}:
    u, singular_values, vt = np.linalg.svd(weights.toarray(), full_matrices=False)
else:
    u, singular_values, vt = svds(weights, ${dimensions}, random_state=0)
order = np.argsort(-singular_values)[:${dimensions}]
singular_values = singular_values[order]
vectors = ${byColumns ? "vt[order].T" : "u[:, order]"} * singular_values**${power}`;
}

/** Undefined for a model that gensim does not have. */
export function training(settings: Settings): string | undefined {
  const {
    model,
    output,
    subwords,
    dimensions,
    window,
    negatives,
    subsample,
    epochs,
    seed,
    minGram,
    maxGram,
    learningRate,
  } = settings;
  if ((model !== "skipgram" && model !== "cbow") || output !== "negative") return undefined;
  const isMean = model === "cbow" || subwords;
  const rateNote = isMean ? "\n# It also gives each row of a mean the whole gradient, so it needs a smaller rate." : "";
  const shape = `sg=${Number(model === "skipgram")}, vector_size=${dimensions}, window=${window}`;
  const grams = subwords ? ` min_n=${minGram}, max_n=${maxGram}, bucket=200_000,` : "";
  return `# gensim draws other random numbers, so its vectors are like Tesgüino's but not the same.${rateNote}
vectors = ${subwords ? "FastText" : "Word2Vec"}(
    [sentence[at : at + 10_000] for sentence in sentences for at in range(0, len(sentence), 10_000)],
    ${shape}, negative=${negatives}, sample=${subsample},
    alpha=${isMean ? 0.025 : learningRate}, epochs=${epochs}, min_count=1, seed=${seed},${grams}
).wv`;
}
