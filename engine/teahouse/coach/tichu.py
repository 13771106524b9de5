"""Coaching Tichu: a few moves of the expert's play on imagined hands, then the value network."""

from ..core.game import Json
from ..core.messages import Message, message
from ..core.rng import Rng
from ..core.thinking import finish
from ..tichu.bots import networks
from ..tichu.bots.calls import NEVER, call_bar
from ..tichu.bots.expert import Expert
from ..tichu.bots.manners import polite_moves
from ..tichu.bots.odds import Odds
from ..tichu.rules.cards import (
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    OF_RANK,
    PHOENIX,
    QUEEN,
    Cards,
    each,
    mask,
    rank_of,
)
from ..tichu.rules.combos import readings
from ..tichu.rules.naming import card_name, combo_name
from ..tichu.rules.seats import next_seat, opponents, partner, team
from ..tichu.rules.state import ALL_BUT_ONE, EXCHANGE, GIFT, GRAND, PLAY, STAKES, TAKE, WISH
from ..tichu.sim.choices import BOMB, GIVE_NEXT, GIVE_PARTNER, GIVE_PREVIOUS, NOTHING, PASS, Move
from ..tichu.sim.imagine import Knowledge, action_of, move_of
from ..tichu.sim.partition import partition
from ..tichu.sim.position import Position
from .adviser import QUIET, Adviser

_LOOK_AHEAD = 3
_SHORTLIST = 3
_SAMPLES = 100
# The points that make a trick worth a fight, and the chance in hundredths that makes a play safe.
_RICH_TRICK = 15
_LIKELY_TO_STAND = 70
_ACTION_KEYS = {
    "pass": "tichu-coach-pass",
    "take": "tichu-coach-take",
    "tichu": "tichu-coach-tichu",
    "grand": "tichu-coach-grand",
    "no-grand": "tichu-coach-no-grand",
    "wish none": "tichu-coach-wish-none",
    QUIET: "tichu-coach-wait",
}


