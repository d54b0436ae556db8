"""Digits, flags, mines and the rest, each in a random design, on a clear background."""

import math
from colorsys import hsv_to_rgb
from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tools.glyphs.fonts import any_font, font_named, lettering

Colour = tuple[int, int, int]

_CANVAS = 96
_STROKES = {
    0: ["a0 c0 c4 a4 a0"],
    1: ["b0 b4", "a1 b0 b4, a4 c4", "a0 b0 b4, a4 c4", "a1 b0 b4", "a0 b0 b4"],
    2: ["a0 c0 c2 a2 a4 c4", "a1 a0 c0 c1 a3 a4 c4"],
    3: ["a0 c0 c4 a4, a2 c2", "a0 c0 c4 a4, b2 c2", "a0 c0 c1 b2 c3 c4 a4", "a0 c0 b2 c2 c4 a4 a3"],
    4: ["a0 a2 c2, c0 c4", "b0 a2 d2, c0 c4", "c4 c0 a3 d3", "a0 a3 d3, c0 c4"],
    5: ["c0 a0 a2 c2 c4 a4", "c0 a0 a1 c1 c4 a4 a3"],
    6: ["c0 a0 a4 c4 c2 a2", "a0 a4 c4 c2 a2"],
    7: ["a0 c0 c4", "a0 c0 c1 b3 b4", "a0 c0 b4", "a1 a0 c0 c1 b2 b4"],
    8: ["a0 c0 c4 a4 a0, a2 c2"],
}
"""Blocky digits, as paths through columns a to d and rows 0 to 4."""
_WITH_ARABIC_DIGITS = ("vazirmatn", "dejavusans.", "dejavusans-bold.", "freeserif.", "freeserifbold.")
_ICONS = {
    "flag": {
        "emoji": "🚩🚩🚩⛳🏴🏳🏁📍",
        "symbola": "🚩⚑⚐⛳",
        "awesome": "\uf024\uf11d",
        "material": "\ue153",
    },
    "mine": {"emoji": "💣💣💣💥💀☢🔥", "symbola": "💣💥☠☢✹✸☀✺❋☼", "awesome": "\uf1e2\uf069\uf185\uf013"},
    "other": {"emoji": "🙂😎🏠🔍⏰🏆📁🎵🐱🍎🚗👍", "symbola": "→←↑↓✓♪☰⌂✉☺♞♜✎"},
}


def any_colour(random: Random) -> Colour:
    saturation = random.choice([0, 0, random.random() * 0.3, random.random(), 1])
    value = random.choice([random.random(), random.uniform(0.6, 1), random.uniform(0.7, 1)])
    red, green, blue = (round(255 * part) for part in hsv_to_rgb(random.random(), saturation, value))
    return red, green, blue


def apart(random: Random, background: Colour, least: int, *liked: Colour) -> Colour:
    """A colour that shows on the background: the first of those `liked` that does, or else any."""
    choices = iter(liked)
    while True:
        colour = next(choices, None) or any_colour(random)
        brighter = abs(sum(colour) - sum(background)) / 3
        if (
            max(abs(one - other) for one, other in zip(colour, background, strict=True)) + brighter
            >= 2 * least
        ):
            return colour


def tinted(mark: Image.Image, colour: Colour) -> Image.Image:
    return ImageChops.multiply(mark, Image.new("RGBA", mark.size, colour))


def digit(random: Random, value: int) -> Image.Image:
    """In white. The style is drawn from `random` first, so that one seed gives one typeface."""
    kind, font = random.random(), any_font(random, for_digits=True)
    if kind < 0.2:
        return _blocky(random, value)
    if kind < 0.35:
        small = lettering(str(value), font, random.randint(10, 18), smooth=False)
        wide = Image.new(
            "RGBA", (small.width + random.choice([0, 1, 1, 2]), small.height), (255, 255, 255, 0)
        )
        for shift in range(wide.width - small.width + 1):
            wide.alpha_composite(small, (shift, 0))
        return wide.resize((wide.width * 6, wide.height * 6), Image.Resampling.NEAREST)
    text, stroke = str(value), random.choice([0, 0, 0, 1, 2, 3])
    if kind > 0.9 and value:
        text = random.choice(["۰۱۲۳۴۵۶۷۸", "۰۱۲۳۴۵۶۷۸", "٠١٢٣٤٥٦٧٨"])[value]
        font = random.choice([*filter(None, map(font_named, _WITH_ARABIC_DIGITS))])
    return lettering(text, font, stroke=stroke)


