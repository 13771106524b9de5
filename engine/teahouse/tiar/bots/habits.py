"""Rules of thumb: how `easy` plays, and how `medium` expects everyone to play."""

from collections.abc import Sequence

from ..cards import FOOL, HIGH_FOOL

# Chances are whole hundredths, so that every Python adds them up alike.
SURE = 100


def trick_chance(card: int, players: int, size: int) -> int:
    """How often a card takes a trick, judged by its height alone."""
    if card == FOOL:
        return SURE
    # With more cards in hand, the others duck more often.
    rivals = players - 1
    return SURE * (3 * (card - 1) + size - 1) ** rivals // (62 + size) ** rivals  # type: ignore[no-any-return]


def expected_tricks(hand: Sequence[int], players: int) -> int:
    return sum(trick_chance(card, players, len(hand)) for card in hand)


def usual_play(hand: Sequence[int], wanted: int, best: int, last: bool) -> int:
    """The value to play from a sorted hand, wanting that many more tricks.

    `best` is the highest value in the trick, or -1 when leading.
    """
    fool = hand[0] == FOOL
    plain = hand[1:] if fool else hand
    if not plain:
        return HIGH_FOOL if wanted > 0 else FOOL
    under = [card for card in plain if card < best]
    if wanted <= 0:
        if under:
            return under[-1]
        if fool and best >= 0:
            return FOOL
        return plain[-1] if last else plain[0]
    if len(under) < len(plain):
        if last:
            return plain[len(under)] if wanted > 1 else plain[-1]
        return plain[-1]
    if fool and wanted >= len(plain):
        return HIGH_FOOL
    # The trick is lost: keep the best cards for the tricks still wanted, and shed the next.
    return plain[max(0, len(plain) - 1 - wanted + fool)]
