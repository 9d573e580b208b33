"""`make classifiers`: learns the weights in diagnosis/knowledge/classifiers/ from the examples."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.sparse import diags
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC

from diagnosis.classifier import BIAS, FOLDER, SCALE, features
from diagnosis.resemblance import TOPIC
from diagnosis.rules import load_rules

HERE = Path(__file__).parent
MOST_WEIGHTS = 30_000  # of a machine; the smallest are dropped


def examples(folder):
    """A file for each label, with `%%` between its tickets. Their first line is the title."""
    found = []
    for path in sorted((HERE / folder).glob("*.txt")):
        for ticket in path.read_text(encoding="utf-8").split("\n%%\n"):
            title, _, body = ticket.partition("\n")
            found.append((features(body, title), path.stem))
    return found


def rules_as_examples():
    return [
        (features(" ".join([rule.explanation, *rule.examples]), rule.title), rule.category)
        for rule in load_rules().causes.values()
        if not rule.id.startswith(TOPIC)
    ]


def count(labelled, least):
    tickets, labels = zip(*labelled, strict=True)
    vectorizer = CountVectorizer(analyzer=sorted, min_df=least)
    return vectorizer.fit_transform(tickets), labels, vectorizer.get_feature_names_out()


def one_of_many(labelled):
    """A linear support vector machine. Returns each label's weights by feature."""
    counts, labels, names = count(labelled, least=2)
    rarity = TfidfTransformer().fit(counts).idf_
    rarity /= rarity.mean()
    rows = diags([len(ticket) ** -0.5 for ticket, _ in labelled]) @ counts @ diags(rarity)
    model = LinearSVC(C=1.5, random_state=1).fit(rows, labels)
    weights = model.coef_ * rarity
    weights[abs(weights) < np.sort(abs(weights), axis=None)[-MOST_WEIGHTS]] = 0
    return {
        label: {**dict(zip(names, row, strict=True)), BIAS: bias}
        for label, row, bias in zip(model.classes_, weights, model.intercept_, strict=True)
    }


def yes_or_no(label, yes, no):
    """Naive Bayes, which carried over to other writers' tickets better than the machine above."""
    labelled = [*((ticket, True) for ticket, _ in yes), *((ticket, False) for ticket, _ in no)]
    counts, labels, names = count(labelled, least=3)
    against, towards = MultinomialNB(alpha=0.5).fit(counts, labels).feature_log_prob_
    return {label: dict(zip(names, towards - against, strict=True))}


def write(name, by_label):
    rows = defaultdict(list)
    for index, weights in enumerate(by_label.values()):
        for feature, weight in weights.items():
            if stored := round(SCALE * weight):
                rows[feature].append(f"{index}:{stored}")
    lines = [" ".join(by_label), *(f"{key}\t{' '.join(rows[key])}" for key in sorted(rows))]
    (FOLDER / f"{name}.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main():
    complaints, causes = examples("complaints"), examples("categories")
    # With all the causes, every technical word would count as a sign of a fault.
    write("fault", yes_or_no("fault", complaints + causes[::3], examples("no-fault")))
    write("complaints", one_of_many(complaints))
    write("categories", one_of_many(causes + rules_as_examples()))


main()
