import pytest

from foldequity.tabs.kit.formula_text import bind, names_in, spliced


@pytest.mark.parametrize(
    ("formula", "refs", "bound"),
    [
        ("pot+bounty*share", {"bounty": "0"}, "pot+0*share"),
        ("pot+bounty-bet", {"bounty": "0"}, "pot-bet"),
        ("MAX(pot-bounty,1)", {"bounty": "0"}, "MAX(pot,1)"),
        ("pot*-bounty+1", {"bounty": "0"}, "pot*-0+1"),
        ("MAX(-bounty,1)", {"bounty": "0"}, "MAX(-0,1)"),
        ('"Lose -0 chips, ""pot"""&pot', {"pot": "A1"}, '"Lose -0 chips, ""pot"""&A1'),
        ("A1+0", {}, "A1+0"),
        ("grid2_win+grid2", {"grid2_win": "$B$2", "grid": "x"}, "$B$2+grid2"),
        ("pot-bet*2", {"bet": "a+b"}, "pot-(a+b)*2"),
        ("bet^2", {"bet": "-1"}, "(-1)^2"),
        ("1/bet", {"bet": "MAX(a)*MIN(b)"}, "1/(MAX(a)*MIN(b))"),
        ("1/bet", {"bet": 'IF(a,")",b)'}, '1/IF(a,")",b)'),
        ("MAX(bet,0)", {"bet": "a+b"}, "MAX(a+b,0)"),
        ("pot+bet", {"pot": "bet", "bet": "pot"}, "bet+pot"),
        ("'my pot'!A1+pot!B2+pot", {"pot": "'Bob''s'!C3"}, "'my pot'!A1+pot!B2+'Bob''s'!C3"),
        ("COUNTA(label:folds)", {"label": "$A5", "folds": "$I5"}, "COUNTA($A5:$I5)"),
    ],
)
def test_bind(formula, refs, bound):
    assert bind(formula, refs) == bound


def test_names_in():
    assert names_in("IF(grid2_win>A1,\"pot\",'bet'!B2+ev)") == ["grid2_win", "ev"]


def test_words_with_formulas_in_them():
    assert spliced('Say "{a}" +0, {b}', a="x+1", b="a") == '"Say """&(x+1)&""" +0, "&a'
