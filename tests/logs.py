"""Writes our own matches as Brettspielwelt logs."""

import json

from teahouse import Table

_SPECIALS = {"Mah": "Ma", "Dog": "Hu", "Phx": "Ph", "Drg": "Dr"}
_RANKS = {"T": "10", "J": "B", "Q": "D"}
NAMES = ["Süd", "a-b", "", "d.e"]


def _cards(cards):
    return [
        _SPECIALS.get(c[:3]) or "GSBR"["jspr".index(c[1])] + _RANKS.get(c[0], c[0]) for c in cards
    ]


def as_log(match, names=NAMES):
    record, lines = json.loads(match.dumps()), []
    seats = [f"({seat}){name}" for seat, name in enumerate(names)]
    for played in record["rounds"]:
        for heading, size in (("Gr.Tichukarten", 8), ("Startkarten", 14)):
            lines.append(f"---------------{heading}------------------")
            for seat, hand in zip(seats, played["deal"]["hands"], strict=True):
                lines.append(f"{seat} {' '.join(_cards(hand.split()[:size]))} ")
        table, gifts = Table.new("tichu", setup=played["deal"]), {}
        for step in played["actions"]:
            seat, (verb, *words) = int(step[0]), step[3:].split()
            if verb == "give":
                gifts[seat] = "".join(f"x: {card} - " for card in _cards(words))
            elif line := _line(seats, seat, verb, words, table.view(seat)["hand"]):
                lines.append(line)
            table.act(seat, step[3:])
            if verb == "give" and table.view(0)["phase"] == "play":
                lines += ["Schupfen:", *(f"{seats[s]} gibt: {gifts[s]}" for s in range(4))]
                lines.append("---------------Rundenverlauf------------------")
        lines += [f"Ergebnis: {a} - {b}" for a, b, _, _ in table.results()]
    return "\n".join(lines) + "\n"


def _line(seats, seat, verb, words, hand):
    who = seats[seat]
    if verb == "play":
        return f"{who}: {' '.join(_cards(words))} "
    if verb == "wish":
        return words != ["none"] and f"Wunsch:{_RANKS.get(words[0], words[0])}"
    taking = f"{who} passt." if hand else ""
    if verb == "dragon":
        return f"{taking}\nDrache an: {seats[int(words[0])]}".strip()
    calls = {"grand": f"Grosses Tichu: {who}", "tichu": f"Tichu: {who}"}
    return {"pass": f"{who} passt.", "take": taking, **calls}.get(verb)
