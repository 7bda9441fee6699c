"""gensim's, NumPy's and scikit-learn's answers about a file of vectors."""

from itertools import combinations

import numpy as np
from gensim.models import KeyedVectors


def load(path, binary=True, **options):
    return KeyedVectors.load_word2vec_format(path, binary=binary, **options)


def read(path, **options):
    space = load(path, **options)
    return {"words": space.index_to_key, "vectors": space.vectors}


def scores(path, pairs, questions):
    space = load(path)
    _, spearman, skipped = space.evaluate_word_pairs(pairs)
    accuracy, sections = space.evaluate_word_analogies(questions)
    sizes = [[len(section["correct"]), len(section["incorrect"])] for section in sections]
    return {"spearman": spearman[0], "skipped": skipped, "accuracy": accuracy, "sections": sizes[:-1]}


def analogy(path, a, b, c):
    space = load(path)
    return {
        "add": space.most_similar(positive=[b, c], negative=[a], topn=5),
        "multiply": space.most_similar_cosmul(positive=[b, c], negative=[a], topn=5),
    }


def units(space, words):
    return np.array([space.get_vector(word, norm=True) for word in words], float)


def weat(path, x, y, a, b):
    space = load(path)
    targets = units(space, x + y)
    s = (targets @ units(space, a).T).mean(1) - (targets @ units(space, b).T).mean(1)
    sums = np.array([s[list(split)].sum() for split in combinations(range(len(s)), len(x))])
    effect = (s[: len(x)].mean() - s[len(x) :].mean()) / s.std(ddof=1)
    return {"effect": effect, "p": (sums >= s[: len(x)].sum() - 1e-12).mean()}


def debias(path, pairs, neutral, equalise):
    from sklearn.decomposition import PCA

    space = load(path)
    pca = PCA().fit(np.concatenate([(both := units(space, pair)) - both.mean(0) for pair in pairs]))
    g = pca.components_[0] * np.sign(pca.components_[0] @ np.subtract(*units(space, pairs[0])))
    before = units(space, neutral)
    after = before - np.outer(before @ g, g)
    after /= np.linalg.norm(after, axis=1, keepdims=True)
    equalised = []
    for pair in equalise:
        both = units(space, pair)
        middle = both.mean(0) - (both.mean(0) @ g) * g
        sides = np.sign((both - both.mean(0)) @ g)
        equalised.append(middle + np.sqrt(1 - middle @ middle) * np.outer(sides, g))
    return {
        "share": pca.explained_variance_ratio_[0],
        "leans": before @ g,
        "neutralised": after @ units(space, equalise[0]).T,
        "equalised": after @ equalised[0].T,
        "pairLeans": np.array(equalised) @ g,
    }


def layouts(path, words, umap):
    from sklearn.decomposition import PCA
    from sklearn.manifold import TSNE, trustworthiness

    vectors = units(load(path), words)
    pca = PCA(2, svd_solver="full").fit_transform(vectors)
    tsne = TSNE(random_state=0, max_iter=400).fit_transform(vectors)
    trust = [trustworthiness(vectors, np.array(places), n_neighbors=10) for places in (pca, umap, tsne)]
    return {"pca": pca, "trust": trust}
