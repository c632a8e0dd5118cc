"""The four letters by which guests find a table."""

import re
import secrets
import unicodedata
from collections.abc import Container

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that a code never spells a word
CODE_LENGTH = 4

# Rude words without their vowels, and rude abbreviations, in the pages' languages.
_RUDE = re.compile(
    "F[CKV]K|FKN|FK[DR]|FCX|PHK|SHT|SHZ|SCHS|[CK]NT|XXX|KKK|[CDS]CK|PSS|TWT|WTF|STF|FG[GT]|NG[GR]"
    "|BTCH|SLT|WNK|PRN|PNS|VGN|TTS|JZZ|CRP|DMN|SX|NZ|HTLR|KYS|FDP|NTM|PTN|MRD|HDP|PQP|VSF|CZZ"
    "|FTZ|KTL|CNM|TMD|NMSL"
)


def new_code(in_use: Container[str]) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if code not in in_use and not _RUDE.search(code):
            return code


def code_as_typed(text: str) -> str:
    """Without the spaces and wide letters that a keyboard may add."""
    return "".join(unicodedata.normalize("NFKC", text).split()).upper()
