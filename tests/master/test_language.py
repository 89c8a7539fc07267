"""What the tablet makes of a question."""

import pytest

from guiltyparty.games.crime_master.master import Conversation, Known, Master
from guiltyparty.games.crime_master.master.english.dictionary import repair
from guiltyparty.games.crime_master.master.english.tokens import join, tokenize
from guiltyparty.games.crime_master.master.replies import worded
from tests.master.cases import BED, BLUES, OWN, master


def answers(number, *questions):
    return [master(number).ask(question).answer for question in questions]


def after(number, *questions):
    conversation = Conversation(master(number))
    return [conversation.ask(question) for question in questions][-1]


@pytest.mark.parametrize(
    "text",
    [
        *["", "   ", "???", "\0\1\2", "🙂🙂🙂", "12345", "'", "the", "is it", "Kit", "我是谁"],
        *["asdf qwer zxcv", "Did the flurble grommish the wug?", "<script>alert(1)</script>"],
        *["banana purple singing telephone", "of of of of", "kill kill kill kill kill"],
        pytest.param("x" * 1_000_000, id="a huge word"),
        pytest.param("Did Kit kill Sal " * 10_000, id="a huge question"),
    ],
)
def test_empty_huge_or_nonsense_input_gets_rephrase(text):
    for tablet in (master(BLUES), Master(OWN)):
        reply = tablet.ask(text)
        assert (reply.answer, reply.understood, reply.details) == ("rephrase", None, ())
        assert reply.advice


def test_inflection():
    forms = ("Kit loosens bulbs", "Had Kit loosened the bulb?", "Was Kit loosening the bulb?")
    assert answers(BLUES, *forms) == ["yes"] * 3


def test_synonyms():
    assert answers(BED, "Did Amari pinch the bed?", "Did Dunn nick the bed?") == ["yes", "no"]


def test_names_and_roles():
    names = ("Kit", "the drummer", "Theo", "the pianist")
    assert answers(BLUES, *(f"Did {name} kill the owner?" for name in names)) == [
        *["yes"] * 2,
        *["no"] * 2,
    ]


def test_a_pronoun_means_the_person_last_asked_about_and_the_echo_says_so():
    reply = after(BED, "Is Mrs Amari a guest?", "Did she steal the bed?")
    assert (reply.answer, reply.understood) == ("yes", "Did Mrs Amari steal the bed?")


def test_a_pronoun_with_nobody_to_mean_gives_away_neither_name_nor_sex():
    for pronoun in ("he", "she"):
        reply = master(BED).ask(f"Did {pronoun} use a car jack?")
        assert (reply.answer, reply.understood) == ("yes", "Did the culprit use a car jack?")


def test_typos():
    reply = master(BLUES).ask("did teh drumer kil sal")
    assert (reply.answer, reply.understood) == ("yes", "Did the drummer kill Sal?")


@pytest.mark.parametrize("word", ["argon", "sledge", "toner", "markings", "restorer", "toolbox"])
def test_an_uncommon_word_is_not_taken_for_a_typo(word):
    tokens = master(BLUES).reader.tidied(f"was it the {word}", Known())
    assert tokens[-1].word == word


def test_a_typo_is_never_mended_into_a_word_that_does_not_exist():
    mended = [repair(typo, frozenset()) for typo in ("throwd", "bringef", "poisned")]
    assert mended == ["throw", None, "poisoned"]


@pytest.mark.parametrize(
    ("question", "heard"),
    [
        ("did Kit owe her money", "did Kit owe Nina money"),
        ("did Kit give her passport back", "did Kit give Nina’s passport back"),
        ("did Kit steal her money", "did Kit steal Nina’s money"),
    ],
)
def test_her_may_be_the_owner_or_the_one_given_to(question, heard):
    reader, known = master(BLUES).reader, Known().after("Was Nina singing?", ())
    assert join(reader.senses(reader.tidied(question, known), known)[0].tokens) == heard


def test_a_job_is_not_echoed_as_a_name():
    reader, known = master(BED).reader, Known().after("Did the valuer lie?", ())
    assert reader.senses(tokenize("was he paid"), known)[0].who == "the valuer"


def test_the_world_does_not_say_whether_a_phrase_beyond_the_card_matters():
    assert master(21).ask("is the order of events important").reason != "the world is silent"


