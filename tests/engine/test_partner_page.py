"""Each sentence of the partner's page, for every level and convention that it is shown for.

The partner is the bot in seat 0, so the person is in seat 2.
"""

import json
import re
import sys
from functools import cache
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from playing import ROOT, after, positions
from teahouse import Table, make_bot
from teahouse.core.registry import rules_of
from teahouse.core.rng import Rng
from teahouse.core.seating import player_named
from teahouse.core.timeline import Timeline
from teahouse.tichu.bots.calls import call_bar
from teahouse.tichu.bots.medium import Medium
from teahouse.tichu.bots.strong import Strong
from teahouse.tichu.rules.cards import NAMES, mask, rank_of
from teahouse.tichu.sim.bits import has_bomb
from teahouse.tichu.sim.conventions import CONVENTIONS, conventions_from
from teahouse.tichu.sim.determinize import Knowledge

GUIDE = json.loads((ROOT / "web/games/tichu/partner-guide.json").read_text("utf-8"))
SENTENCES = [sentence for section in GUIDE.values() for sentence in section]
WORK = 0.05
RULES = rules_of("tichu")
DECK = list(NAMES.values())
TOP = ["Aj", "As", "Ap", "Ar", "Phx", "Drg"]
SPECIAL = ["Dog", "Mah", "Phx", "Drg"]
STRONG = [
    "Drg Phx Aj As Ap Ar Kj Ks Kp Mah 2j 3s 4p 5r",
    "Dog 2s 3p 4r 5j 6s 7p 8r 9j Ts Jp Qr 6j 7s",
    "2p 3r 4j 5s 6p 7r 8j 9s Tp Jr Qj 8p 9r Tj",
    "2r 3j 4s 5p 6r 7j 8s 9p Tr Jj Qs Kr Js Qp",
]
NO_GRAND = "0: no-grand; 1: no-grand; 2: no-grand; 3: no-grand"
ITS_GRAND = NO_GRAND.replace("0: no-grand", "0: grand")
YOUR_GRAND = NO_GRAND.replace("2: no-grand", "2: grand")
YOU_CALLED = {"2": "tichu"}
CHECKS = {}


def check(function):
    """Its name is the sentence's key."""
    CHECKS["tichu-partner-" + function.__name__.replace("_", "-")] = function
    return function


class Partner:
    def __init__(self, level, **agreed):
        self.level, self.agreed = level, agreed

    def but(self, **agreed):
        return Partner(self.level, **self.agreed | agreed)

    def answer(self, view):
        return make_bot("tichu", self.level, work=WORK, conventions=self.agreed).choose(view)

    def __call__(self, hands, steps="", **setup):
        return self.answer(view_of(hands, steps, **setup))

    def gifts(self, hands, steps=NO_GRAND):
        """To the next seat, the person and the seat before."""
        return self(hands, steps).split()[1:]

    def calls(self, views, call="tichu"):
        return {number for number, view in enumerate(views) if self.answer(view) == call}

    def bar(self, view):
        return call_bar(view, Knowledge(view, conventions_from(self.agreed)).position, "tichu")


def view_of(hands, steps="", **setup):
    return after("tichu", {"hands": hands, **setup}, steps).view(0)


def deal(seed, own=(), yours=(), not_own=()):
    """A seeded deal, with some of the partner's cards and the person's laid down."""
    rng = Random(seed)
    rest = [card for card in DECK if card not in (*own, *yours)]
    rng.shuffle(rest)
    hand = [*own, *(card for card in rest if card not in not_own)][:14]
    rng.shuffle(hand)
    rest = [card for card in rest if card not in hand]
    return [" ".join(cards) for cards in (hand, rest[:14], [*yours, *rest[28:]], rest[14:28])]


DEALS = [deal(seed) for seed in range(30)]


def rank(card):
    return rank_of(mask([card]))


def top_count(hands):
    return sum(card in TOP for card in hands[0].split())


def gives_its_best(partner, hands, steps=NO_GRAND):
    return rank(partner.gifts(hands, steps)[1]) == max(map(rank, hands[0].split()))


