"""Soft hyphens for narrow spaces, since browsers do not hyphenate capitalised words."""

import re

_SOFT = "\u00ad"
_ENDINGS = """
bird pecker catcher hopper swallow throat eater fisher lark wren thrush hawk piper brate notary
runner sucker bill start schwalbe kehlchen schnäbler sänger specht drossel taucher vogel reiher
kosten kuckuck kolibri tyrann meise elster zaunkönig könig hähnchen fischer trupial weih falke
bussard adler möwe taube sperling kleiber läufer fresser schnäpper stärling eule kauz gimpel häher
krähe pieper lerche würger schnabel sperber stelze storch sporn stirn strand streifen steiß staffel
spint star$ stein huhn hahn hals hammer (?<!h)ammer amsel amadine augen (?<!ä)ufer zwerg pfeifer
flamingo flöter flügel fleck nester würfel marker symbol felder karten ziele brados ralda
(?<!i)ente$
"""
_BEFORE_ENDING = re.compile(f"(?:(?<=[A-Za-zäöüß]{{4}})|(?<=Rot))(?={'|'.join(_ENDINGS.split())})")
_VOWEL = "[aeiouyà-æè-ïò-öø-üąęėőű]"
_ONSET = "sch[lmnrw]?|[cpst]h|[bcdfgptk]r|[bcp]l|ck|qu|[cs]z|[b-df-hj-np-tv-zçłñ]"
_SYLLABLE = re.compile(f"(?:{_ONSET}){_VOWEL}", re.IGNORECASE)
_LONG_WORD = re.compile(r"[A-Za-zÀ-ž]{9,}|\b[dl]['’][A-Za-zÀ-ž]{7,}")
_FEWEST_LETTERS = 3  # on either side of a hyphen


def breakable(name: str) -> str:
    """Breaks only before the second half of a known compound."""
    return _BEFORE_ENDING.sub(_SOFT, str(name))


def breakable_on_card(name: str) -> str:
    """A card on a phone is eight letters wide, so what is still longer breaks between syllables."""
    return _LONG_WORD.sub(lambda word: _in_syllables(word[0]), breakable(name))


def _in_syllables(word: str) -> str:
    starts = (syllable.start() for syllable in _SYLLABLE.finditer(word))
    cuts = [at for at in starts if _FEWEST_LETTERS <= at <= len(word) - _FEWEST_LETTERS]
    return _SOFT.join(word[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))
