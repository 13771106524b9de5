"""Writes the networks' row layouts as C, so that the trainers and the engine cannot differ."""

from teahouse.tichu.bots.input_layout import Scale


def declarations(prefix: str, layout: object) -> str:
    """A constant for each number that a class or module names, and a macro for each scale."""
    lines = []
    for name, value in vars(layout).items():
        if not name.isupper() or name.startswith("_"):
            continue
        if isinstance(value, int):
            lines.append(f"enum {{ {prefix}{name} = {value} }};")
        elif isinstance(value, tuple):
            lines.append(f"static const int {prefix}{name}[] = {{{', '.join(map(str, value))}}};")
        elif isinstance(value, Scale):
            steps = f"MAX((value) - ({value.lowest}), 0) / {value.step}"
            row = f"({value.start} + MIN({steps}, {value.rows - 1}))"
            lines.append(f"#define {prefix}{name}(value) {row}")
            lines.append(f"enum {{ {prefix}{name}_ROWS = {value.rows} }};")
    return "".join(f"{line}\n" for line in lines)
