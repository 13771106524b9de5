"""The `teahouse` command."""

import argparse
import sys
from collections.abc import Sequence

from ..core.errors import Refusal
from . import arena, records, serve


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="teahouse", description="Tichu, Taisen Mahjong and Tiar.")
    commands = parser.add_subparsers(dest="command", required=True)
    for module in (serve, arena, records):
        module.add_commands(commands.add_parser)
    args = parser.parse_args(arguments)
    try:
        args.run(args)
    except Refusal as error:
        print(f"teahouse {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
