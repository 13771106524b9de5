"""Crowded moments, looked at on several screens, and in other languages without leaving the moment.

A look fails on text that is cut off or covered. In the pseudo-language it fails on any word in
Latin letters, since that has bypassed the catalogue.

`--languages fr,ko` looks at those alone. `--thorough` gives all five every screen.
`--pictures FOLDER` keeps a screenshot of every look.
"""

import re
from contextlib import nullcontext
from pathlib import Path

import pytest

from playing import ROOT
from relaying import brokers, lasting_brokers, relayed_site  # noqa: F401
from tools.browser.layout import (
    MAIN_SCREENS,
    MORE_SCREENS,
    SCREENS,
    TIGHT_SCREENS,
    faults_on,
    in_miniature,
    plain_words_on,
    speak,
)

# As long as a name may be: one of wide letters that cannot break, and some that people have.
LONG_NAMES = ["Maximilianilla", "WOMBAT MAMMOTH", "Wilhelmmmmmina", "Anne-Charlotte"]
MOST_FAULTS_TOLD = 6
# A test goes on at this screen, whichever were looked at.
AFTER_A_LOOK = SCREENS[-1]
# German has the longest words.
USUAL_LANGUAGES = "de,en"
ALL_LANGUAGES = ",".join(sorted(path.parent.name for path in ROOT.glob("web/locales/*/engine")))
# What is the same in every language: our name, people's names and addresses.
UNTRANSLATED = re.compile("|".join(["Teahouse", r"http\S+", *LONG_NAMES]))


@pytest.fixture
def guest(arrive):
    """Makes a visitor with these settings. Everyone has a long name, unless they say otherwise."""
    return lambda **settings: arrive(**{"names": LONG_NAMES} | settings)


@pytest.fixture
def look(request):
    """Looks at what a visitor sees on each screen. The test fails at its end, with every fault."""
    folder, chosen = (request.config.getoption(name) for name in ("pictures", "languages"))
    thorough, faults = request.config.getoption("thorough"), []
    languages = (chosen or (ALL_LANGUAGES if thorough else USUAL_LANGUAGES)).split(",")

    def screens_for(language):
        if thorough:
            return SCREENS + MORE_SCREENS
        return MAIN_SCREENS if language == "en" else TIGHT_SCREENS

    def look(visitor, moment, untranslated="$^"):
        page = visitor.page
        for text in set(plain_words_on(page)):
            if re.search("[A-Za-z]{2}", re.sub(untranslated, "", UNTRANSLATED.sub("", text))):
                faults.append(f"{moment}: {text.strip()!r} bypasses the catalogue")
        with nullcontext() if folder else in_miniature(page, AFTER_A_LOOK) as miniature:
            for language in languages:
                speak(page, language)
                for screen in screens_for(language):
                    name = f"{moment}-{language}-{screen.width}x{screen.height}-{screen.text}"
                    found = faults_on(page, screen, miniature)
                    faults.extend(f"{name}: {fault}" for fault in found[:MOST_FAULTS_TOLD])
                    if folder:
                        page.screenshot(path=Path(folder) / f"{name}.png")
        speak(page, "en")
        page.set_viewport_size(AFTER_A_LOOK.size)
        page.evaluate(f"document.documentElement.style.fontSize = '{AFTER_A_LOOK.text}%'")

    yield look
    assert not faults, "\n" + "\n".join(faults)
