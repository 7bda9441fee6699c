"""Counts windows afresh, and scores each collocate with SciPy's G-test."""

from collections import Counter
from math import log2

from scipy.stats import chi2_contingency


def scores(lines, window, words):
    pairs = Counter()
    for line in lines:
        tokens = line.split()
        for at, word in enumerate(tokens):
            pairs.update((word, other) for other in tokens[max(0, at - window) : at] + tokens[at + 1 : at + 1 + window])
    totals = Counter()
    for (word, _), count in pairs.items():
        totals[word] += count
    total = sum(totals.values())

    def score(word, other):
        count = pairs[word, other]
        table = [[count, totals[word] - count], [totals[other] - count, total - totals[word] - totals[other] + count]]
        test = chi2_contingency(table, correction=False, lambda_="log-likelihood")
        return {"count": count, "pmi": log2(count / test.expected_freq[0, 0]), "logLikelihood": float(test.statistic)}

    return {word: {other: score(word, other) for first, other in pairs if first == word} for word in words}