class TichuAdviser(Adviser):
    unit_key = "tichu-coach-unit"
    margin_key = "tichu-coach-margin"
    model_error = 4.0

    def __init__(self, view: Json, rng: Rng) -> None:
        super().__init__(view, rng)
        self.seat: int = view["seat"]
        self.knowledge = Knowledge(view)
        self.position = self.knowledge.imagine(rng)
        self.hand = self.position.hands[self.seat]
        self.on_turn = self.seat in view["waiting"] and view["phase"] in (PLAY, WISH)

    def chances(self) -> dict[str, int]:
        """The network knows Tichu calls only as they are made on one's own turn."""
        calls = ["grand", *(["tichu"] if self.on_turn else [])]
        return {
            call: networks.call_chance(self.position, call)
            for call in calls
            if call in self.view["legal"]
        }

    def describe(self, action: str) -> Message:
        verb, *words = action.split()
        if action in _ACTION_KEYS:
            return message(_ACTION_KEYS[action])
        if verb == "give":
            onward, across, back = (card_name(mask([word])) for word in words)
            return message("tichu-coach-give", partner=across, next=onward, previous=back)
        if verb == "dragon":
            follows = int(words[0]) == next_seat(self.seat)
            return message("tichu-coach-dragon-next" if follows else "tichu-coach-dragon-previous")
        move = move_of(action, self.position.top)
        if verb == "wish":
            return message("tichu-coach-wish", rank=move.rank)
        if move.size == 1:
            return message("tichu-coach-play-card", card=card_name(move.cards))
        combo = next(combo for combo in readings(move.cards) if combo.rank == move.rank)
        return message("tichu-coach-play", play=combo_name(combo))

    def shortlist(self, made: str) -> list[str]:
        view = self.view
        if view["phase"] == GRAND:
            return (
                ["no-grand", "grand"]
                if call_bar(view, self.position, "grand") < NEVER
                else ["no-grand"]
            )
        if made == "tichu" or self.seat not in view["waiting"]:
            return [QUIET]
        if view["phase"] == EXCHANGE:
            return [str(finish(Expert(view, self.rng, 1).decide()))]
        if not self.on_turn:
            return [action for action in view["legal"] if action != "tichu"]
        moves = polite_moves(self.position)
        liked = sorted(zip(networks.scores(self.position, moves), moves, strict=True), reverse=True)
        actions = [action_of(move) for _, move in liked[:_SHORTLIST]]
        # A call is missed only by the play that makes it too late.
        if made.startswith("play") and self.chances().get("tichu", 0) >= call_bar(
            view, self.position, "tichu"
        ):
            actions.append("tichu")
        return actions

    def samples(self) -> int:
        return _SAMPLES

    def sample(self, actions: list[str]) -> list[float]:
        world = self.knowledge.imagine(self.rng)
        if self.view["phase"] == GRAND:
            rest = self.rng.shuffled(each(DECK & ~sum(world.hands)))
            world.hands = [hand | sum(rest[seat::4]) for seat, hand in enumerate(world.hands)]
        side = 1 if team(self.seat) == 0 else -1
        return [side * self._margin(world.copy(), action) for action in actions]

    def _margin(self, world: Position, action: str) -> int:
        verb, *words = action.split()
        phase, owed = self.view["phase"], self.view["waiting"][0]
        if verb in STAKES:
            world.stakes[self.seat] = STAKES[verb]
        elif verb == "give":
            onward, across, back = words
            for kind, card in ((GIVE_PARTNER, across), (GIVE_NEXT, onward), (GIVE_PREVIOUS, back)):
                world.turn = self.seat
                world.step(Move(kind, 1, 0, mask([card])))
            world.turn = next_seat(self.seat)
        if phase in (GRAND, EXCHANGE):
            return networks.prospects(world)
        if verb in ("play", "pass", "wish"):
            world.step(move_of(action, world.top))
        elif phase in (TAKE, GIFT):
            world.close_trick(world.owner, int(words[0]) if verb == "dragon" else None)
        else:
            world.turn = owed
        world.over = world.over or len(world.out) == ALL_BUT_ONE
        return networks.prospects_after(world, _LOOK_AHEAD)

    def reason(self, action: str) -> Message:
        verb, *words = action.split()
        if verb in ("grand", "no-grand") or (verb == "tichu" and self.chances()):
            call = "tichu" if verb == "tichu" else "grand"
            return self._call_reason(call, self.chances()[call], verb == call)
        if verb == "give":
            helps = self.position.is_helping(self.seat)
            key = "tichu-why-gifts-to-caller" if helps else "tichu-why-gifts"
            return message(key, plays=self._plays_without(mask(words)))
        if verb == "dragon":
            return message("tichu-why-dragon", count=self.view["counts"][int(words[0])])
        if verb == "wish":
            return self._wish_reason(move_of(action, NOTHING).rank)
        if verb == "play":
            return self._play_reason(move_of(action, self.position.top))
        return self._pass_reason()

    def _plays_without(self, cards: Cards) -> int:
        """How many plays it takes to be rid of the rest of the hand."""
        return len(partition(self.hand ^ cards).parts)

    def _call_reason(self, call: str, chance: int, calls: bool) -> Message:
        bar = call_bar(self.view, self.position, call)
        if bar == NEVER:
            helps = self.view["calls"][partner(self.seat)]
            return message("tichu-why-partner-called" if helps else "tichu-why-no-call-needed")
        return message("tichu-why-call" if calls else "tichu-why-no-call", chance=chance, bar=bar)

    def _wish_reason(self, rank: int) -> Message:
        if not rank:
            return message("tichu-why-no-wish")
        if rank == rank_of(self.position.gift(self.seat, next_seat(self.seat))):
            return message("tichu-why-wish-gift")
        unseen = self.knowledge.unseen & OF_RANK[rank]
        return message("tichu-why-wish-unseen", count=unseen.bit_count())

    def _pass_reason(self) -> Message:
        position, legal = self.position, self.view["legal"]
        if not any(action.startswith("play") for action in legal):
            owed = "pass" in legal
            return message("tichu-why-cannot-beat" if owed else "tichu-why-nothing-to-decide")
        if position.owner == partner(self.seat):
            return message("tichu-why-partner-winning")
        if position.owner == self.seat or not self.on_turn:
            return message("tichu-why-save-bomb")
        plays = len(partition(self.hand).parts)
        if all(self._plays_without(move.cards) >= plays for move in position.moves() if move.cards):
            return message("tichu-why-keep-combination")
        return message("tichu-why-save-cards", points=position.pot)

    def _play_reason(self, move: Move) -> Message:
        position, counts = self.position, self.view["counts"]
        plays = self._plays_without(move.cards)
        against = position.top.kind != PASS and position.owner in opponents(self.seat)
        if not plays:
            return message("tichu-why-goes-out")
        bound = position.wish and "pass" not in self.view["legal"]
        if bound and move.cards & OF_RANK[position.wish]:
            return message("tichu-why-answers-wish", plays=plays)
        if move.cards == DOG:
            calling = position.is_calling(partner(self.seat))
            return message("tichu-why-dog-to-caller" if calling else "tichu-why-dog")
        if against and position.is_calling(position.owner):
            return message("tichu-why-stop-caller", count=counts[position.owner])
        if move.kind == BOMB or (against and position.pot >= _RICH_TRICK and move.cards != DRAGON):
            return message("tichu-why-fights", points=position.pot, plays=plays)
        odds = Odds(self.knowledge.unseen, [counts[seat] for seat in opponents(self.seat)])
        if odds.stands(move.kind, move.size, move.rank) >= _LIKELY_TO_STAND:
            return message("tichu-why-stands", plays=plays)
        if move.cards & MAHJONG:
            return message("tichu-why-mahjong", plays=plays)
        if move.cards == PHOENIX:
            return message("tichu-why-phoenix", plays=plays)
        if move.rank >= QUEEN:
            return message("tichu-why-high", plays=plays)
        return message("tichu-why-sheds", count=move.size, plays=plays)


ADVISER = TichuAdviser
