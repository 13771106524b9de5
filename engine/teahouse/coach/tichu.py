"""Coaching Tichu: a few moves of the expert's play on imagined hands, then the value network."""

from ..core.game import Json, counted
from ..core.rng import Rng
from ..tichu.bots import instinct
from ..tichu.bots.expert import Expert
from ..tichu.bots.manners import NEVER, call_bar, is_helping, polite_moves
from ..tichu.bots.odds import Odds
from ..tichu.rules.cards import (
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    QUEEN,
    a_rank,
    card_words,
    each,
    mask,
    rank_of,
)
from ..tichu.rules.combos import readings
from ..tichu.rules.notation import combo_name
from ..tichu.rules.state import EXCHANGE, GIFT, GRAND, PLAY, STAKES, TAKE, WISH
from ..tichu.sim.choices import BOMB, GIVE_NEXT, GIVE_PARTNER, GIVE_PREVIOUS, NOTHING, Move
from ..tichu.sim.imagine import Knowledge, action_of, move_of
from ..tichu.sim.partition import partition
from ..tichu.sim.position import Position
from .adviser import QUIET, Adviser

_LOOK_AHEAD = 3
_SHORTLIST = 3
_WORDS = {
    "pass": "Pass",
    "take": "Take the trick",
    "tichu": "Call Tichu",
    "grand": "Call Grand Tichu",
    "no-grand": "No Grand Tichu",
    "wish none": "Wish for nothing",
    QUIET: "Wait",
}


