"""Keywords by SciPy's G-test, and documents' nearest ones by NumPy, from plain words."""

from collections import Counter

import numpy as np
from scipy.stats import chi2_contingency, zscore


def keywords(own, other):
    here, there = Counter(own.split()), Counter(other.split())
    sizes = here.total(), there.total()
    scores = {}
    for word, count in here.items():
        table = [[count, there[word]], [sizes[0] - count, sizes[1] - there[word]]]
        if count * sizes[1] > there[word] * sizes[0]:
            scores[word] = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    return scores


def cosines(texts, words, by_style):
    counters = [Counter(text.split()) for text in texts]
    counts = np.array([[counter[word] for word in words] for counter in counters], dtype=float)
    if by_style:
        vectors = zscore(counts[:, :200] / counts.sum(axis=1, keepdims=True), ddof=1)
    else:
        vectors = np.log10(1 + counts) * np.log10(len(texts) / (counts > 0).sum(axis=0))
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return units @ units.T
