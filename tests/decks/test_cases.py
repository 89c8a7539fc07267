"""The built-in Crime Master cases keep their shape, play fair and match their sketches."""

import json
import re
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from guiltyparty.decks import builtin
from guiltyparty.decks.exporting import to_csv, to_json
from guiltyparty.decks.importing import read_deck
from guiltyparty.games.crime_master.card import KIND
from guiltyparty.games.crime_master.editor.form import CaseForm
from guiltyparty.games.crime_master.master.world import read_world
from guiltyparty.games.crime_master.schema import CATEGORIES, Case, Detail, SketchItem
from guiltyparty.games.crime_master.screens.speech import brief
from guiltyparty.games.crime_master.sketch import describe
from guiltyparty.games.crime_master.sketch_layout import HEIGHT, KINDS, WIDTH, extent
from guiltyparty.games.crime_master.tools.master.questions import built_in_cases

CASES = builtin.deck("crime-master")["cards"]
WORLDS = {number: case["world"] for number, case in built_in_cases().items()}
FROZEN = Path(__file__).with_name("case_ids.json")
WORLD_FIELDS = {"world", "facts", "synonyms"}

every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: str(case["id"]))


def words(text):
    return re.findall(r"[a-z0-9]+", text.lower())


def near_duplicates(texts, share):
    """Pairs of texts in which the shared words are at least this share of all the words."""
    bags = [(text, set(words(text))) for text in texts]
    return [(a, b) for (a, x), (b, y) in combinations(bags, 2) if len(x & y) >= share * len(x | y)]


def markers(case):
    return [item for item in case["sketch"]["items"] if item["kind"] == "trace"]


def quoted(case):
    return {re.split("[,:]", statement)[0] for statement in case["witnesses"]}


def test_ids_run_from_1_without_a_gap():
    ids = sorted(case["id"] for case in [*CASES, *builtin.withdrawn("crime-master")])
    assert ids == list(range(1, len(ids) + 1))


def test_an_id_keeps_its_case_because_saves_and_links_name_cards_by_id():
    frozen = json.loads(FROZEN.read_text(encoding="utf-8"))
    assert {str(case["id"]): case["title"] for case in CASES} == frozen


def test_each_difficulty_has_at_least_five_cases():
    levels = [case["difficulty"] for case in CASES]
    assert set(levels) == {1, 2, 3}
    assert min(map(levels.count, levels)) >= 5


def test_a_culprit_is_a_quoted_witness_in_at_most_a_third_of_the_cases():
    def quotes_a_culprit(case):
        people = read_world(WORLDS[case["id"]]).people
        return any(p.is_guilty and quoted(case) & {p.name, *p.names} for p in people)

    assert 3 * sum(map(quotes_a_culprit, CASES)) <= len(CASES)


def test_a_world_calls_a_culprit_a_witness_only_if_the_card_quotes_them():
    unquoted = {
        name
        for case in CASES
        for name, person in WORLDS[case["id"]]["people"].items()
        if "culprit" in person.get("role", "") and "witness" in person["is"]
        if not quoted(case) & {name, *person.get("names", ())}
    }
    # Two pose as passers-by, and one witnessed a will.
    assert unquoted == {"Kwame", "Sid", "Lila"}


def test_at_least_15_cases_are_for_families_and_nobody_dies_in_them():
    family = [case["id"] for case in CASES if case.get("family")]
    assert len(family) >= 15
    assert [n for n in family if {"death", "murder"} & set(WORLDS[n]["traits"])] == []


@every_case
def test_the_world_knows_every_witness_and_each_trace_by_its_number(case):
    entities = read_world(WORLDS[case["id"]]).entities
    names = [name.removeprefix("the ") for each in entities for name in (each.name, *each.names)]
    assert quoted(case) <= set(names)
    numbered = sorted(name for name in names if re.fullmatch(r"trace \d", name))
    assert numbered == [f"trace {n}" for n in range(1, len(case["traces"]) + 1)]


@every_case
def test_the_sketchs_description_is_read_aloud_with_the_card(case):
    assert describe(case["sketch"]) in brief(case, CATEGORIES)


def test_the_split_over_the_categories_varies():
    splits = {tuple(detail["category"] for detail in case["details"]) for case in CASES}
    assert len(splits) >= 8


@pytest.mark.parametrize(("field", "share"), [("title", 0.7), ("scene", 0.4), ("solution", 0.4)])
def test_no_two_cases_are_near_duplicates(field, share):
    assert near_duplicates([case[field] for case in CASES], share) == []


