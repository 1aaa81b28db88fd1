import pytest

from foldequity import InputError
from foldequity.equity.cards import Rules
from tests.support import read_range

HOLDEM, SHORT_DECK = Rules(), Rules("short-deck")

COMBOS = {
    "QQ": 6, "AKs": 4, "AKo": 12, "AK": 16, "AhKh": 1, "QQ+": 18, "ATs+": 16, "KJ+": 32, "T9s+": 4,
    "99-66": 24, "66-99": 24, "A5s-A2s": 16, "A2s-A5s": 16, "T9s-65s": 20, "65s - T9s": 20,
    "AKs:0.5": 2, "AhKh: 0.5": 0.5, "KhAh: 0.5": 0.5, "[50]AKs,AQs[/50]": 4, "AKs@50": 2, "AKs:50": 2,
    "50%(AKs)": 2, "0.5(AKs)": 2, "[25.0]AKs[/25.0] QQ": 7, "AKs:1e-02": 0.04, "AKs:50%": 2,
    "Ax": 198, "Axs": 48, "AxKx": 4, "AxKy": 12, "A10s": 4, "A♥K♥": 1, "1010": 6, "random": 1326, "*": 1326,
    "AJo+": 36, "22": 6, "KK+,A2s+": 60, "AKs,AK": 16, "QQ+,99-66,AK": 58, "AA KK": 12, "KhQh:1.0": 1,
    "aa;kk\r\nqQ,": 18, "AK,AKs:0.25": 13, "AKs:0.25,AK": 16, "AA,AhAs:0": 5, "AA:0,22": 6, "KA": 16,
    '"QQ+","AKs"': 22, "AA:0,33:1": 6, "A5s-2s": 16, "QQ+, AKs.": 22,
}  # fmt: skip


@pytest.mark.parametrize(("text", "combos"), COMBOS.items())
def test_combos(text, combos):
    assert sum(read_range(text, HOLDEM).values()) == pytest.approx(combos)


@pytest.mark.parametrize(
    ("text", "combos"), [("Ax", 134), ("Axs", 32), ("random", 630), ("22+", 54), ("A2s+", 32)]
)
def test_short_deck_combos(text, combos):
    assert len(read_range(text, SHORT_DECK)) == combos


def test_percentages_go_by_equity_against_a_random_hand_in_that_game():
    top = {percent: read_range(f"{percent}%", HOLDEM).keys() for percent in (1, 5, 10, 15)}
    assert top[1] == read_range("KK+", HOLDEM).keys()
    assert abs(len(top[15]) - 199) <= 6
    assert read_range("5%-10%", HOLDEM).keys() == top[10] - top[5]
    assert read_range("88", HOLDEM).keys() <= top[5]
    assert not read_range("88", SHORT_DECK).keys() & read_range("15%", SHORT_DECK).keys()


def test_a_connector_with_a_plus_warns_of_the_other_reading():
    warnings = []
    read_range("T9s+, AKs+, ATs+", HOLDEM, warnings.append)
    assert warnings == ["T9s+ is read as T9s alone. For the connectors above it, write T9s-AKs."]


@pytest.mark.parametrize(
    "token",
    ["AZs", "AAs", "AhAh", "AKs-QTs", "A5s-A2o", "AA-A5", "AK:150", "AK:", "[50]", "150%", "AKQ", ")", "A"],
)
def test_an_unreadable_token_is_quoted(token):
    with pytest.raises(InputError) as caught:
        read_range(f"QQ, {token}", HOLDEM)
    assert f'"{token}"' in str(caught.value)


@pytest.mark.parametrize("text", ["AK:0,5", "AK:0,25, QQ", "AA:0,75;KK:0,5"])
def test_a_decimal_comma_is_not_taken_for_a_hand(text):
    with pytest.raises(InputError, match="decimal comma"):
        read_range(text, HOLDEM)


@pytest.mark.parametrize("text", ["55", "A5s", "Ah2h", "99-22", "5x", "54s+"])
def test_short_deck_refuses_missing_cards(text):
    with pytest.raises(InputError, match="not in the Short Deck"):
        read_range(text, SHORT_DECK)


@pytest.mark.parametrize(
    ("text", "combos"),
    [
        ("13.7%, 22+ A9s+ A5s AJo+ K9s+ KQo QTs+ JTs T9s", 182),
        ("100.0%, Any two", 1326),
        ("Kx+", 380),
        ("{ TT+, AQ+ }", 62),
        ("AA\n1.0;2500.0\nA2s\n0.5;-31.2\nKK\n0.0;0.0\n", 8),
        ("TT+!AA", 24),
        ("66-, A5o-", 78),
        ("JT-67s", 20),
        ("AA:1.0001", 6),
    ],
)
def test_forms_found_in_real_files(text, combos):
    assert sum(read_range(text, HOLDEM, pytest.fail).values()) == combos


@pytest.mark.parametrize(
    ("text", "words"),
    [("10%, 76s", "besides those that follow"), ("AA:1.5", "read as 1.5%"), ("AA:50, KK:1", "read as 1%")],
)
def test_a_doubtful_number_draws_a_warning(text, words):
    warnings = []
    read_range(text, HOLDEM, warnings.append)
    assert words in warnings[0]


@pytest.mark.parametrize(
    ("text", "tool"),
    [("#Type#NoLimit\n#Range0#AA,99:0.75\n#Range1#KK", "PioSOLVER"), ("set_range_ip AA", "TexasSolver")],
)
def test_a_solvers_settings_are_named(text, tool):
    with pytest.raises(InputError, match=f"{tool} settings file.*Paste only villain's"):
        read_range(text, HOLDEM)