def test_a_missing_apostrophe_is_put_back():
    assert master(BLUES).ask("is the passport ninas").understood == "Is the passport Nina’s?"
    assert master(BLUES).ask("its kit").answer == "yes"


def test_a_pronoun_is_echoed_as_a_name_and_never_as_a_bare_title():
    assert master(7).ask("Did Boris kill her?").understood == "Did Boris kill Vera Adler?"


def test_knowing_that_something_is_so_is_not_knowing_a_person():
    assert answers(BLUES, "Did Bo know Sal?") == ["yes"]
    assert "yes" not in answers(BLUES, "did bo know sal was there")


@pytest.mark.parametrize(
    ("number", "question"),
    [
        (3, "did rosa know felix did it"),
        (9, "did gwen buy the boat from osman"),
        (19, "did rex win"),
    ],
)
def test_a_true_claim_that_only_shares_the_words_gives_no_yes(number, question):
    assert answers(number, question) != ["yes"]


def test_names_get_their_capitals_in_the_echo():
    assert after(9, "was freya gwens daughter").understood == "Was Freya Gwen’s daughter?"


def test_a_not_reaches_only_its_own_clause():
    def denied(text):
        terms = master(BLUES).judge.read(tokenize(text)).terms
        return [term.meaning.text for term in terms if term.denied]

    assert denied("Sal was deaf so Sal did not hear the song") == ["sal", "hear", "song"]
    assert denied("Nina did not leave because of the passport") == ["nina", "leave"]
    assert denied("Kit knew that Sal had not left") == ["sal", "leave"]


def test_the_killer_is_not_taken_for_the_killed():
    case = {**OWN, "solution": "My uncle killed my sister.", "facts": []}
    assert Master(case).ask("Is my sister dead?").answer != "no"
    assert Master(case).ask("Is my uncle dead?").answer != "yes"


def test_negation():
    questions = ("Theo did not kill Sal", "Kit didn't kill Sal", "Didn't Kit kill Sal?")
    assert answers(BLUES, *questions) == ["yes", "no", "yes"]


def test_who_did_what_to_whom():
    assert answers(BLUES, "Did Kit kill Sal?", "Was Sal killed by Kit?") == ["yes", "yes"]
    assert "yes" not in answers(BLUES, "Did Sal kill Kit?", "Was Kit killed by Sal?")
    assert answers(BLUES, "Did Sal sack Bo?") == ["yes"]
    assert "yes" not in answers(BLUES, "Did Bo sack Sal?")
    assert "yes" not in answers(16, "Did Orson steal the tune from Lila?")


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("Who killed Sal?", "yes or no"),
        ("why was the lamp dark", "yes or no"),
        ("Did Kit kill Sal and was Nina in on it?", "two questions"),
        ("Was it Kit? Was it Theo?", "two questions"),
        ("Was it Kit or Theo?", "choice"),
    ],
)
def test_open_and_compound_questions_are_sent_back(question, advice):
    reply = master(BLUES).ask(question)
    assert reply.answer == "rephrase" and advice in reply.advice


def test_a_detail_is_awarded_for_stating_it_and_not_for_coming_near():
    assert master(BED).ask("Was the snoring really sawing?").details == (6,)
    for near in ("Is the snoring important?", "Did the thief steal the bed?", "Is Amari old?"):
        reply = master(BED).ask(near)
        assert (reply.answer, reply.details) == ("yes", ())


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Do I love my sister?", "yes"),
        ("The narrator loves the sister", "yes"),
        ("Did you push your sister?", "no"),
        ("The man pushed his sister", "no"),
        ("I shoved my sister", "no"),
        ("Did the protagonist push the sister?", "no"),
        ("Was the cuppa poisoned?", "no"),
        ("the tea was not poisoned", "yes"),
        ("It was raining", "irrelevant"),
    ],
)
def test_a_hosts_case_takes_questions_and_statements_in_either_person(question, answer):
    assert Master(OWN).ask(question).answer == answer


@pytest.mark.parametrize(
    "question",
    [
        *["Did the culprit have help?", "Did he get any help?", "Did they have help?"],
        *["Did anyone help the culprit?", "Was anyone else involved?", "Was there an accomplice?"],
    ],
)
def test_having_help_is_understood(question):
    assert answers(BED, question) + answers(4, question) == ["no", "yes"]


