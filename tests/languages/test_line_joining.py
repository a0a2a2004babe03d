"""Wrapped lines in languages other than Chinese and English."""

import pytest

from termextract.formats.reflow.line_joining import join_lines, resolve_line_breaks


@pytest.mark.parametrize(
    ("line", "next_line", "expected"),
    [
        ("Prüfen Sie den Kalt-", "start und die Pumpe.", "Kaltstart"),
        ("Prüfen Sie die Ein-", "und Ausgänge der Pumpe.", "Ein- und"),
        ("Il faut appliquer les for-", "mules de la notice.", "formules"),
        ("Il faut éviter un court-", "circuit dans la pompe.", "court-circuit"),
        ("Проверьте тепло-", "обменник и насос.", "теплообменник"),
        ("압축기가 냉매의", "압력을 높인다.", "냉매의 압력을"),
        ("압축기가 냉매의 압력", "을 높인다.", "압력을"),
        ("압축기가 돈다. 압축", "기가 멈춘다.", ". 압축기가"),
    ],
)
def test_lines_are_joined_by_the_rules_of_their_language(line, next_line, expected):
    assert expected in resolve_line_breaks(join_lines(line, next_line) + next_line)