def _blocky(random: Random, value: int) -> Image.Image:
    wide, tall = random.uniform(14, 30), random.uniform(13, 19)
    pen_width, pen_height = random.uniform(4, 11), random.uniform(4, 8)
    rounding, coarseness = random.choice([0, 0, 2, 4]), random.choice([1, 1, 6, 8])
    image, draw = _canvas()
    for path in random.choice(_STROKES[value]).split(", "):
        stops = [(12 + wide * (0, 1, 2, 2.3)["abcd".index(x)], 9 + tall * int(y)) for x, y in path.split()]
        for (x0, y0), (x1, y1) in pairwise(stops):
            for step in range(17):
                x, y = x0 + (x1 - x0) * step / 16, y0 + (y1 - y0) * step / 16
                draw.rectangle((x - pen_width, y - pen_height, x + pen_width, y + pen_height), "white")
    alpha = image.getchannel("A").filter(ImageFilter.GaussianBlur(rounding)).reduce(coarseness)
    image.putalpha(
        alpha.point(lambda level: 255 * (level > 150)).resize(image.size, Image.Resampling.NEAREST)
    )
    return _cropped(image)


def flag(random: Random, background: Colour) -> Image.Image:
    cloth = apart(random, background, 60, *[(random.randint(190, 255), 30, 20)] * (random.random() < 0.65))
    if (kind := random.random()) < 0.07:
        return tinted(lettering(random.choice("FFFP!"), any_font(random)), cloth)
    if kind < 0.3 and (icon := _icon(random, "flag", cloth)):
        return icon
    pole = apart(random, background, 25, random.choice([cloth, (0, 0, 0), (0, 0, 0), any_colour(random)]))
    image, draw = _canvas()
    x, top, foot, thickness = 34, 10, 84, random.uniform(1.5, 5)
    tip, hem = x + random.uniform(30, 56), top + random.uniform(28, 48)
    draw.rectangle((x - thickness, top, x + thickness, foot), pole)
    if random.random() < 0.55:
        for half, height in ((random.uniform(14, 30), random.uniform(5, 12)), (random.uniform(0, 16), 17)):
            draw.rounded_rectangle((x - half, foot - height, x + half, foot), random.choice([0, 4]), pole)
    x += random.choice([-thickness, thickness])
    wave, middle = random.uniform(-8, 8), (x + tip) / 2
    outlines = [
        *[[(tip, top + (hem - top) * random.choice([0.5, 0.5, random.random()]))]] * 4,
        [(tip, top), (tip, hem)],
        [(tip, top), (tip - 14, (top + hem) / 2), (tip, hem)],
        [
            (middle, top - wave / 2),
            (middle + 4, top + wave),
            (tip, top + wave),
            (tip, hem + wave),
            (middle, hem),
        ],
    ]
    is_hollow = random.random() < 0.07
    edge = pole if is_hollow or random.random() < 0.2 else None
    draw.polygon([(x, top), *random.choice(outlines), (x, hem)], None if is_hollow else cloth, edge, 5)
    if random.random() < 0.45:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    tilt = random.choice([0, 0, random.uniform(-25, 25)])
    return _cropped(image.rotate(tilt, Image.Resampling.BILINEAR, expand=True))


