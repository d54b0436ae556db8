"""Screenshots of programs that do not exist: each seed is another look."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from fekr.mines.cells import number_rows
from fekr.mines.rules import Field, blank_position, reveal
from tools.glyphs import marks
from tools.glyphs.cells import face, shaded, stamp
from tools.glyphs.marks import any_colour, apart


def mines_game(seed, size=(9, 9), mines=10, lost=False):
    """The rows of a game in progress, with `q` for a question mark and `*` for a mine on show."""
    random, (rows, columns) = Random(seed), size
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    mined = set(random.sample(cells, mines))
    field = tuple(
        "".join("*" if (row, column) in mined else "." for column in range(columns)) for row in range(rows)
    )
    numbers = number_rows(field)
    safe = sorted(set(cells) - mined, key=lambda cell: (numbers[cell[0]][cell[1]] != "0", random.random()))
    clicks = safe[:1] + random.sample(safe, len(safe) // 12)
    shown = [list(row) for row in reveal(blank_position(size, mines), Field(field), clicks).rows]
    for row, column in sorted(mined):
        shown[row][column] = random.choice("F**" if lost else "FFFq??????")
    return ["".join(row) for row in shown]


def as_position(rows):
    return [row.replace("q", "?").replace("*", "?") for row in rows]


def mines_grid(rows, seed, side=None):
    random = Random(seed)
    side = side or random.choice([16, 20, 24, 32, 40, 60])
    ground, width = any_colour(random), random.uniform(0.04, 0.12)
    style = random.choice(["bevel", "line", "gap", "rounded", "chessboard"])
    cover = ground if style == "bevel" and random.random() < 0.5 else apart(random, ground, 30)
    edge = shaded(
        ground, random.choice([-1, 1]) * 50 if 60 < sum(ground) / 3 < 195 else (128 - sum(ground) / 3) / 2
    )
    borders = {"bevel": ("line", "bevel"), "chessboard": ("none", "none")}.get(style, (style, style))
    typeface, height, ink = random.random(), random.uniform(0.5, 0.7), apart(random, ground, 70)
    inks = [apart(random, ground, 70) for _ in range(9)] if random.random() < 0.7 else [ink] * 9
    drawn = {str(n): marks.tinted(marks.digit(Random(typeface), n), inks[n]) for n in range(1, 9)}
    drawn |= {
        "F": marks.flag(random, cover),
        "q": marks.question(random, cover),
        "*": marks.mine(random, ground),
    }

    def cell(symbol, is_odd):
        is_covered = symbol in "?Fq"
        colour = cover if is_covered else ground
        colour = shaded(colour, (12 if max(colour) < 128 else -12) * (is_odd and style == "chessboard"))
        border = borders[is_covered]
        image = face(side, colour, border, edge, width / 2 if border == "line" else width)
        if symbol in drawn:
            stamp(image, drawn[symbol], height)
        return image

    return _tiled(rows, cell, side)


def lights_board(seed, size=(5, 5), states=2):
    random = Random(seed)
    cells = [place % states for place in range(size[0] * size[1])]
    random.shuffle(cells)
    return ["".join(map(str, cells[row * size[1] :][: size[1]])) for row in range(size[0])]


def lights_grid(rows, seed, side=None):
    random = Random(seed)
    side = side or random.choice([24, 40, 60, 90])
    dark = shaded(any_colour(random), -170)
    lamp = random.choice([(255, 220, 40), (250, 250, 250), (60, 220, 255), (255, 120, 200), (120, 255, 90)])
    colours = {"0": dark, "1": lamp, "2": (255, 60, 0)}
    border, width = random.choice(["line", "gap", "rounded", "disc", "bevel"]), random.uniform(0.04, 0.16)
    edge, shading = shaded(dark, random.choice([40, 90])), random.choice([0, 30])
    return _tiled(rows, lambda symbol, _: face(side, colours[symbol], border, edge, width, shading), side)


def _tiled(rows, cell, side):
    grid, cells = Image.new("RGB", (len(rows[0]) * side, len(rows) * side)), {}
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            key = (symbol, (row + column) % 2)
            grid.paste(cells.get(key) or cells.setdefault(key, cell(*key)), (column * side, row * side))
    return grid


def desktop(seed, size=(1920, 1080)):
    """Windows full of words, on a wallpaper."""
    random = Random(seed)
    screen = Image.fromarray(np.random.default_rng(seed).integers(0, 255, (3, 4, 3), np.uint8)).resize(size)
    draw, font = ImageDraw.Draw(screen), ImageFont.load_default(14)
    for _ in range(4):
        left, top, paper = (
            random.randrange(size[0] - 200),
            random.randrange(size[1] - 200),
            any_colour(random),
        )
        draw.rectangle((left, top, left + 600, top + 420), paper, "black")
        for line in range(20):
            words = "".join(random.choices("etaoinshrdlu1230   ", k=random.randint(10, 80)))
            draw.text((left + 8, top + 8 + 20 * line), words, apart(Random(seed), paper, 60), font)
    return screen


def in_window(grid, seed, screen=None):
    """With a frame and a title, and perhaps somewhere on a screen. Gives the grid's box too."""
    random = Random(seed)
    margin, paper = random.randint(8, 30), any_colour(random)
    window = Image.new("RGB", (grid.width + 2 * margin, grid.height + 2 * margin + 44), paper)
    draw = ImageDraw.Draw(window)
    draw.text((margin, 10), "Score 120   Time 0:47", apart(random, paper, 60), ImageFont.load_default(18))
    window.paste(grid, (margin, margin + 44))
    screen = screen or window
    left, top = (random.randint(0, room - need) for room, need in zip(screen.size, window.size, strict=True))
    screen.paste(window, (left, top))
    left, top = left + margin, top + margin + 44
    return screen, (left, top, left + grid.width, top + grid.height)


def scaled(image, factor):
    return image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.BICUBIC)


def photographed(image, seed):
    """From a little to one side, in uneven light, and not quite in focus."""
    random = Random(seed)
    image = scaled(image, 1100 / max(image.size))
    (width, height), sway = image.size, lambda most: random.uniform(-most, most)
    turn = sway(0.1)
    warp = (
        1.25,
        turn + sway(0.03),
        -0.125 * width - turn * height / 2,
        -turn,
        1.25,
        -0.125 * height + turn * width / 2,
    )
    depth = (sway(0.08) / width, sway(0.08) / height)
    image = image.transform(
        image.size,
        Image.Transform.PERSPECTIVE,
        warp + depth,
        Image.Resampling.BICUBIC,
        fillcolor=(40, 35, 30),
    )
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(1.2)))
    light = (
        0.8
        + sway(0.12) * np.linspace(-1, 1, width)[:, None]
        + sway(0.12) * np.linspace(-1, 1, height)[:, None, None]
    )
    noise = np.random.default_rng(seed).normal(20, 4, pixels.shape)
    return Image.fromarray(np.clip(pixels * light + noise, 0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()