def without_bombs():
    return [hands for hands in DEALS if not has_bomb(mask(hands[0].split()))]


def ranks_to_opponents(partner, deals=DEALS):
    given = [partner.gifts(hands)[::2] for hands in deals]
    return [tuple(map(rank, cards)) for cards in given if not set(cards) & set(SPECIAL)]


def exchanged(hands, opening=NO_GRAND, your_gift=None):
    """The steps of an exchange in which the partner keeps the Mahjong and its best cards."""
    steps = [opening]
    for seat, hand in enumerate(hands):
        cards = [card for card in hand.split() if card not in (*TOP, "Mah", your_gift)][:3]
        if seat == 2 and your_gift:
            cards[1] = your_gift
        steps.append(f"{seat}: give {' '.join(cards)}")
    return "; ".join(steps)


@cache
def first_leads(your_gift="9j"):
    """Views from fair hands to great ones, with a call to make or not."""
    views = []
    for seed in range(60):
        tops = Random(seed).sample(TOP, 2 + seed % 4)
        hands = deal(seed, own=["Mah", *tops], yours=[your_gift], not_own=TOP)
        views.append(view_of(hands, exchanged(hands, your_gift=your_gift)))
    return views


def wishes(partner, opening=NO_GRAND):
    """Each wish after a lone Mahjong, and the gifts to the next seat, the person and the last."""
    for seed in range(30):
        hands = deal(seed, own=["Mah"])
        view = view_of(hands, exchanged(hands, opening) + "; 0: play Mah")
        given = [None if card in SPECIAL else card[0] for card in view["given"]]
        yield partner.answer(view).removeprefix("wish "), given


# In general


@check
def random(partner):
    views = [view_of(STRONG), view_of(STRONG, NO_GRAND), *first_leads()]
    answers = [partner.answer(view) for view in views]
    assert not {"tichu", "grand"} & set(answers)
    assert answers == [partner.but(gift="best", calls="bold").answer(view) for view in views]
    leads = {make_bot("tichu", "random", seed=seed).choose(views[-1]) for seed in range(20)}
    assert len(leads) > 5


@check
def guest(_):
    def make(*arguments, **named):
        return SimpleNamespace(choose=None, told=(arguments, named))

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "own_bot", SimpleNamespace(make=make))
        bot = player_named("tichu", "own_bot:make", 1, conventions={"gift": "best"})
    assert bot.told == (("tichu",), {"seed": 1})


@check
def sight(partner):
    for own, *others in DEALS[:5]:
        assert partner([own, *others], lead=0) == partner([own, *others[::-1]], lead=0)


@check
def no_manners(partner):
    hands = ["Aj As", "3j 4j 6s", "Kj Ks 5p", "7j 7s 9p 2r"]
    assert partner(hands, "3: play 7j 7s", lead=3, calls=YOU_CALLED) == "play Aj As"


# Gifts


@check
def gift_signal(partner):
    kept = [hands for hands in without_bombs() if not gives_its_best(partner, hands)]
    assert kept
    assert min(map(top_count, kept)) >= 2


@check
def gift_best(partner):
    assert all(gives_its_best(partner, hands) for hands in without_bombs())
    assert not all(gives_its_best(partner, hands, ITS_GRAND) for hands in without_bombs())


@check
def gift_keeps_bomb(partner):
    kings = ["Kj", "Ks", "Kp", "Kr"]
    for seed in range(5):
        hands = deal(seed, own=[*kings, "Qj"], not_own=[*TOP, "9j", "Tj", "Js", "Jp", "Jr"])
        assert partner.gifts(hands)[1][0] == "Q"
        assert partner.gifts(hands, YOUR_GRAND)[1] in kings


@check
def gift_own(partner):
    assert not all(gives_its_best(partner, hands) for hands in without_bombs())


@check
def gift_to_caller(partner):
    for rule in CONVENTIONS["gift"]:
        assert all(gives_its_best(partner.but(gift=rule), h, YOUR_GRAND) for h in DEALS[:10])


@check
def odd_even(partner):
    mixed = [(next_, last) for next_, last in ranks_to_opponents(partner) if (next_ + last) % 2]
    assert len(mixed) > 4
    assert all(next_ % 2 for next_, _ in mixed)


