from termextract.alignment.words.memory import build_memory
from termextract.alignment.words.voting import load_default_weights
from termextract.progress import Run
from tools.alignment.trials import Trial, get_languages, read_gold_set
from tools.train_alignment import evaluate_weights


def test_the_default_weights_match_the_features(shared):
    """The weights were trained on this set, so this is a regression check and not a quality measure."""
    pairs, answers = read_gold_set(shared / "gold/bi-hant-en-python", reverse=False)
    scores = evaluate_weights(
        [Trial("none", True, build_memory(pairs, get_languages(reverse=False), Run()), answers)],
        load_default_weights(),
        is_complete=True,
    )
    assert scores["first"] > 0.85
    assert scores["confident"] > 0.8
