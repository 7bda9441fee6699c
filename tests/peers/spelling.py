"""The corrector by NumPy and SciPy, built from the sentences that the trials leave, and run on those trials."""

from collections import Counter
from functools import cache

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax
from sklearn.preprocessing import normalize


def slips(a, b):
    table = [[i + j if i * j == 0 else 0 for j in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i, x in enumerate(a, 1):
        for j, y in enumerate(b, 1):
            swap = table[i - 2][j - 2] + 1 if min(i, j) > 1 and (a[i - 2], x) == (y, b[j - 2]) else 99
            table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (x != y), swap)
    return table[-1][-1]


def dice(a, b):
    own, other = (Counter(f"<{word}>"[at : at + 3] for at in range(len(word))) for word in (a, b))
    return 2 * (own & other).total() / (own.total() + other.total())


def unit_vectors(sentences, size, window):
    """PPMI over a window or, with none, tf-idf over the sentences."""
    counts = np.zeros((size, size if window else len(sentences)))
    for number, sentence in enumerate(sentences):
        for at, word in enumerate(sentence):
            near = sentence[max(0, at - window) : at] + sentence[at + 1 : at + 1 + window]
            np.add.at(counts[word], near if window else number, 1)
    with np.errstate(all="ignore"):
        if window:
            weights = np.log2(counts * counts.sum() / np.outer(counts.sum(axis=1), counts.sum(axis=0)))
        else:
            weights = np.log10(1 + counts) * np.log10(len(sentences) / (counts > 0).sum(axis=1, keepdims=True))
    return normalize(np.maximum(0, np.nan_to_num(weights, posinf=0)))


def fit(tables, rights):
    squares = (np.vstack(tables) ** 2).mean(axis=0)
    scale = np.where(squares > 0, np.sqrt(squares), 1)
    usable = [(table / scale, right) for table, right in zip(tables, rights) if right is not None]

    def loss(w):
        value = sum(logsumexp(table @ w) - table[right] @ w for table, right in usable)
        slope = sum(softmax(table @ w) @ table - table[right] for table, right in usable)
        return value + 0.05 * w @ w, slope + 0.1 * w

    return minimize(loss, np.zeros(5), jac=True, method="BFGS").x / scale


def correct(lines, words, trials, window):
    ids = {word: at for at, word in enumerate(words)}
    hidden = {trial["sentence"] for trial in trials}
    seen = [[ids[word] for word in line.split()] for line in lines if line not in hidden]
    uses = np.bincount(np.concatenate(seen), minlength=len(words))
    units = unit_vectors(seen, len(words), window)
    known = units.any(axis=1)
    rarity = known * 1e-3 / (1e-3 + uses / uses.sum())
    usual = np.average(units, axis=0, weights=uses * rarity)

    @cache
    def near(typed):
        reach = 2 if len(typed) >= 5 else 1
        may_be = lambda word: abs(len(word) - len(typed)) <= reach and len(set(word) - set(typed)) <= reach
        found = [(slips(word, typed), -uses[at], at) for word, at in ids.items() if uses[at] and may_be(word)]
        return sorted(each for each in found if each[0] <= reach)[:20]

    tables, rights, blind = [], [], []
    for trial in trials:
        typed, place = trial["typed"], trial["place"]
        clues = [(ids[word], abs(at - place)) for at, word in enumerate(trial["sentence"].split())]
        clues = [(clue, rarity[clue] / distance**0.5) for clue, distance in clues if 0 < distance <= 5]
        fit_of = lambda at: sum(weight * units[at] @ (units[clue] - usual) for clue, weight in clues if clue != at)
        rows = [[far == 0, far, dice(words[at], typed), np.log(uses[at]), fit_of(at)] for far, _, at in near(typed)]
        tables.append(np.array(rows, dtype=float).reshape(-1, 5))
        offered = [words[at] for _, _, at in near(typed)]
        rights.append(offered.index(trial["right"]) if trial["right"] in offered else None)
        closest = min(near(typed), key=lambda each: (max(each[0], 1), each[1]), default=None)
        blind.append(closest is not None and words[closest[2]] == trial["right"])

    kinds = [(trial["fold"], trial["typed"] in ids) for trial in trials]
    weights = {}
    for fold, is_word in set(kinds):
        others = [at for at, kind in enumerate(kinds) if kind[0] != fold and kind[1] == is_word]
        weights[fold, is_word] = fit([tables[at] for at in others], [rights[at] for at in others])
    shares = [softmax(table @ weights[kind]) if len(table) else [] for table, kind in zip(tables, kinds)]
    return {
        "shares": [0 if right is None else own[right] for own, right in zip(shares, rights)],
        "isRight": [right is not None and bool(np.argmax(own) == right) for own, right in zip(shares, rights)],
        "isBlindRight": blind,
    }
