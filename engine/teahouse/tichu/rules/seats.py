"""Who sits where. Seats 0 and 2 are team 0, and play passes from each seat to the next number."""


def next_seat(seat: int) -> int:
    return (seat + 1) % 4


def partner(seat: int) -> int:
    return (seat + 2) % 4


def previous_seat(seat: int) -> int:
    return (seat + 3) % 4


def opponents(seat: int) -> tuple[int, int]:
    """The next seat, and the one before."""
    return next_seat(seat), previous_seat(seat)


def team(seat: int) -> int:
    return seat % 2


def other_team(seat: int) -> int:
    return 1 - seat % 2