def test_a_scene_with_new_names_counts_as_a_near_duplicate():
    scene = CASES[0]["scene"]
    renamed = re.sub(r"\b[A-Z]\w+", "Someone", scene)
    assert near_duplicates([scene, CASES[1]["scene"], renamed], 0.4) == [(scene, renamed)]


@every_case
def test_a_case_has_the_fields_of_the_schema(case):
    assert case.keys() - {"family"} == Case.__annotations__.keys() - WORLD_FIELDS - {"family"}
    texts = [case[field] for field in ("title", "authority", "crime", "scene", "solution")]
    for text in (*texts, *case["traces"], *case["witnesses"], *case["hints"]):
        assert text and text == text.strip()
    for detail in case["details"]:
        assert detail.keys() == Detail.__annotations__.keys() - {"occurrence"}
    for item in case["sketch"]["items"]:
        assert SketchItem.__required_keys__ <= item.keys() <= SketchItem.__annotations__.keys()


@every_case
def test_a_case_is_short_enough_to_read_aloud_and_full_enough_to_solve(case):
    assert 45 <= len(case["scene"].split()) <= 85
    assert 150 <= len(case["solution"].split()) <= 300
    assert 4 <= len(case["traces"]) <= 6
    assert 2 <= len(case["witnesses"]) <= 4
    assert len(set(case["hints"])) == len(case["hints"]) == 3


@every_case
def test_twelve_details_run_through_every_category_in_order(case):
    categories = [detail["category"] for detail in case["details"]]
    assert len(categories) == 12
    assert set(categories) == set(CATEGORIES)
    assert categories == sorted(categories, key=CATEGORIES.index)


@every_case
def test_each_detail_is_a_short_claim_of_its_own_with_several_phrasings(case):
    assert near_duplicates([detail["text"] for detail in case["details"]], 0.7) == []
    for detail in case["details"]:
        assert len(detail["text"].split()) <= 14, detail
        assert len(set(detail["phrasings"])) >= 4, detail


@every_case
def test_only_a_culprit_detail_names_a_culprit_and_none_leans_on_another(case):
    people = WORLDS[case["id"]]["people"]
    culprits = [name for name, person in people.items() if "culprit" in person.get("role", "")]
    names = {name.split()[-1] for name in culprits if name.istitle()}
    for detail in case["details"]:
        said = re.findall(r"\w+", detail["text"])
        assert said[0] not in ("He", "She", "His", "Her", "They"), detail["text"]
        assert detail["category"] == "culprit" or names.isdisjoint(said), detail["text"]


@every_case
def test_each_detail_is_marked_once_in_the_solution_and_no_marks_overlap(case):
    solution = case["solution"]
    marks = [detail["mark"] for detail in case["details"]]
    assert [mark for mark in marks if solution.count(mark) != 1] == []
    for first, second in pairwise(sorted(marks, key=solution.index)):
        assert solution.index(first) + len(first) <= solution.index(second), (first, second)


@every_case
def test_each_hint_names_the_details_that_it_leads_to(case):
    assert len(case["leads"]) == len(case["hints"])
    for lead in case["leads"]:
        assert lead and lead == sorted(set(lead) & set(range(1, 13)))


@pytest.mark.parametrize("export", [to_json, to_csv])
def test_leads_outlast_an_export(export):
    text = export({**builtin.deck("crime-master"), "id": "copy", "cards": CASES[:1]})
    [case] = read_deck(text.encode(), "crime-master", "copy").deck["cards"]
    assert case["leads"] == CASES[0]["leads"]


@pytest.mark.parametrize("field", ["title", "hints", "detail"])
def test_leads_outlast_any_edit_but_one_to_the_hints_or_details(field):
    form = CaseForm(KIND, CASES[0], need=lambda bundle: None)
    form.fields[field][0] = "Something else"
    assert ("leads" in form.card()) == (field == "title")


@every_case
def test_every_trace_has_one_marker_and_no_marker_covers_another(case):
    assert sorted(item["n"] for item in markers(case)) == list(range(1, len(case["traces"]) + 1))
    for a, b in combinations(markers(case), 2):
        assert extent(a).overlap(extent(b)) == 0, (a, b)


@every_case
def test_a_sketch_holds_only_known_kinds_and_all_inside_the_plan(case):
    for item in case["sketch"]["items"]:
        assert item["kind"] in KINDS, item
        x, y, w, h = extent(item)
        assert w / 2 <= x <= WIDTH - w / 2 and h / 2 <= y <= HEIGHT - h / 2, item
