"""Labelled tiles, each in a style of its own, and spoilt as pictures are on their way to a reader."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from fekr.reading.pictures.glyphs import KINDS, Glyph
from fekr.reading.pictures.tiles import Lattice, Pixels, Ruler, cut
from tools.glyphs import marks
from tools.glyphs.cells import BORDERS, face, outlined, shaded, stamp
from tools.glyphs.marks import Colour, any_colour, apart

TRAINING_SEEDS = range(256_000)

_DRAW = {
    Glyph.FLAG: marks.flag,
    Glyph.MINE: marks.mine,
    Glyph.CROSS: marks.cross,
    Glyph.QUESTION: marks.question,
    Glyph.OTHER: marks.other,
}
_SHARES = [3, 9, 7, 7, 6, 6, 6, 5, 5, 12, 12, 10, 4, 3, 6]


def samples(seeds: range) -> tuple[Pixels, np.ndarray]:
    """A tile for each seed, and what is drawn on it."""
    labels = [Random(seed).choices(range(KINDS), _SHARES)[0] for seed in seeds]
    tiles = [tile(Random(f"tile {seed}"), label) for seed, label in zip(seeds, labels, strict=True)]
    return np.array(tiles), np.array(labels)


def tile(random: Random, label: int) -> Pixels:
    side = random.choice([random.randint(12, 20), random.randint(16, 32), random.randint(24, 64)])
    colour = any_colour(random)
    edge = random.choice([any_colour(random), shaded(colour, random.uniform(-90, 60))])
    border = random.choices(BORDERS, [2, 4, 4, 3, 3, 1])[0]
    width = random.uniform(0.02, 0.08 if border == "line" else random.choice([0.15, 0.15, 0.26]))
    cell = face(side, colour, border, edge, width, random.choice([0, 0, random.uniform(-30, 60)]))
    scene = Image.new("RGB", (side * 3, side * 3))
    for place in range(9):
        tint = Image.new("RGB", cell.size, any_colour(random))
        scene.paste(
            Image.blend(cell, tint, random.choice([0, 0, 0.6])), (place % 3 * side, place // 3 * side)
        )
    colour = _decorate(random, cell, colour, label)
    if label != Glyph.NOTHING:
        _mark(random, cell, colour, label)
    if random.random() < 0.015:
        stamp(cell, marks.pointer(random), 0.6, shift=(random.uniform(0.2, 0.45), random.uniform(0.2, 0.5)))
    scene.paste(cell, (side, side))
    margin = side // 4 + random.randrange(4)
    scene = _spoilt(random, scene.crop((side - margin, side - margin, 2 * side + margin, 2 * side + margin)))
    scale = scene.width / (side + 2 * margin)
    rulers = [Ruler(margin + random.gauss(0, 0.035 * side), side * random.gauss(1, 0.02), 1) for _ in "yx"]
    return cut(np.asarray(scene), Lattice(*rulers).scaled(scale))[0]


def _decorate(random: Random, cell: Image.Image, colour: Colour, label: int) -> Colour:
    """Adds what means nothing: a badge, a gleam, a focus ring or a dot. Gives the colour behind the mark."""
    draw, side, kind = ImageDraw.Draw(cell), cell.width, random.random()
    near = side * random.uniform(0.08, 0.2)
    inner = (near, near, side - 1 - near, side - 1 - near)
    if kind < 0.05 and label != Glyph.NOTHING:
        colour = any_colour(random)
        draw.rounded_rectangle(inner, random.choice([0, side // 6, side // 2]), colour)
    elif kind < 0.09:
        draw.rectangle(inner, outline=shaded(colour, random.uniform(-80, 80)))
    elif kind < 0.14:
        draw.rectangle((*inner[:3], side * random.uniform(0.3, 0.55)), shaded(colour, random.uniform(8, 35)))
    elif kind < 0.22:
        grain = np.random.default_rng(random.getrandbits(32)).normal(128, random.uniform(2, 14), (12, 12))
        texture = Image.fromarray(grain.astype(np.uint8)).resize(cell.size).convert("RGB")
        cell.paste(ImageChops.add(cell, texture, offset=-128))
    elif kind < 0.34:
        sweep = Image.linear_gradient("L").rotate(random.uniform(0, 360)).crop((38, 38, 218, 218))
        glow = random.choice([sweep, Image.radial_gradient("L")]).resize(cell.size)
        shade = Image.blend(cell, Image.new("RGB", cell.size, any_colour(random)), random.uniform(0.1, 0.5))
        cell.paste(shade, mask=glow)
    elif kind < 0.38 and label == Glyph.NOTHING:
        draw.circle((side / 2, side / 2), side * random.uniform(0.02, 0.06), any_colour(random))
    return colour


def _mark(random: Random, cell: Image.Image, colour: Colour, label: int) -> None:
    if label in _DRAW:
        mark = _DRAW[Glyph(label)](random, colour)
        height = random.uniform(0.35, 1.1 if label == Glyph.OTHER else 0.97)
    else:
        mark = marks.tinted(marks.digit(random, label), apart(random, colour, random.choice([25, 50, 70])))
        height = random.uniform(0.26, 0.9)
    if random.random() < 0.12:
        mark = outlined(random, mark, random.choice([(0, 0, 0), (255, 255, 255)]))
    wander = random.choice([0.02, 0.02, 0.05, 0.3 * (1 - height)])
    shift = (random.uniform(-wander, wander), random.uniform(-wander, wander))
    stretch = random.choice([1, 1, random.uniform(0.6, 1.5)])
    stamp(cell, mark, max(height, 7 / cell.height), stretch, shift)


def _spoilt(random: Random, scene: Image.Image) -> Image.Image:
    if random.random() < 0.1:
        scene = scene.rotate(random.gauss(0, 2), Image.Resampling.BILINEAR)
    if random.random() < 0.5:
        side = max(round(scene.width * random.uniform(0.65, 1.8)), 20)
        scene = scene.resize((side, side), random.choice(list(Image.Resampling)))
    if random.random() < 0.15:
        scene = scene.filter(ImageFilter.GaussianBlur(random.uniform(0, 0.022) * scene.width))
    if random.random() < 0.1:
        noise = np.random.default_rng(random.getrandbits(32)).normal(
            0, random.uniform(1, 7), (*scene.size, 3)
        )
        scene = Image.fromarray(np.clip(np.asarray(scene) + noise, 0, 255).astype(np.uint8))
    if random.random() < 0.35:
        scene.save(file := BytesIO(), "JPEG", quality=random.randint(35, 95))
        scene = Image.open(file)
    return scene
