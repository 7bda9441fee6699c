"""The native peers. Each job starts from the same file of text as ours, and runs in a process of its own."""

import resource
import sys
import time
from collections import defaultdict
from itertools import count

import numpy as np
from scipy import sparse


def timed(job):
    start = time.perf_counter()
    result = job()
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return result, {"seconds": seconds, "memory": peak}


def ppmi_matrix(path, window, min_count, alpha):
    ids = defaultdict(count().__next__)
    with open(path) as file:
        lines = [np.fromiter(map(ids.__getitem__, line.split()), np.int32) for line in file]
    tokens = np.concatenate(lines)
    line_of = np.repeat(np.arange(len(lines), dtype=np.int32), [len(line) for line in lines])
    frequent = np.bincount(tokens) >= min_count
    kept = frequent[tokens]
    tokens, line_of = (np.cumsum(frequent, dtype=np.int32) - 1)[tokens[kept]], line_of[kept]
    size = int(frequent.sum())
    counts = sparse.csr_array((size, size), dtype=np.float32)
    for distance in range(1, window + 1):
        inside = line_of[distance:] == line_of[:-distance]
        pairs = (tokens[:-distance][inside], tokens[distance:][inside])
        counts += sparse.csr_array((np.ones(len(pairs[0]), np.float32), pairs), shape=(size, size))
    counts = (counts + counts.T).tocsr()
    totals = counts.sum(axis=1, dtype=np.float64)
    contexts = totals**alpha / (totals**alpha).sum()
    expected = np.repeat(totals, np.diff(counts.indptr)) * contexts[counts.indices]
    counts.data = np.maximum(np.log2(counts.data / expected), 0).astype(np.float32)
    counts.eliminate_zeros()
    return counts, [word for word, keep in zip(ids, frequent) if keep]


def ppmi(probe, **settings):
    (matrix, words), cost = timed(lambda: ppmi_matrix(**settings))
    return {**cost, "length": float(np.linalg.norm(matrix[[words.index(probe)]].data.astype(float)))}


def tfidf(path, probe):
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectoriser = TfidfVectorizer(analyzer=str.split)
    with open(path) as file:
        matrix, cost = timed(lambda: vectoriser.fit_transform(file))
    return {**cost, "length": float(np.linalg.norm(matrix[:, vectoriser.vocabulary_[probe]].data))}


def svd(method, rank, **settings):
    from scipy.sparse.linalg import svds
    from sklearn.utils.extmath import randomized_svd

    matrix, _ = ppmi_matrix(**settings)
    if method == "randomised":
        (_, values, _), cost = timed(lambda: randomized_svd(matrix, rank, random_state=0))
    else:
        (_, values, _), cost = timed(lambda: svds(matrix, rank, solver=method, random_state=0))
    return {**cost, "values": np.sort(values)[::-1]}


def classify(path, rank):
    """Five penalties in a nested five-fold cross-validation. Each training set's features are made only once."""
    from itertools import combinations

    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
    from sklearn.linear_model import RidgeClassifier
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    matrix, words = ppmi_matrix(path, window=5, min_count=5, alpha=0.75)
    if rank:
        left, values, _ = randomized_svd(matrix, rank, random_state=0)
        units = normalize(left * values**0.5)
    with open(path) as file:
        counts = CountVectorizer(analyzer=str.split, vocabulary=words, dtype=np.float32).transform(file)
    size = counts.shape[0]
    labels, folds = 4 * np.arange(size) // size, np.random.default_rng(1).permutation(size) % 5
    targets = 2 * np.eye(4)[labels] - 1
    penalties = (0.01 if size < 1000 else 0.1) * 10.0 ** np.arange(5)

    def decisions(without, penalties):
        seen = ~np.isin(folds, without)
        table = TfidfTransformer(sublinear_tf=True).fit(counts[seen]).transform(counts)
        table = table @ units if rank else table
        known = table[seen]
        return [RidgeClassifier(penalty).fit(known, labels[seen]).decision_function(table) for penalty in penalties]

    def job():
        errors, guesses = np.zeros((5, 5)), np.zeros(size)
        for pair in combinations(range(5), 2):
            misses = np.array([((found - targets) ** 2).sum(axis=1) for found in decisions(pair, penalties)])
            errors[list(pair)] += [misses[:, folds == other].sum(axis=1) for other in pair[::-1]]
        for fold in range(5):
            [found] = decisions([fold], [penalties[errors[fold].argmin()]])
            guesses[folds == fold] = found[folds == fold].argmax(axis=1)
        return (guesses == labels).mean()

    score, cost = timed(job)
    return {**cost, "score": score}


def train(path, out, model, workers=1, **settings):
    from gensim import models

    trained, cost = timed(lambda: getattr(models, model)(corpus_file=path, workers=workers, **settings))
    trained.wv.save_word2vec_format(out)
    words = trained.wv.index_to_key[100:300]
    trained.wv.fill_norms()
    _, queries = timed(lambda: [trained.wv.most_similar(word) for word in words])
    return {**cost, "querySeconds": queries["seconds"] / len(words)}


def quality(vectors, pairs, simlex, questions):
    from gensim.models import KeyedVectors

    space = KeyedVectors.load_word2vec_format(vectors)
    return {
        "wordSim": float(space.evaluate_word_pairs(pairs)[1][0]),
        "simLex": float(space.evaluate_word_pairs(simlex)[1][0]),
        "analogies": float(space.evaluate_word_analogies(questions, restrict_vocab=15000)[0]),
    }


def enlarge(source, out, words):
    from gensim.models import KeyedVectors

    space = KeyedVectors.load_word2vec_format(source, binary=True)
    copies = space.vectors[: words - len(space)]
    noise = np.random.default_rng(0).normal(0, 0.2, copies.shape).astype(np.float32)
    enlarged = KeyedVectors(space.vector_size)
    enlarged.add_vectors(space.index_to_key + [f"copy{at}" for at in range(len(copies))], np.vstack([space.vectors, copies + noise]))
    enlarged.save_word2vec_format(out)


def explore(path, questions):
    from gensim.models import KeyedVectors

    space, loading = timed(lambda: KeyedVectors.load_word2vec_format(path))
    (accuracy, _), cost = timed(lambda: space.evaluate_word_analogies(questions))
    words = space.index_to_key[100:600]
    space.fill_norms()
    _, queries = timed(lambda: [space.most_similar(word) for word in words])
    return {**cost, "accuracy": accuracy, "loading": loading, "query": {"seconds": queries["seconds"] / len(words)}}
