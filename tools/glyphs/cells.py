"""A cell as some program might draw it: a face, and a mark on it."""

from random import Random

from PIL import Image, ImageDraw, ImageFilter

from tools.glyphs.marks import Colour, tinted

BORDERS = ("none", "line", "bevel", "gap", "rounded", "disc")
_FINE = 96


def shaded(colour: Colour, change: float) -> Colour:
    red, green, blue = (round(min(max(part + change, 0), 255)) for part in colour)
    return red, green, blue


def face(
    side: int, colour: Colour, border: str, edge: Colour, width: float, shading: float = 0
) -> Image.Image:
    """`width` is the border's share of the side, and `shading` how much darker the face is at its foot."""
    image = Image.new("RGB", (_FINE, _FINE), colour)
    if shading:
        light, dark = (Image.new("RGB", image.size, shaded(colour, sign * shading / 2)) for sign in (1, -1))
        image = Image.composite(dark, light, Image.linear_gradient("L").resize(image.size))
    draw, last = ImageDraw.Draw(image), _FINE - 1
    thick = round(max(width, 1 / side) * _FINE)
    if border == "line":
        draw.rectangle((0, 0, last, thick - 1), edge)
        draw.rectangle((0, 0, thick - 1, last), edge)
    elif border == "bevel":
        inner = [(last - thick, thick), (thick, thick), (thick, last - thick)]
        draw.polygon([(0, last), (0, 0), (last, 0), *inner], shaded(colour, 65))
        inner[1] = (last - thick, last - thick)
        draw.polygon([(0, last), (last, last), (last, 0), *inner], shaded(colour, -65))
    elif border != "none":
        inside = Image.new("L", image.size)
        radius, near = {"gap": 0, "rounded": _FINE // 7, "disc": _FINE // 2}[border], (thick + 1) // 2
        ImageDraw.Draw(inside).rounded_rectangle((near, near, last - near, last - near), radius, 255)
        image = Image.composite(image, Image.new("RGB", image.size, edge), inside)
    return image.resize((side, side), Image.Resampling.BOX)


def stamp(
    cell: Image.Image,
    mark: Image.Image,
    height: float,
    stretch: float = 1,
    shift: tuple[float, float] = (0, 0),
) -> None:
    """Draws the mark in the middle. `height` and `shift` are shares of the cell's side."""
    tall = height * cell.height
    wide = tall * stretch * mark.width / mark.height
    shrink = min(1, 0.9 * cell.width / wide)
    mark = mark.resize((max(round(wide * shrink), 1), max(round(tall * shrink), 1)), Image.Resampling.HAMMING)
    left = round((cell.width - mark.width) / 2 + shift[0] * cell.width)
    top = round((cell.height - mark.height) / 2 + shift[1] * cell.height)
    cell.paste(mark, (left, top), mark)


def outlined(random: Random, mark: Image.Image, colour: Colour) -> Image.Image:
    """With an outline, a shadow or a glow."""
    reach = max(mark.height // random.randint(10, 20), 1)
    roomy = mark.crop((-2 * reach, -2 * reach, mark.width + 2 * reach, mark.height + 2 * reach))
    spread = roomy.getchannel("A").filter(ImageFilter.BoxBlur(reach))
    gain, drop = random.choice([(8, 0), (2, 0), (1, reach)])
    under = Image.new("RGBA", roomy.size, (255, 255, 255, 0))
    under.putalpha(spread.point(lambda level: min(level * gain, 255)).rotate(0, translate=(drop, drop)))
    return Image.alpha_composite(tinted(under, colour), roomy)
