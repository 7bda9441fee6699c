// The lectures' worked numbers, which both the API and the screen must show.
const PAIRS = [
  ["apricot", "pinch"],
  ["digital", "computer"],
  ["information", "data"],
  ["information", "result"],
];

export const PPMI = [
  [{}, [2.2479, 1.663, 0.5661, 0.4666]],
  [{ addK: 2 }, [0.5607, 0.6159, 0.5834, 0.3748]],
  [{ alpha: 0.75 }, [1.9823, 1.5436, 0.7523, 0.5314]],
].flatMap(([settings, values]) =>
  PAIRS.map((cell, at) => ({ sample: "apricot-table", settings, cell, value: values[at] })),
);

export const TFIDF = [
  ["raw", "As You Like It", 1.8062],
  ["raw", "Twelfth Night", 35.2205],
  ["log", "As You Like It", 0.2544],
  ["log", "Twelfth Night", 0.6237],
].map(([tf, play, value]) => ({
  sample: "shakespeare-table",
  settings: { weight: "tfidf", tf },
  cell: ["clown", play],
  value,
}));

export const SIMILARITIES = [
  ["cosine-table", "apricot", "information", "cosine", 0.1622],
  ["cosine-table", "digital", "information", "cosine", 0.5804],
  ["cosine-table", "apricot", "digital", "cosine", 0],
  ["cosine-table", "digital", "information", "jaccard", 0.2222],
  ["cosine-table", "digital", "information", "dice", 0.3636],
  ["cosine-table", "digital", "information", "jensen-shannon", 0.2686],
  ["shakespeare-table", "battle", "soldier", "cosine", 0.9859],
  ["shakespeare-table", "Julius Caesar", "Henry V", "cosine", 0.9799, "columns"],
].map(([sample, a, b, measure, value, axis = "rows"]) => ({ sample, a, b, measure, value, axis }));

export const SINGULAR_VALUES = [132.5656, 42.2522, 29.2802, 2.604];
