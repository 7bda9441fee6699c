"""The Snowball project's own stemmers."""

import snowballstemmer


def stems(language, words):
    return snowballstemmer.stemmer(language).stemWords(words)
