"""One round of a Brettspielwelt log, with the actions that the log leaves unwritten put in."""

from ...core.errors import BadRecord, IllegalAction
from ...core.record import RoundRecord
from ..rules.apply import apply
from ..rules.cards import mask
from ..rules.check import check, legal_readings
from ..rules.deal import begin
from ..rules.notation import play_text
from ..rules.state import GIFT, GRAND, OVER, SEATS, TAKE, WISH, State
from .lines import Line

# The match's end is settled once all of its rounds are known.
_ENDLESS = {"rounds": 10**9}
_MOST_LINES = 2000


class LoggedRound:
    def __init__(self, lines: list[Line], previous: State | None) -> None:
        if len(lines) > _MOST_LINES:
            raise BadRecord(f"Line {lines[0].number}: this round has over {_MOST_LINES} lines")
        self._deal = {"hands": _hands(lines)}
        try:
            self.state, _ = begin(_ENDLESS, previous, self._deal)
        except ValueError as error:
            cause = str(error).replace("setup", "the deal")
            raise BadRecord(f"Line {lines[0].number}: {cause}") from None
        self._lines = [line for line in lines[10:] if line.kind != "ignored"]
        self._actions: list[tuple[int, str]] = []
        scores = [line.words for line in lines if line.kind == "result"]
        self.result = tuple(map(int, scores[0])) if scores else None

    def record(self) -> RoundRecord:
        return RoundRecord(self._deal, self._actions)

    def play(self) -> None:
        """Plays as far as the rules allow. A Phoenix is read high first, and then low."""
        start, failures = self.state, []
        for reading in (-1, 0):
            self.state, self._actions = start, []
            for place, line in enumerate(self._lines):
                try:
                    self._follow(line, self._lines[place:], reading)
                except IllegalAction as refusal:
                    failures.append((line.number, reading, str(refusal), self.state, self._actions))
                    break
            else:
                return
        number, _, reason, self.state, self._actions = max(failures, key=lambda f: (f[0], -f[1]))
        raise IllegalAction(f"Line {number} breaks a rule: {reason}")

    def _act(self, seat: int, action: str) -> None:
        spelled = check(self.state, seat, action.lower().split())
        self.state, _ = apply(self.state, seat, spelled)
        self._actions.append((seat, spelled))

    def _follow(self, line: Line, ahead: list[Line], reading: int) -> None:
        if self.state.phase == GRAND:
            callers = [later.seat for later in ahead if later.kind == "grand"]
            for seat in SEATS:
                self._act(seat, "grand" if seat in callers else "no-grand")
        if line.kind == "tichu" and not self.state.calls[line.seat]:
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
        gifts = [] if all(self.state.gifts) else [a for a in self._actions if "give" in a[1]]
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
                raise IllegalAction("The Dragon's trick was not given away")
            self._act(winner, "take" if phase == TAKE else f"dragon {receivers[0]}")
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
    kinds = ["first_cards", *["hand"] * 4, "all_cards", *["hand"] * 4]
    for place, kind in enumerate(kinds):
        if place >= len(lines) or lines[place].kind != kind:
            number = lines[min(place, len(lines) - 1)].number
            raise BadRecord(f"Line {number}: a deal is two headings, each followed by four hands")
    firsts, fulls = ({line.seat: line for line in lines[at : at + 4]} for at in (1, 6))
    hands = []
    for seat in SEATS:
        if seat not in firsts or seat not in fulls:
            raise BadRecord(f"Line {lines[0].number}: this deal has no hand for seat {seat}")
        first, full = firsts[seat].words, fulls[seat].words
        if not set(first) <= set(full):
            raise BadRecord(f"Line {fulls[seat].number}: the hand lacks some of its first 8 cards")
        hands.append(" ".join([*first, *(card for card in full if card not in first)]))
    return hands
