"""The nested cross-validation of Classify, by scikit-learn, on folds that are given."""

from functools import cache

import numpy as np
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.metrics import accuracy_score, balanced_accuracy_score, mean_absolute_error
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.preprocessing import label_binarize, normalize
from sklearn.utils.class_weight import compute_sample_weight


def cross_validate(texts, labels, folds, words, vectors, penalties, as_numbers, balanced):
    counts = CountVectorizer(analyzer=str.split, vocabulary=words).transform(texts)
    labels, folds = np.array(labels), np.array(folds)
    units = None if vectors is None else normalize(np.array(vectors))
    weighing = "balanced" if balanced else None

    @cache
    def features(*without):
        seen = ~np.isin(folds, without)
        tfidf = TfidfTransformer(sublinear_tf=True).fit(counts[seen]).transform(counts)
        return (tfidf.toarray() if units is None else tfidf @ units), seen

    def fit(without, penalty):
        table, seen = features(*sorted(without))
        learner = Ridge(penalty) if as_numbers else RidgeClassifier(penalty, class_weight=weighing)
        return learner.fit(table[seen], labels[seen]), table

    def as_columns(values):
        return np.column_stack([1 - values, values]) if values.size == len(values) else values

    def scores(model, table, rows):
        if as_numbers:
            return model.predict(table[rows])[:, None]
        # scikit-learn fits to −1 and 1.
        return as_columns((model.decision_function(table[rows]) + 1) / 2)

    targets = labels[:, None] if as_numbers else as_columns(label_binarize(labels, classes=np.unique(labels)))
    found, guesses, chosen = np.zeros(targets.shape), np.zeros_like(labels, dtype=float), []
    for fold in range(5):
        seen = folds != fold
        weights = np.zeros(len(labels))
        weights[seen] = compute_sample_weight(weighing, labels[seen])

        def error(penalty):
            parts = [(fit([fold, inner], penalty), folds == inner) for inner in range(5) if inner != fold]
            return sum(weights[part] @ ((scores(*model, part) - targets[part]) ** 2).sum(1) for model, part in parts)

        chosen.append(min(penalties, key=error))
        model, table = fit([fold], chosen[-1])
        found[~seen], guesses[~seen] = scores(model, table, ~seen), model.predict(table[~seen])
    blind = DummyRegressor(strategy="median") if as_numbers else DummyClassifier()
    measure = mean_absolute_error if as_numbers else balanced_accuracy_score if balanced else accuracy_score
    return {
        "scores": found,
        "guesses": guesses,
        "penalties": chosen,
        "score": measure(labels, guesses),
        "blind": measure(labels, cross_val_predict(blind, counts, labels, cv=PredefinedSplit(folds))),
    }
