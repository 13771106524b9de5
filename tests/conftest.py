import gc

from hypothesis import settings

# The bots make many short-lived objects and few cycles. Looking for those less often saves a tenth.
gc.set_threshold(100_000)

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=150)
settings.register_profile("thorough", deadline=None, max_examples=20_000)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--pictures", help="a folder for the layout tests' screenshots")
    parser.addoption("--languages", help="the only languages for the layout test, such as fr,ko")
    parser.addoption("--thorough", action="store_true", help="the slow repeats too")
    parser.addoption("--unpainted", action="store_true", help="quicker, but pages are transparent")


def is_thorough(item):
    mark = item.get_closest_marker("thorough")
    return bool(mark) and (not mark.args or item.callspec.id in mark.args)


def pytest_collection_modifyitems(config, items):
    """The longest go first, so that the workers end together."""
    if not config.getoption("thorough"):
        config.hook.pytest_deselected(items=list(filter(is_thorough, items)))
        items[:] = [item for item in items if not is_thorough(item)]
    slow_kinds = ("timeout", "built_site")
    items.sort(key=lambda item: [not item.get_closest_marker(kind) for kind in slow_kinds])
