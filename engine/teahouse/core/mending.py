"""Undoes what mail and web pages do to the lines of a text."""

import re

_OTHER_LINE_END = re.compile(r"[\u2028\u2029]|<br ?/?>", re.IGNORECASE)
# A line of a log has up to four names, and a name may hold anything.
_MOST_IN_NAMES = 4
_INVISIBLE = re.compile(r"[\u200b\u200e\u200f\u2060]")
_QUOTE_MARKS = re.compile(r"^(?: *+>)++ ?", re.MULTILINE)
_STRING_OR_WORD = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\w-][\w\n-]*+', re.DOTALL)


def plain_lines(text: str) -> str:
    """The same lines with line feeds and plain spaces, and without the marks that quote them."""
    text = _INVISIBLE.sub("", re.sub(r"\r\n?", "\n", text))
    text = "\n".join(map(_with_line_feeds, text.split("\n")))
    # JSON allows only plain spaces, and mail and web pages indent with others.
    return _QUOTE_MARKS.sub("", re.sub(r"[^\S \n]", " ", text))


def _with_line_feeds(line: str) -> str:
    parts = _OTHER_LINE_END.split(line)
    if len(parts) == 1:
        return line
    if not parts[-1].strip():
        # With the line feed after it, this mark ends one line and not two.
        parts.pop()
    return ("\n" if len(parts) - 1 > _MOST_IN_NAMES else " ").join(parts)


def unwrapped(json_text: str) -> str:
    """JSON with the line breaks in its strings moved behind them, so that no other part moves."""
    widths = [len(line) for line in json_text.split("\n")[1:-1]]
    width = max(widths, default=0)
    # Lines that were cut at a column are all as long, but for a space lost from the end.
    is_cut_at_column = bool(widths) and min(widths) >= width - 1

    def mend(found: re.Match[str]) -> str:
        *broken, last = found.group().split("\n")
        if not broken:
            return last
        if is_cut_at_column:
            whole = _joined_at_column(json_text, found, width)
        elif last.strip() == '"' or not broken[0].startswith('"'):
            # A string that has lost its closing quote runs on to the start of the next.
            return found.group()
        else:
            whole = _joined_at_spaces([*broken, last])
        return whole + "\n" * len(broken) + " " * len(last)

    return _STRING_OR_WORD.sub(mend, json_text)


def _joined_at_column(text: str, found: re.Match[str], width: int) -> str:
    first, *middle, last = found.group().split("\n")
    line_start = text.rfind("\n", 0, found.start()) + 1
    first = first.ljust(width - (found.start() - line_start))
    return "".join([first, *(part.ljust(width) for part in middle), last])


def _joined_at_spaces(parts: list[str]) -> str:
    # Some programs break after a hyphen too.
    return "".join(part.strip() + ("" if part.endswith("-") else " ") for part in parts).strip()
