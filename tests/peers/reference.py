"""Dense, obvious versions of each stage, on NumPy, SciPy, scikit-learn and gensim."""

import tempfile
from collections import Counter

import numpy as np
from scipy import linalg
from scipy.spatial import distance
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer


def weigh(counts, weight, addK=0, alpha=1, shift=1, tf="raw", **_):
    smoothed = counts + addK
    df, documents = (counts > 0).sum(axis=1), counts.shape[1]
    with np.errstate(divide="ignore", invalid="ignore"):
        if weight == "ppmi":
            joint = smoothed / smoothed.sum()
            contexts = smoothed.sum(axis=0) ** alpha
            pmi = np.log2(joint / np.outer(joint.sum(axis=1), contexts / contexts.sum()) / shift)
            return np.where(pmi > 1e-12, pmi, 0)
        if weight == "count":
            return smoothed
        if tf == "sklearn":
            return TfidfTransformer().fit(counts.T).transform(smoothed.T).toarray().T
        idf = np.where(df > 0, np.log10(documents / df), 0)
    return (np.log10(1 + smoothed) if tf == "log" else smoothed) * idf[:, None]


def measures(v, w):
    if not v.any() or not w.any():
        return {"dot": v @ w, "euclidean": distance.euclidean(v, w), "cosine": None, "jensen-shannon": None}
    return {
        "cosine": 1 - distance.cosine(v, w),
        "dot": v @ w,
        "euclidean": distance.euclidean(v, w),
        "jaccard": np.minimum(v, w).sum() / np.maximum(v, w).sum(),
        "dice": 1 - distance.braycurtis(v, w),
        "jensen-shannon": np.nan_to_num(distance.jensenshannon(v, w, base=2)) ** 2,
    }


def tables(cases):
    def solve(counts, settings):
        matrix = weigh(np.array(counts, float), **settings)
        return {"matrix": matrix, "values": linalg.svdvals(matrix), "measures": measures(matrix[0], matrix[1])}

    return [solve(**case) for case in cases]


def corpus(lines, min_count, window, cases, probes):
    """For each case: some rows, the singular values, and the first probe's cosines before and after SVD."""
    frequency = Counter(word for line in lines for word in line.split())
    words = [word for word, count in frequency.most_common() if count >= min_count]
    ids = {word: index for index, word in enumerate(words)}
    pairs = np.zeros((len(words), len(words)))
    for line in lines:
        kept = np.array([ids[word] for word in line.split() if word in ids], int)
        for gap in range(1, window + 1):
            np.add.at(pairs, (kept[:-gap], kept[gap:]), 1)
    by_document = CountVectorizer(analyzer=str.split, vocabulary=ids).transform(lines).T.toarray().astype(float)

    def cosines(vectors):
        with np.errstate(invalid="ignore"):
            units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return np.nan_to_num(units @ units[ids[probes[0]]])

    def solve(settings):
        matrix = weigh(by_document if settings["context"] == "document" else pairs + pairs.T, **settings)
        left, values, _ = linalg.svd(matrix, full_matrices=False)
        rank = settings["dimensions"]
        dense = left[:, :rank] * values[:rank] ** settings["power"]
        rows = matrix[[ids[word] for word in probes]]
        return {"rows": rows, "values": values[:rank], "sparse": cosines(matrix), "svd": cosines(dense)}

    return {"words": words, "cases": [solve(settings) for settings in cases]}


def load_vectors(text, word):
    from gensim.models import KeyedVectors

    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/vectors.txt", "w", encoding="utf-8") as file:
            file.write(text)
        space = KeyedVectors.load_word2vec_format(f"{folder}/vectors.txt")
    return {"words": space.index_to_key, "vector": space[word], "neighbours": space.most_similar(word, topn=5)}
