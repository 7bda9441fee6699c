"""onnxruntime's vectors, and SciPy's alignment."""

import time

import numpy as np


def encoder(model, tokenizer):
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session, splitter = onnxruntime.InferenceSession(model, options), Tokenizer.from_file(tokenizer)
    splitter.no_padding()

    def encode(sentence):
        pieces = splitter.encode(sentence)
        ids = np.array([pieces.ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return {"pieces": pieces.tokens, "vectors": session.run(None, inputs)[0][0]}

    return encode


def encode(sentences, **files):
    return list(map(encoder(**files), sentences))


def time_encoding(sentences, **files):
    encode = encoder(**files)
    encode(sentences[0])
    start = time.perf_counter()
    for sentence in sentences:
        encode(sentence)
    return {"seconds": (time.perf_counter() - start) / len(sentences)}


def distances(early, late):
    from scipy.linalg import orthogonal_procrustes

    shared, *rows = np.intersect1d(early["words"], late["words"], return_indices=True)
    a, b = (np.reshape(space["numbers"], (len(space["words"]), -1))[own] for space, own in zip((early, late), rows))
    rotation, _ = orthogonal_procrustes(a, b)
    return dict(zip(map(str, shared), (1 - np.sum((a @ rotation) * b, axis=1)).tolist()))
