"""Makes the fonts in `assets/`, with the characters that the catalogues need.

It takes fontTools, and Debian's `fonts-inter` and `fonts-noto-cjk-extra` (or `--fonts FOLDER`).
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

CRATE = Path(__file__).resolve().parent.parent
CATALOGUES = CRATE.parent / "game2048-session" / "locales"

ASCII = "".join(map(chr, range(0x20, 0x7F)))
# File names, and what ICU writes in numbers and dates.
LATIN_1 = "".join(map(chr, range(0xA0, 0x100)))
CYRILLIC = "".join(map(chr, range(0x410, 0x450))) + "\u0401\u0451"
SIGNS = "←↑→↓\u2212\u2013\u2014\u2018\u2019\u201c\u201d\u2026\u2009\u202f\ufffd"
CHINESE_DATES = "年月日上下午"


def catalogue_text() -> str:
    """Every catalogue, less its comments."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(CATALOGUES.glob("*/*.ftl")))
    lines = (line for text in texts for line in text.splitlines())
    return "".join(line for line in lines if not line.startswith("#"))


def write_subset(font: TTFont, text: str, name: str) -> set[str]:
    """Gives the characters of `text` that the font does not have."""
    missing = {character for character in text if ord(character) not in font.getBestCmap()}
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    path = CRATE / "assets" / name
    font.recalcTimestamp = False
    font.save(path)
    print(f"{name}: {path.stat().st_size:,} bytes")
    return missing


def simplified_chinese(collection: Path) -> TTFont:
    fonts = TTCollection(collection, lazy=True).fonts
    return next(font for font in fonts if " CJK SC" in font["name"].getDebugName(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/opentype"))
    fonts: Path = parser.parse_args().fonts

    text = catalogue_text() + ASCII + SIGNS
    write_subset(TTFont(fonts / "inter/Inter-ExtraBold.otf"), text, "Inter-ExtraBold.otf")
    regular = TTFont(fonts / "inter/Inter-Medium.otf")
    rest = write_subset(regular, text + LATIN_1 + CYRILLIC, "Inter-Medium.otf")
    chinese = simplified_chinese(fonts / "noto/NotoSansCJK-Medium.ttc")
    write_subset(chinese, "".join(rest) + CHINESE_DATES, "NotoSansSC-Medium.otf")


if __name__ == "__main__":
    main()