@check
def odd_even_alike(partner):
    for ranks, next_gets in (("3579JK", min), ("2468TQA", max)):
        alike = [card for card in DECK if card[0] in ranks and card not in SPECIAL]
        deals = [deal(seed, own=Random(seed).sample(alike, 14)) for seed in range(20)]
        pairs = ranks_to_opponents(partner, deals)
        assert any(next_ != last for next_, last in pairs)
        assert all(next_ == next_gets(next_, last) for next_, last in pairs)


@check
def odd_even_courts(partner):
    courts = [card for card in DECK if card[0] in "JQKA"]
    for seed in range(6):
        to_next, _, to_last = partner.gifts(deal(seed, own=Random(seed).sample(courts, 14)))
        assert to_next[0] in "JK" or to_last[0] in "QA"


@check
def odd_even_off(partner):
    pairs = ranks_to_opponents(partner)
    assert any(last % 2 and not next_ % 2 for next_, last in pairs)


@check
def reads_low_gift(partner):
    low, high, unsigned = first_leads("9j"), first_leads("Tj"), partner.but(gift="best")
    assert partner.bar(low[0]) > partner.bar(high[0]) == unsigned.bar(low[0])
    assert len(partner.calls(low)) < len(unsigned.calls(low))
    hands = deal(0, yours=["9j", "Mah"])
    steps = exchanged(hands, your_gift="9j") + "; 2: play Mah; 2: wish none; 3: pass"
    assert partner.bar(view_of(hands, steps)) == partner.bar(high[0])


@check
def reads_no_promise(partner):
    low, high = first_leads("9j"), first_leads("Tj")
    if partner.level == "easy":
        assert partner.calls(low) == partner.calls(high) != set()
    else:
        assert {partner.bar(view) for view in low} == {partner.bar(view) for view in high}


# Calls


@check
def calls_by_count(partner, count):
    views = first_leads()
    counts = [sum(card in TOP for card in view["hand"]) for view in views]
    assert partner.calls(views) == {number for number, held in enumerate(counts) if held >= count}
    assert partner(STRONG, lead=0, calls={"1": "tichu"}) != "tichu"


@check
def calls_no_grand(partner):
    assert {partner.but(calls="bold")(hands) for hands in (STRONG, *DEALS)} == {"no-grand"}


@check
def calls_by_chance(partner, percent):
    thinker, views = {"medium": Medium, "strong": Strong}[partner.level], first_leads("Tj")
    chances = [thinker(view, Rng("test"), WORK).call_chance("tichu") for view in views]
    called = partner.calls(views)
    assert called == {number for number, chance in enumerate(chances) if chance >= percent}
    assert 0 < len(called) < len(views)


@cache
def experts_calls(boldness):
    return len(Partner("expert", calls=boldness).calls(first_leads("Tj")))


@check
def calls_by_judgement(partner, percent):
    assert partner.bar(first_leads("Tj")[0]) == percent
    assert 0 < experts_calls("cautious") < experts_calls("normal") < experts_calls("bold")


@check
def calls_on_turn(partner):
    assert partner(STRONG, NO_GRAND).startswith("give")
    assert partner(STRONG, "1: play 2s", lead=1) != "tichu"
    assert partner(STRONG, lead=0) == "tichu"


@check
def calls_not_over_you(partner):
    assert partner(STRONG, "2: grand") == "no-grand"
    assert partner(STRONG, lead=0, calls=YOU_CALLED) != "tichu"


@check
def calls_not_needlessly(partner):
    bold = partner.but(calls="bold")
    assert bold(STRONG) == "grand"
    assert bold(STRONG, scores=[950, 650]) == "no-grand"
    assert bold(STRONG, lead=0, scores=[950, 650], calls={"1": "tichu"}) != "tichu"


@check
def calls_when_behind(partner):
    deals = [json.loads(Table.new("tichu", seed=s).dumps())["rounds"][0]["deal"] for s in range(60)]
    level, behind = (
        partner.calls([view_of(**dealt, scores=scores) for dealt in deals], "grand")
        for scores in ([0, 0], [300, 950])
    )
    assert level < behind