def mine(random: Random, background: Colour) -> Image.Image:
    body = apart(random, background, 40, *[(random.randint(0, 70),) * 3] * (random.random() < 0.7))
    if (kind := random.random()) < 0.08:
        return tinted(lettering(random.choice("***M@"), any_font(random), 128), body)
    if kind < 0.3 and (icon := _icon(random, "mine", body)):
        return icon
    image, draw = _canvas()
    spikes = random.choice([0, 0, 0, 4, 6, 8, 8, 8, 8, 10, 12])
    radius, turn = random.uniform(16 if spikes > 4 else 26, 36), random.choice([0, 0, random.random()])
    lengths = (46, random.uniform(36, 46))
    is_star, width = random.random() < 0.25, random.randint(4, 12)
    for spike in range(spikes):
        angle = turn + spike * math.tau / spikes
        tip = _polar(angle, lengths[spike % 2])
        if is_star:
            draw.polygon([tip, _polar(angle - 1.2, radius / 2), _polar(angle + 1.2, radius / 2)], body)
        else:
            draw.line([(48, 48), tip], body, width)
    if not spikes and random.random() < 0.65:
        angle = -math.pi / 2 + random.uniform(-0.9, 0.9)
        spark = _polar(angle + random.uniform(-0.5, 0.5), 42)
        draw.line([(48, 48), _polar(angle, radius + 6)], body, 16)
        draw.line([_polar(angle, radius), spark], body, 4)
        draw.circle(spark, random.uniform(0, 8), random.choice([body, (255, 140, 0), (240, 30, 20)]))
    draw.circle((48, 48), radius, body)
    if random.random() < 0.6:
        offset = random.choice([0, radius * 0.35, radius * 0.35])
        gleam = random.choice([(255, 255, 255), (255, 255, 255), any_colour(random)])
        draw.circle((48 - offset, 48 - offset), radius * random.uniform(0.15, 0.4), gleam)
    return _cropped(image)


def cross(random: Random, background: Colour) -> Image.Image:
    """Over a mine, over a flag, or alone."""
    colour = apart(random, background, 50, *[(240, 10, 10)] * (random.random() < 0.75))
    image, draw = _canvas()
    if under := random.choice([mine, mine, flag, None]):
        mark = under(random, background)
        mark = mark.resize([max(round(side * 84 / max(mark.size)), 1) for side in mark.size])
        image.alpha_composite(mark, ((_CANVAS - mark.width) // 2, (_CANVAS - mark.height) // 2))
    elif random.random() < 0.5:
        return tinted(lettering(random.choice("Xx×"), any_font(random)), colour)
    near, width = random.randint(2, 14), random.randint(7, 15)
    for left, right in ((near, _CANVAS - near), (_CANVAS - near, near)):
        draw.line([(left, near), (right, _CANVAS - near)], colour, width)
    return _cropped(image)


def question(random: Random, background: Colour) -> Image.Image:
    mark = lettering("?", any_font(random), stroke=random.choice([0, 1, 2, 3]))
    return tinted(mark, apart(random, background, 50))


def other(random: Random, background: Colour) -> Image.Image:
    """What a picture of no board has in its cells: letters, words, long numbers, icons and scribbles."""
    colour = apart(random, background, 40)
    if (kind := random.random()) < 0.2 and (icon := _icon(random, "other", colour)):
        return icon
    if kind < 0.75:
        letters = random.choice(["ACDEHKLNRUVWYacdehkmnruvwy9", "0123456789", "abcdefghiklmnoprstuvw"])
        length = random.randint(1 if "9" in letters and "A" in letters else 2, 3)
        return tinted(lettering("".join(random.choices(letters, k=length)), any_font(random)), colour)
    image, draw = _canvas()
    for _ in range(random.randint(3, 9)):
        (left, right), (top, bottom) = (sorted(random.sample(range(_CANVAS), 2)) for _ in "xy")
        shape = random.choice([draw.line, draw.rectangle, draw.rectangle, draw.ellipse])
        shape((left, top, right, bottom), random.choice([colour, any_colour(random)]))
    return _cropped(image)


def pointer(random: Random) -> Image.Image:
    """The mouse's arrow."""
    image, draw = _canvas()
    arrow = [(4, 2), (4, 76), (22, 60), (35, 90), (48, 84), (35, 55), (58, 55)]
    draw.polygon(arrow, *random.sample(["white", "black"], 2), 5)
    return _cropped(image)


def _icon(random: Random, kind: str, colour: Colour) -> Image.Image | None:
    name = random.choice(list(_ICONS[kind]))
    if not (font := font_named(name)):
        return None
    icon = lettering(random.choice(_ICONS[kind][name]), font)
    return icon if name == "emoji" else tinted(icon, colour)


def _polar(angle: float, radius: float) -> tuple[float, float]:
    return 48 + radius * math.cos(angle), 48 + radius * math.sin(angle)


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (_CANVAS, _CANVAS), (255, 255, 255, 0))
    return image, ImageDraw.Draw(image)


def _cropped(image: Image.Image) -> Image.Image:
    return image.crop(image.getbbox())
