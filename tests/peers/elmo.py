"""The ELMo-style model's forward pass, from the weights of a saved run."""

import base64

import numpy as np
from scipy.special import expit, softmax


def lstm(weights, inputs):
    units = inputs.shape[1]
    state, cell, states = np.zeros(units), np.zeros(units), []
    for x in inputs:
        i, f, g, o = (np.concatenate([x, state, [1]]) @ weights).reshape(units, 4).T
        cell = expit(f) * cell + expit(i) * np.tanh(g)
        state = expit(o) * np.tanh(cell)
        states.append(state)
    return np.array(states)


def read(parameters, words, units, sentence):
    """Each word's three layers and their mix, and each direction's probabilities after it."""
    numbers = np.frombuffer(base64.b64decode(parameters), "<f4").astype(float)
    shapes = [(len(words) + 1, units), *[(2 * units + 1, 4 * units)] * 4, (len(words), units + 1)]
    parts = np.split(numbers, np.cumsum([rows * columns for rows, columns in shapes])[:-1])
    table, *weights, outputs = (part.reshape(shape) for part, shape in zip(parts, shapes))
    rows = [words.index(word) for word in sentence]
    halves, chances = [], []
    for (first, second), order in [(weights[:2], 1), (weights[2:], -1)]:
        inputs = table[[len(words), *rows[::order]]]
        lower = lstm(first, inputs)
        upper = lower + lstm(second, lower)
        halves.append(np.stack([inputs, lower, upper], axis=1)[1:][::order])
        chances.append(softmax(upper @ outputs[:, :-1].T + outputs[:, -1], axis=1)[1:][::order])
    layers = np.concatenate(halves, axis=2)
    mixed = (layers / np.linalg.norm(layers, axis=2, keepdims=True)).mean(axis=1)
    return {"layers": layers, "mixed": mixed, "forward": chances[0], "backward": chances[1]}
