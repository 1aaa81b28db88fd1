"""`shorten`: the same range, in text that a cell reads."""

from pathlib import Path
from random import Random

import pytest

from foldequity.equity.cards import Rules, all_combos, cards_name, hand_classes, read_cards
from foldequity.equity.sheet_text import MAX_ENTRIES, sheet_entries
from foldequity.equity.short_text import shortened
from tests.support import built, read_range, typed_in

RULES = Rules()


def by_combo(weights):
    return ",".join(f"{cards_name(combo)}: {weight}" for combo, weight in weights.items())


@pytest.mark.parametrize("seed", range(30))
def test_it_is_the_same_range_and_a_cell_reads_it(seed):
    random, weights = Random(seed), {}
    rules, shares = Rules(random.choice(("holdem", "short-deck"))), (0, 1, random.choice((0, 1, 0.125)))
    for combos in hand_classes(rules).values():
        usual = random.choice(shares)
        weights |= {
            combo: usual if random.random() > seed / 200 else random.choice(shares) for combo in combos
        }
    weights = {combo: weight for combo, weight in weights.items() if weight}
    text = shortened(weights, rules).text
    assert read_range(text, rules) == weights
    assert all(entry.meaning and not entry.doubt for entry in sheet_entries(text, rules))


@pytest.mark.parametrize(
    "text", ["22+, A2s+, KT+, QJs:0.5, AJo+", "random", "random:0.5, QQ+", "none", "AhTh-Ah2h:0.25"]
)
def test_a_list_of_combos_comes_back_as_short_as_it_was(run, text):
    Path("range.txt").write_text(by_combo(read_range(text, RULES)) or "none")
    status, out, err = run("shorten", "@range.txt")
    assert (status, err) == (0, "")
    assert sorted(out.strip().split(", ")) == sorted(text.split(", "))


def test_combos_that_the_board_blocks_do_not_count(run):
    board = read_cards("Kh7c2d", RULES)
    live = {combo: 1 for combo in read_range("22+, AK", RULES) if set(combo).isdisjoint(board)}
    assert run("shorten", by_combo(live), "--board", "Kh7c2d").out == "22+, AK\n"


def test_suits_are_averaged_only_as_far_as_needed_and_aloud(run):
    random = Random(1)
    weights = {combo: round(random.uniform(0.1, 0.9), 3) for combo in all_combos(RULES)}
    _, out, err = run("shorten", by_combo(weights))
    assert MAX_ENTRIES - 12 < len(sheet_entries(out, RULES)) <= MAX_ENTRIES
    assert sum(read_range(out, RULES).values()) == pytest.approx(sum(weights.values()), abs=0.1)
    assert "were averaged" in err


def test_the_sheet_names_the_command_and_reads_what_it_gives(run):
    text = by_combo(read_range("66+, Ax, KQ:0.5", Rules("short-deck")) | read_range("JT, T9", RULES))
    short = run("shorten", text, "--game", "short-deck").out
    rounds = [{"range_text": text}, {"range_text": short}]
    refused, read = typed_in(built("short-deck"), rounds, wanted=["range_status"])
    assert "foldequity shorten" in refused["range_status"]
    assert read["range_status"] == "OK"