def test_acting_alone_is_understood_of_the_guilty_and_the_innocent():
    assert after(BED, "Was it Amari?", "Did she have help?").answer == "no"
    questions = ("Did Amari act alone?", "Did Dunn act alone?", "Did Dunn have help?")
    assert answers(BED, *questions) == ["yes", "irrelevant", "no"]


def test_a_detail_that_is_a_denial_is_won_by_denying():
    assert master(BED).ask("the hotel didn't pay the bill?").details == (3,)
    reply = master(BED).ask("Did the hotel pay the bill?")
    assert (reply.answer, reply.details) == ("no", ())


def test_the_victim_did_not_do_it_to_the_culprit():
    assert answers(17, "Did Victor kill Torin?", "Was Torin killed by Victor?") == ["no", "no"]
    assert answers(12, "Did Bernard poison Lucia?") == ["no"]


def cake(solution, *culprit_details):
    details = [{"category": "culprit", "text": t} for t in ("Rex ate the cake", *culprit_details)]
    scene = "The cake has gone. Bob and Gran were at home."
    return Master({**OWN, "scene": scene, "solution": solution, "details": details, "facts": []})


@pytest.mark.parametrize("rex", ["Rex the dog", "Rex, the dog,"])
def test_a_culprit_detail_settles_who_did_it_under_any_name(rex):
    tablet = cake(f"{rex} ate the cake while Gran slept.")
    for question in ("Did Bob eat the cake?", "Did Gran do it?", "Was it Bob?"):
        assert tablet.ask(question).answer == "no"
    for question in ("Did the dog do it?", "Did the dog eat the cake?", "Was it Rex?"):
        reply = tablet.ask(question)
        assert (reply.answer, reply.details) == ("yes", (0,))


@pytest.mark.parametrize(
    "story",
    [("Rex ate the cake. Bob ate some too.",), ("Rex ate the cake.", "Bob was in on it")],
)
def test_someone_who_may_have_had_a_hand_in_it_is_not_cleared(story):
    assert cake(*story).ask("Did Bob do it?").answer != "no"


def test_a_noun_that_only_follows_a_name_is_no_alias():
    tablet = cake("Gran showed Bob the dog. Rex ate the cake.")
    assert not any("dog" in person.names for person in tablet.world.people)


@pytest.mark.parametrize(
    ("number", "question", "answer"),
    [
        (BLUES, "Bo had no idea Sal was down there, right?", "yes"),
        (BLUES, "Theo had nothing to do with it", "yes"),
        (BLUES, "Kit had nothing to do with it", "no"),
        (BLUES, "Did Theo have anything to do with it?", "no"),
        (BLUES, "Did Sal get crushed?", "yes"),
        (BLUES, "Did Sal get poisoned?", "no"),
        (BLUES, "Theo's innocent then", "yes"),
        (BLUES, "Kit's innocent then", "no"),
        (BLUES, "hang on, Kit loosened the bulb right", "yes"),
        (BLUES, "Did Theo do it to catch his bus?", "no"),
        (BED, "Are the six trunks a red herring?", "yes"),
        (4, "Was it just Emil and Dot?", "yes"),
        (4, "Was it Jo and Abe?", "no"),
        (4, "Is Abe one of them?", "no"),
        (4, "Is Dot part of the gang?", "yes"),
        (4, "Is Jo Emil's accomplice?", "no"),
        (4, "Is Dot Emil's accomplice?", "yes"),
        (5, "Was the museum guy in on it?", "yes"),
        (21, "So Eddie never stole the money", "yes"),
    ],
)
def test_everyday_turns_of_phrase(number, question, answer):
    assert answers(number, question) == [answer]


def test_one_minute_is_not_two():
    early = [f"Did the song finish {time} early?" for time in ("two minutes", "a minute")]
    right, wrong = answers(BLUES, *early)
    assert right == "yes" != wrong


@pytest.mark.parametrize(
    ("question", "understood"),
    [
        ("Did Noor salt her own custard?", "Did Noor salt her own custard?"),
        ("Did Noor know Basil'd swap the bowls?", "Did Noor know Basil would swap the bowls?"),
        ("theres salt in the custard", "Is it true that there is salt in the custard?"),
    ],
)
def test_the_echo_spells_out_clipped_words_and_leaves_her_own_alone(question, understood):
    assert worded(master(6).reader.tidied(question, Known()), {}) == understood
