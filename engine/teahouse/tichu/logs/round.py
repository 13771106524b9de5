"""One round of a Brettspielwelt log, with the actions that the log leaves unwritten put in."""

from collections import Counter
from typing import NamedTuple

from ...core.errors import IllegalAction
from ...core.messages import Message, message
from ...core.record import RoundRecord
from ..rules.apply import apply
from ..rules.cards import mask
from ..rules.check import check, legal_readings
from ..rules.deal import begin
from ..rules.notation import play_text
from ..rules.state import GIFT, GRAND, OVER, SEATS, TAKE, WISH, State
from .lines import Line, fault_at

# The match's end is settled once all of its rounds are known.
_ENDLESS = {"rounds": 10**9}
_MOST_LINES = 2000
# The kinds of the lines that a round begins with.
DEAL_LINES = ["first_cards", *["hand"] * 4, "all_cards", *["hand"] * 4]
# Places among a play's sorted readings.
_HIGH_PHOENIX, _LOW_PHOENIX = -1, 0


class BrokenRule(NamedTuple):
    """The line at which a reading of the round stopped, and how far it had come."""

    line: int
    reason: Message
    state: State
    actions: list[tuple[int, str]]


class LoggedRound:
    def __init__(self, lines: list[Line], previous: State | None) -> None:
        if len(lines) > _MOST_LINES:
            raise fault_at(lines[0].number, message("tichu-log-long-round", limit=_MOST_LINES))
        self._deal = {"hands": _hands(lines)}
        self.state, _ = begin(_ENDLESS, previous, self._deal)
        self._lines = [line for line in lines[len(DEAL_LINES) :] if line.kind != "ignored"]
        self._actions: list[tuple[int, str]] = []
        scores = [line.words for line in lines if line.kind == "result"]
        self.result = tuple(map(int, scores[0])) if scores else None
        # With a second score, plays after the end are those of a round that has lost its deal.
        self._ignores_late_plays = len(set(scores)) <= 1

    def record(self) -> RoundRecord:
        return RoundRecord(self._deal, self._actions)

    def play(self) -> BrokenRule | None:
        """Plays as far as the rules allow. A Phoenix is read high first, and then low."""
        start, failures = self.state, []
        for reading in (_HIGH_PHOENIX, _LOW_PHOENIX):
            self.state, self._actions = start, []
            for place, line in enumerate(self._lines):
                try:
                    self._follow(line, self._lines[place:], reading)
                except IllegalAction as refusal:
                    failures.append(
                        BrokenRule(line.number, refusal.reason, self.state, self._actions)
                    )
                    break
            else:
                return None
        furthest = max(failures, key=lambda failure: failure.line)
        self.state, self._actions = furthest.state, furthest.actions
        return furthest

    def _act(self, seat: int, action: str) -> None:
        spelled = check(self.state, seat, action.lower().split())
        self.state, _ = apply(self.state, seat, spelled)
        self._actions.append((seat, spelled))

    def _follow(self, line: Line, ahead: list[Line], reading: int) -> None:
        if self.state.phase == GRAND:
            callers = [later.seat for later in ahead if later.kind == "grand"]
            for seat in SEATS:
                self._act(seat, "grand" if seat in callers else "no-grand")
        if line.kind == "tichu":
            if self.state.phase != OVER and not self.state.calls[line.seat]:
                self._call(line.seat)
        elif line.kind == "give":
            self._act(line.seat, "give " + " ".join(line.words))
        elif line.kind == "wish" and self.state.phase != OVER:
            self._act(self.state.turn, f"wish {line.words[0]}")
        elif line.kind == "dragon":
            # One that comes late has been acted on already.
            if self.state.phase == GIFT:
                self._act(self.state.turn, f"dragon {line.seat}")
        elif line.kind in ("play", "pass"):
            self._take_turn(line, ahead, reading)

    def _call(self, seat: int) -> None:
        # The site does not hand gifts back after a call, so the call goes before them.
        gifts = [
            (giver, action)
            for giver, action in self._actions
            if action.startswith("give") and not all(self.state.gifts)
        ]
        self._actions = self._actions[: len(self._actions) - len(gifts)]
        for action in [(seat, "tichu"), *gifts]:
            self._act(*action)

    def _take_turn(self, line: Line, ahead: list[Line], reading: int) -> None:
        if self.state.phase == WISH:
            self._act(self.state.turn, "wish none")
        winner, phase = self.state.turn, self.state.phase
        if line.kind == "pass":
            if phase == TAKE and (line.seat == winner or self.state.hands[winner]):
                self._act(line.seat, "take")
            elif phase not in (OVER, GIFT, TAKE):
                self._act(line.seat, "pass")
            return
        cards = mask(line.words) if len(set(line.words)) == len(line.words) else 0
        if phase in (TAKE, GIFT) and not self._is_late_bomb(line.seat, cards, ahead):
            receivers = [later.seat for later in ahead if later.kind == "dragon"]
            if phase == GIFT and not receivers:
                raise IllegalAction(message("tichu-log-dragon-kept"))
            self._act(winner, "take" if phase == TAKE else f"dragon {receivers[0]}")
        if self.state.phase == OVER and self._ignores_late_plays:
            return
        self._act(
            line.seat, play_text(sorted(legal_readings(self.state, line.seat, cards))[reading])
        )

    def _is_late_bomb(self, seat: int, cards: int, ahead: list[Line]) -> bool:
        """Whether a play on a won trick bombs it, rather than leading the next."""
        try:
            legal_readings(self.state, seat, cards)
        except IllegalAction:
            return False
        winner = self.state.turn
        if seat != self.state.first_with_cards(winner):
            return True
        if self.state.phase == GIFT:
            return all(later.kind != "dragon" for later in ahead)
        # A winner who is out writes nothing, so a bomb from the next leader is read as a lead.
        return seat == winner


def _hands(lines: list[Line]) -> list[str]:
    """Each seat's cards, its first eight first."""
    for place, kind in enumerate(DEAL_LINES):
        if place >= len(lines) or lines[place].kind != kind:
            raise fault_at(lines[min(place, len(lines) - 1)].number, message("tichu-log-bad-deal"))
    start, second_heading = lines[0].number, DEAL_LINES.index("all_cards")
    firsts = {line.seat: line for line in lines[1:second_heading]}
    fulls = {line.seat: line for line in lines[second_heading + 1 : len(DEAL_LINES)]}
    hands = []
    for seat in SEATS:
        if seat not in firsts or seat not in fulls:
            raise fault_at(start, message("tichu-log-no-hand", seat=seat))
        first, full = firsts[seat].words, fulls[seat].words
        if not set(first) <= set(full):
            raise fault_at(fulls[seat].number, message("tichu-log-lacks-first-cards"))
        hands.append(" ".join([*first, *(card for card in full if card not in first)]))
    for dealt in (fulls, firsts):
        counts = Counter(card for line in dealt.values() for card in line.words)
        ((card, count),) = counts.most_common(1)
        if count > 1:
            raise fault_at(start, message("tichu-log-dealt-twice", card=card, count=count))
    return hands
