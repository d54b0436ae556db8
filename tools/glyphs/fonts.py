"""Fonts, sorted by what they can draw. Only Fekr's own is used until more are asked for, so tests repeat."""

from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

import fekr.core

_folders = [Path(fekr.core.__file__).parent]
_NOT_FOR_TEXT = ("awesome", "material", "emoji", "symbol", "d050000", "weather", "math", "dseg14", "seggchan")
_EMOJI_SIZE = 109  # The only size in which Noto has its colour emoji.


def use_system_fonts() -> None:
    """Before anything is drawn."""
    _folders.append(Path("/usr/share/fonts"))


@cache
def _files() -> list[Path]:
    found = (path for folder in _folders for path in folder.rglob("*"))
    return sorted(path for path in found if path.suffix in (".ttf", ".otf", ".woff2"))


@cache
def _families(for_digits: bool) -> list[list[Path]]:
    families = defaultdict(list)
    unfit = _NOT_FOR_TEXT if for_digits else (*_NOT_FOR_TEXT, "dseg")
    for path in _files():
        if not any(name in path.name.lower() for name in unfit):
            families[path.stem.partition("-")[0][:8]].append(path)
    return list(families.values())


def any_font(random: Random, for_digits: bool = False) -> Path:
    """Games like bold, upright type, and a family with many weights must not crowd out the others."""
    family = random.choice(_families(for_digits))
    names = [path.stem.lower() for path in family]
    slanted = ["ital" in name or "obli" in name for name in names]
    thin = ["thin" in name or "hair" in name or "extralight" in name for name in names]
    odds = [
        (3 if "bold" in name else 1) / (8 if is_slanted or is_thin else 1)
        for name, is_slanted, is_thin in zip(names, slanted, thin, strict=True)
    ]
    return random.choices(family, odds)[0]


def font_named(part: str) -> Path | None:
    return next((path for path in _files() if part in path.name.lower()), None)


@lru_cache(4096)
def lettering(text: str, font: Path, size: int = 64, stroke: int = 0, smooth: bool = True) -> Image.Image:
    """White text on nothing, or an emoji in its own colours, cropped to its ink."""
    is_emoji = "emoji" in font.name.lower()
    size = _EMOJI_SIZE if is_emoji else size
    image = Image.new("RGBA", (size * (len(text) + 2), size * 2), (255, 255, 255, 0))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "L" if smooth else "1"
    face = ImageFont.truetype(font, size)
    draw.text((size // 2, size // 4), text, "white", face, stroke_width=stroke, embedded_color=is_emoji)
    return image.crop(image.getbbox() or (0, 0, 1, 1))