@check
def makes_its_call(partner):
    hands, called = ["9j 9s 9p 9r", "2j 4j 6s", "5p Kj Ks", "7j 7s 2r"], {"0": "tichu"}
    for steps, lead in (("", 0), ("1: play 2j", 1), ("2: play Kj; 3: pass", 2)):
        assert partner(hands, steps, lead=lead, calls=called) == "play 9j 9s 9p 9r"


# While the person's call is open


@check
def stays_in(partner):
    hands = ["Aj As", "3j 4j 6s", "Kj Ks 5p", "7j 7s 9p 2r"]
    assert partner(hands, "3: play 7j 7s", lead=3, calls=YOU_CALLED) == "pass"
    assert partner(hands, lead=0, calls=YOU_CALLED) in ("play Aj", "play As")


@check
def leads_dog(partner):
    for seed in range(10):
        assert partner(deal(seed, own=["Dog"]), lead=0, calls=YOU_CALLED) == "play Dog"


@check
def keeps_a_low_lead(partner):
    for own in ("5j 6s 7p 8j 9s Aj", "5j 6s 7p 8j 9s Qj Aj", "4j 4s Aj"):
        lead = partner([own, "Tj Ks Kj", "Phx", "Dog Qp Qs"], lead=0, calls=YOU_CALLED)
        assert len(lead.split()[1:]) == 1


@check
def leaves_your_play(partner):
    hands = ["9j 9s 9p 9r Aj 2j", "3j 4j 6s", "5p Kj Ks", "7j 7s 2r"]
    assert partner(hands, "2: play 5p", lead=2, calls=YOU_CALLED) is None
    assert partner(hands, "2: play 5p; 3: pass", lead=2, calls=YOU_CALLED) == "pass"


@check
def covers_your_play(partner):
    hands = ["Aj 2j 3s", "Qj", "5p Kj Ks", "7j 7s 2r"]
    assert partner(hands, "2: play 5p; 3: pass", lead=2, calls=YOU_CALLED) == "play Aj"


# Wishes


@check
def wish_for_gift(partner):
    due = [(wish, next_) for wish, (next_, you, _) in wishes(partner) if next_ not in (None, you)]
    assert len(due) > 20
    assert all(wish == next_ for wish, next_ in due)


@check
def wish_not_for_gift(partner):
    assert all(wish not in (next_, last) for wish, (next_, _, last) in wishes(partner))


@check
def wish_not_yours(partner):
    for agreed in CONVENTIONS["wish_gift"]:
        assert all(wish != you for wish, (_, you, _) in wishes(partner.but(wish_gift=agreed)))


@check
def wish_spares_call(partner):
    assert all(wish in ("none", next_) for wish, (next_, _, _) in wishes(partner, YOUR_GRAND))
    assert partner(STRONG, "0: play Mah 2j 3s 4p 5r", lead=0, calls=YOU_CALLED) == "wish none"


# Bombs, the Dragon and the last cards


@check
def spares_your_ace(partner):
    steps, called = "2: play Aj; 3: pass", {"lead": 2, "calls": {"0": "tichu"}}
    for own in ("Drg 2s 8s", "Phx 3s 7s", "Drg Phx 2s 4s 8s Ts"):
        assert partner([own, "5j 6j 7j", "Aj 3j 4j", "9j Tj Jj"], steps, **called) == "pass"


@check
def bombs_out_of_turn(partner):
    others = ["Aj 4j 6s 8p", "5p 7p Jj", "Drg 2r"]
    bomb, called = "9j 9s 9p 9r", {"1": "tichu"}
    assert partner([f"{bomb} 2j 3s", *others], "1: play Aj", lead=1, calls=called) == f"play {bomb}"
    assert partner([bomb, *others], "1: play Aj", lead=1, calls=called | YOU_CALLED) is None


