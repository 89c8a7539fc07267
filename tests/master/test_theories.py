"""The two moments that matter: pointing at someone, and the sentence that cracks the case."""

import pytest

from guiltyparty.games.crime_master.master import Known, Master
from tests.master.cases import BED, BLUES, CASES, OWN, master
from tests.master.test_language import after, answers


def test_his_wife_is_not_his_ex_wife():
    assert after(14, "Was the killer a woman?", "Was it his wife?").answer == "no"


def test_an_old_flame_is_no_mistress():
    assert answers(36, "did the mistress kill Harold", "did the old flame kill Harold") == [
        "no",
        "yes",
    ]


def test_a_yes_about_the_culprit_is_never_heard_as_one_about_a_suspect():
    reply = after(7, "Is Boris the caretaker?", "did he steal the bike light")
    told = {who: master(7).ask(question).answer for who, question in reply.which}
    assert (reply.answer, told) == ("rephrase", {"Boris": "no", "the culprit": "yes"})


@pytest.mark.parametrize("question", ["Is he the killer?", "Did he do it?"])
def test_the_suspect_just_asked_about_can_be_accused_by_a_pronoun(question):
    reply = after(BLUES, "Is Kit the drummer?", question)
    assert (reply.answer, reply.details) == ("yes", (0,))
    assert after(BLUES, "Is Theo the pianist?", question).answer == "no"
    assert answers(BLUES, question) != ["yes"]


def test_a_pronoun_may_be_asked_about_under_a_secret_name():
    reply = after(39, "Is Miss Tibbs a spy?", "Is she a restaurant critic?")
    assert (reply.answer, reply.understood) == ("yes", "Is Miss Tibbs a restaurant critic?")


def test_who_did_one_thing_is_not_accused_of_the_crime():
    questions = ("Was it Bo who pulled the lever?", "Was it Theo who killed Sal?")
    assert answers(BLUES, *questions) == ["yes", "no"]


def test_the_one_stolen_from_did_not_steal():
    assert answers(7, "did the caretaker steal the bike light") == ["no"]


def test_a_true_deed_with_a_false_aim_is_answered_in_two():
    reply = master(7).ask("did Joel take the lamp to frame Boris")
    deed, aim = reply.claims
    assert (deed.understood, deed.answer) == ("Did Joel take the lamp?", "yes")
    assert "yes" not in (reply.answer, aim.answer)


def test_taking_and_carrying_agree():
    assert answers(3, "Did Felix take the cat?", "Did Felix carry the cat?") == ["yes", "yes"]


def test_up_is_not_down():
    assert answers(25, "Did the manager send the car back up?") != ["no"]


@pytest.mark.parametrize(
    ("number", "question", "answer", "detail"),
    [
        (21, "Was the fire started so that the firemen would drain the pit?", "yes", 4),
        (21, "Was Eddie the driver who disappeared?", "yes", None),
        (21, "Did she fake the raffle to get rid of the watchman?", "yes", 12),
        (21, "Was the fire started for insurance money?", "no", None),
        (14, "Was it his ex wife?", "yes", 1),
        (5, "Was Tom sent to the pier so he wouldn't answer the phone?", "yes", 12),
        (3, "Did Felix destroy the notebooks?", "yes", 3),
    ],
)
def test_a_breakthrough_is_heard_and_awarded(number, question, answer, detail):
    reply = master(number).ask(question)
    assert reply.answer == answer
    assert detail is None or detail - 1 in reply.details


def test_a_theory_wins_each_detail_that_it_states():
    reply = master(14).ask("Ingrid killed Caspar, she oiled the lift and the floor is a lift")
    assert (reply.answer, reply.details) == ("yes", (0, 4, 8))


def test_a_partly_right_theory_is_answered_claim_by_claim():
    reply = master(BLUES).ask("The drummer killed Sal and Theo loosened the bulb")
    assert (reply.answer, reply.details) == ("no", (0,))
    assert [(claim.understood, claim.answer) for claim in reply.claims] == [
        ("Is it true that the drummer killed Sal?", "yes"),
        ("Is it true that Theo loosened the bulb?", "no"),
    ]


@pytest.mark.parametrize("number", [BED, 7, 14, 21])
def test_everything_on_the_card_either_matters_or_does_not(number):
    for chip in master(number).chips.shown(Known(), "name", "person", "thing", "place"):
        reply = master(number).ask(f"Does {chip} matter?")
        assert reply.answer != "rephrase" and not reply.details, chip


def test_things_matter_in_a_hosts_case_too():
    assert Master(OWN).ask("Does the well matter?").answer == "yes"
    assert Master(OWN).ask("Does the table matter?").answer in ("no", "irrelevant")


@pytest.mark.parametrize("number", [BED, 7, 14, 21])
def test_nobody_innocent_is_ever_said_to_have_done_it(number):
    world = master(number).world
    hows = ("", " at night", " on purpose")
    ways = ["Was it {}?", "Is {} guilty?", "{} is behind it", "I think {} did it for money"]
    ways += [f"Did {{}} {deed}{how}?" for deed in CASES[number]["world"]["deed"] for how in hows]
    for person in (person for person in world.people if not person.roles):
        for question in (way.format(person.name) for way in ways):
            assert master(number).ask(question).answer != "yes", question


def test_a_detail_that_names_nobody_does_not_put_the_name_in_a_later_reply():
    known = Known().after("Did the butler do the sweeping?", (1,))
    known = known.after("Was it cold?", ()).after("Was there a drone?", ())
    reply = master(28).ask("did he put the snow back first?", known)
    assert reply.understood == "Did the butler put the snow back first?"


def test_a_culprit_who_has_been_named_is_not_offered_twice():
    tablet, known = master(21), Known().after("Was it Nora?", (0,))
    tokens = tablet.reader.tidied("did she have a hydrant key?", known)
    people = [sense.who for sense in tablet.reader.senses(tokens, known)]
    assert "Nora" in people and "the culprit" not in people


def test_two_pronouns_can_be_two_people():
    reply = after(12, "Was it Lucia?", "Did Bernard drink?", "did she want to expose him?")
    assert (reply.answer, reply.understood) == ("yes", "Did Lucia want to expose Bernard?")


def test_chatter_is_no_part_of_a_question():
    assert answers(BLUES, "was it the drummer lol") == ["yes"]


def test_who_helped_unawares_is_not_said_to_have_helped_the_culprit():
    assert answers(BLUES, "did Bo help Kit") != ["yes"]


def test_who_did_not_win_need_not_have_lost():
    assert answers(19, "did Yip lose money?") != ["yes"]


def test_a_hunch_cannot_turn_the_deed_round():
    assert answers(BLUES, "Did Sal kill Kit?", "Did Sal kill the killer?") == ["no", "no"]


def test_a_deed_and_a_reason_that_do_not_matter_are_irrelevant_together():
    assert answers(13, "are they going to asia to be eaten") == ["irrelevant"]
