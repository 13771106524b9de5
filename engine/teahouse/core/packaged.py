"""The bots' trained data. The browser imports us from a zip, where `open` would not find it."""

import os


def read_packaged(path: str) -> bytes:
    data: bytes = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    return data


def beside(module_file: str, name: str) -> str:
    return os.path.join(os.path.dirname(module_file), name)