@check
def bombs_searched(partner):
    bomb, called = "9j 9s 9p 9r", {"1": "tichu"}

    def answer(own, callers, calls=called):
        return partner([own, callers, "5p 7p Jj", "Drg 2r"], "1: play Aj", lead=1, calls=calls)

    assert answer(f"{bomb} 2j 3s", "Aj 4j") == f"play {bomb}"
    assert answer(f"{bomb} 2j", "Aj 4j 6s 8p") == f"play {bomb}"
    assert answer(bomb, "Aj 4j", called | YOU_CALLED) is None


@check
def bombs_in_turn(partner):
    callers = "Drg 2r" if partner.level == "expert" else "Drg 2r 4s 6s"
    hands = ["9j 9s 9p 9r 2j 3s", "Aj 4j", "5p 7p Jj", callers]
    assert partner(hands, "3: play Drg", lead=3, calls={"3": "tichu"}) == "play 9j 9s 9p 9r"


def dragon_tricks():
    """Views in which the Dragon has won, each with the gift to the opponent with more cards."""
    steps = "0: play Drg; 1: pass; 2: pass; 3: pass"
    for seed in range(20):
        own, *others = (hand.split() for hand in deal(seed, own=["Drg"]))
        longer = 1 if seed % 2 else 3
        hands = [["Drg", *[card for card in own if card != "Drg"][:4]]]
        hands += [hand[: 12 if seat == longer else 4] for seat, hand in enumerate(others, 1)]
        yield view_of([" ".join(hand) for hand in hands], steps, lead=0), f"dragon {longer}"


@check
def dragon(partner):
    assert all(partner.answer(view) == usual for view, usual in dragon_tricks())


@check
def dragon_searched(partner):
    agreeing = [partner.answer(view) == usual for view, usual in dragon_tricks()]
    assert sum(agreeing) >= 0.7 * len(agreeing)


def best_margin(state, seat, action):
    """What the partner's side gains by that action, if both seats then play perfectly."""
    state, _ = RULES.apply(state, seat, action)
    if not (waiting := RULES.waiting(state)):
        ours, theirs, *_ = RULES.result(state)
        return ours - theirs
    (mover,) = waiting
    pick = min if mover % 2 else max
    return pick(best_margin(state, mover, answer) for answer in RULES.legal(state, mover))


@cache
def last_cards():
    """Views with two seats left in which the move matters, and each move's outcome."""
    found = []
    for seed in range(40):
        for table in positions("tichu", {"rounds": 1}, seed):
            view = table.view(0)
            if len(view["out"]) == 2 and sum(view["counts"]) <= 6 and view["waiting"] == [0]:
                state = Timeline.loads(table.dumps()).state_at(-1)
                margins = {act: best_margin(state, 0, act) for act in view["legal"]}
                found += [(view, margins)] if len(set(margins.values())) > 1 else []
    return found


@check
def endings(partner):
    assert len(last_cards()) > 5
    for view, margins in last_cards():
        assert margins[partner.answer(view)] == max(margins.values())


def cases():
    for sentence in SENTENCES:
        when = sentence.get("when", {})
        for level, *values in product(sentence["levels"], *when.values()):
            partner = Partner(level, **dict(zip(when, values, strict=True)))
            name = "-".join(map(str, (sentence["key"], level, *values)))
            yield pytest.param(sentence, partner, id=name)


@pytest.mark.parametrize(("sentence", "partner"), list(cases()))
def test_the_sentence_is_true(sentence, partner):
    CHECKS[sentence["key"]](partner, **sentence.get("args", {}))


def test_every_sentence_is_shown_and_checked():
    catalogue = (ROOT / "web/locales/en/tichu-partner.ftl").read_text("utf-8")
    worded = set(re.findall(r"^(tichu-partner-[\w-]+) =", catalogue, re.MULTILINE))
    assert worded == {sentence["key"] for sentence in SENTENCES} == set(CHECKS)


@pytest.mark.parametrize("level", ["easy", "medium", "strong", "expert"])
def test_every_convention_has_a_sentence_of_its_own(level):
    shown = [sentence.get("when", {}) for sentence in SENTENCES if level in sentence["levels"]]
    for name, choices in CONVENTIONS.items():
        assert all({name: [choice]} in shown for choice in choices)
