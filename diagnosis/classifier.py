"""A linear classifier over words and pairs of words. `make classifiers` learns its weights."""

import math
import re
from functools import cache
from itertools import pairwise

from diagnosis.rules.rulebook import KNOWLEDGE

FOLDER = KNOWLEDGE / "classifiers"
BIAS = "*"
SCALE = 100  # weights are stored as whole numbers

# Names fall apart into words, at an underscore or a capital.
_WORD = re.compile(r"[A-Z]?[a-z]{1,30}(?:'[a-z]{1,2})?|[A-Z]{1,30}(?![a-z])|\d++|\?")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|s)$")
_STEM = 7


def features(text: str, title: str = "") -> set[str]:
    heading, words = _words(title), _words(text)
    found = {*heading, *words, *map(" ".join, (*pairwise(heading), *pairwise(words)))}
    return found | {f"^{word}" for word in heading} | {f"^^{word}" for word in heading[:1]}


def _words(text: str) -> list[str]:
    words = _WORD.findall(text.replace("n't", " not"))
    return ["0" if word.isdigit() else _ENDING.sub("", word.lower())[:_STEM] for word in words]


class Classifier:
    """Its file names the labels, and then has a feature on each line, with `index:weight` pairs."""

    def __init__(self, text: str) -> None:
        labels, *rows = text.splitlines()
        self.labels = labels.split()
        self._rows = dict(row.split("\t") for row in rows)

    def margins(self, found: set[str]) -> dict[str, float]:
        """The higher, the more the text is like that label's examples."""
        weights, bias, size = self.weights(found), self.weights({BIAS}), math.sqrt(len(found) or 1)
        return {label: bias[label] + weights[label] / size for label in self.labels}

    def weights(self, found: set[str]) -> dict[str, float]:
        sums = [0] * len(self.labels)
        for feature in found:
            for pair in self._rows.get(feature, "").split():
                index, weight = pair.split(":")
                sums[int(index)] += int(weight)
        return {label: total / SCALE for label, total in zip(self.labels, sums, strict=True)}


@cache
def classifier(name: str) -> Classifier:
    return Classifier((FOLDER / f"{name}.tsv").read_text(encoding="utf-8"))