class TichuAdviser(Adviser):
    unit = "points"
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
        return {c: instinct.call_chance(self.position, c) for c in calls if c in self.view["legal"]}

    def describe(self, action: str) -> str:
        verb, *words = action.split()
        if action in _WORDS:
            return _WORDS[action]
        if verb == "give":
            following, partner, before = (card_words(mask([word])) for word in words)
            return f"Give the {partner} to your partner, the {following} on and the {before} back"
        if verb == "dragon":
            follows = int(words[0]) == (self.seat + 1) % 4
            return f"Give the trick to the opponent {'after' if follows else 'before'} you"
        _, size, rank, cards = move_of(action, self.position.top)
        if verb == "wish":
            return f"Wish for {a_rank(rank)}"
        if size == 1:
            return f"Play the {card_words(cards)}"
        return f"Play {combo_name(next(c for c in readings(cards) if c.rank == rank))}"

    def shortlist(self, made: str) -> list[str]:
        view = self.view
        if view["phase"] == GRAND:
            return ["no-grand"] + ["grand"] * (call_bar(view, "grand") < NEVER)
        if made == "tichu" or self.seat not in view["waiting"]:
            return [QUIET]
        if view["phase"] == EXCHANGE:
            return [str(Expert(view, self.rng, 1).decide())]
        if not self.on_turn:
            return [action for action in view["legal"] if action != "tichu"]
        moves = polite_moves(self.position)
        liked = sorted(zip(instinct.scores(self.position, moves), moves, strict=True), reverse=True)
        # A call is missed only by the play that makes it too late.
        calls = made.startswith("play") and self.chances().get("tichu", 0) >= call_bar(
            view, "tichu"
        )
        return [action_of(move) for _, move in liked[:_SHORTLIST]] + ["tichu"] * calls

    def samples(self) -> int:
        return 100

    def sample(self, actions: list[str]) -> list[float]:
        world = self.knowledge.imagine(self.rng)
        if self.view["phase"] == GRAND:
            rest = self.rng.shuffled(each(DECK & ~sum(world.hands)))
            world.hands = [hand | sum(rest[seat::4]) for seat, hand in enumerate(world.hands)]
        side = -1 if self.seat & 1 else 1
        return [side * self._margin(world.copy(), action) for action in actions]

    def _margin(self, world: Position, action: str) -> int:
        verb, *words = action.split()
        phase, owed = self.view["phase"], self.view["waiting"][0]
        if verb in STAKES:
            world.stakes[self.seat] = STAKES[verb]
        elif verb == "give":
            for kind, place in ((GIVE_PARTNER, 1), (GIVE_NEXT, 0), (GIVE_PREVIOUS, 2)):
                world.turn = self.seat
                world.step((kind, 1, 0, mask([words[place]])))
            world.turn = self.seat + 1 & 3
        if phase in (GRAND, EXCHANGE):
            return instinct.prospects(world)
        if verb in ("play", "pass", "wish"):
            world.step(move_of(action, world.top))
        elif phase in (TAKE, GIFT):
            world.close_trick(world.owner, int(words[0]) if verb == "dragon" else None)
        else:
            world.turn = owed
        world.over = world.over or len(world.out) == 3
        return instinct.prospects_after(world, _LOOK_AHEAD)

    def reason(self, action: str) -> str:
        verb = action.split()[0]
        if verb in ("grand", "no-grand") or (verb == "tichu" and self.chances()):
            call = "tichu" if verb == "tichu" else "grand"
            return self._call_reason(call, self.chances()[call], verb == call)
        if verb == "give":
            helps = is_helping(self.position, self.seat)
            kept = len(partition(self.hand ^ mask(action.split()[1:])).parts)
            lead = "Your partner has called, so they get your best card. " if helps else ""
            return f"{lead}What you keep can go in {counted(kept, 'play')}."
        if verb == "dragon":
            count = self.view["counts"][int(action[-1])]
            return f"They hold {counted(count, 'card')}, and the last player's tricks are lost."
        if verb == "wish":
            return self._wish_reason(move_of(action, NOTHING)[2])
        if verb == "play":
            return self._play_reason(move_of(action, self.position.top))
        return self._pass_reason()

    def _call_reason(self, call: str, chance: int, calls: bool) -> str:
        bar = call_bar(self.view, call)
        if bar == NEVER:
            helps = self.view["calls"][self.seat ^ 2]
            return "Your partner has called." if helps else "At this score you do not need a call."
        enough = "enough" if calls else f"short of the {bar}% that it needs"
        return f"You would go out first about {chance}% of the time: {enough} at this score."

    def _wish_reason(self, rank: int) -> str:
        if not rank:
            return "Any wish is as likely to bind your own side."
        if rank == rank_of(self.position.gifts[4 * self.seat + (self.seat + 1 & 3)]):
            return "You gave that rank to the next player, so it may break up their hand."
        unseen = (self.knowledge.unseen >> 4 * rank & 15).bit_count()
        return f"{unseen} of them are still out, and the next player must answer first."

    def _pass_reason(self) -> str:
        position, legal = self.position, self.view["legal"]
        if not any(action.startswith("play") for action in legal):
            return "Nothing in your hand beats it." if "pass" in legal else "Nothing to decide yet."
        if position.owner == self.seat ^ 2:
            return "Your partner is winning this trick."
        if position.owner == self.seat or not self.on_turn:
            return "Your bomb will be worth more later."
        plays = len(partition(self.hand).parts)
        rests = [self.hand ^ move[3] for move in position.moves() if move[3]]
        if all(len(partition(rest).parts) >= plays for rest in rests):
            return "Beating it would break up a combination that you need."
        return f"The trick holds {position.pot} points: your cards will do more later."

    def _play_reason(self, move: Move) -> str:
        position, counts = self.position, self.view["counts"]
        kind, size, rank, cards = move
        left = len(partition(self.hand ^ cards).parts)
        leaves = f"it leaves you {counted(left, 'play')} from going out"
        odds = Odds(self.knowledge.unseen, [counts[self.seat ^ 1], counts[self.seat ^ 3]])
        against = bool(position.top[0] and (position.owner ^ self.seat) & 1)
        if not left:
            return "It takes you out."
        if position.wish and "pass" not in self.view["legal"] and cards >> 4 * position.wish & 15:
            return f"It answers the wish, and {leaves}."
        if cards == DOG:
            calling = position.is_calling(self.seat ^ 2)
            return (
                "Your partner has called, and needs the lead."
                if calling
                else ("The Dog can only be led, so be rid of it while you have the lead.")
            )
        if against and position.is_calling(position.owner):
            return f"Do not let the caller have the lead with {counts[position.owner]} cards left."
        if kind == BOMB or (against and position.pot >= 15 and cards != DRAGON):
            return f"It fights for a trick of {position.pot} points, and {leaves}."
        if odds.stands(kind, size, rank) >= 70:
            return f"It is unlikely to be beaten, and {leaves}."
        if cards & MAHJONG:
            return f"The Mahjong can only be led. It earns a wish, and {leaves}."
        if cards == PHOENIX:
            return f"The Phoenix spares your other cards, and {leaves}."
        if rank >= QUEEN:
            return f"It will take high cards to beat it, and {leaves}."
        return f"It sheds {counted(size, 'card')} that would seldom win a trick, and {leaves}."


ADVISER = TichuAdviser
