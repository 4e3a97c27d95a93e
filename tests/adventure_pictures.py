"""Draws the shipped adventure's pictures: `python -m tests.adventure_pictures`."""

from PIL import Image, ImageColor, ImageDraw, ImageFont

from gmkit.files.shipped import SHIPPED

FOLDER = SHIPPED / "encounters/twenty-below/the-drowned-bell"
INK, LAMP, MOON, WATER = "#0a0e15", "#f2b84b", "#d9dfd0", "#1c3441"


def canvas(top, bottom, size=(2560, 1440)):
    """Twice the size that is saved, for smooth edges."""
    fade = Image.linear_gradient("L").resize(size)
    image = Image.composite(*(Image.new("RGB", size, ImageColor.getrgb(each)) for each in (bottom, top)), fade)
    return image, ImageDraw.Draw(image)


def water(draw, level, middle, glint):
    draw.rectangle((0, level, 2560, 1440), WATER)
    for row, y in enumerate(range(level + 40, 1440, 52)):
        half, sway = 50 + 26 * row, 34 * (row % 3 - 1)
        draw.rounded_rectangle((middle - half + sway, y, middle + half + sway, y + 10), 5, glint)


def church():
    image, draw = canvas("#14213a", "#3d566b")
    draw.ellipse((1850, 190, 2130, 470), MOON)
    draw.polygon(
        [(520, 1100), (520, 720), (760, 540), (1000, 720), (1000, 400), (1120, 110), (1240, 400), (1240, 1100)], INK
    )
    for x, height in ((60, 190), (1380, 230), (1690, 170), (2250, 210)):
        draw.polygon(
            [(x, 1100), (x, 1100 - height), (x + 130, 1000 - height), (x + 260, 1100 - height), (x + 260, 1100)], INK
        )
    draw.rounded_rectangle((1085, 480, 1155, 630), 35, LAMP, corners=(True, True, False, False))
    draw.rectangle((1470, 930, 1550, 1010), LAMP)
    draw.rectangle((0, 1080, 2560, 1160), INK)
    water(draw, 1160, 1990, "#7f958f")
    return image


def tunnel():
    image, draw = canvas(INK, INK)
    for ring, shade in enumerate(("#151c26", "#1d2733", "#263542", "#324751", "#456362", "#6f9484", "#b9d6b0")):
        radius = int(1150 * 0.68**ring)
        draw.ellipse((1280 - radius, 860 - radius, 1280 + radius, 860 + radius), shade, INK, 8)
    water(draw, 920, 1280, "#6f9484")
    draw.line([(330, 620), (540, 660), (470, 590), (540, 660), (460, 705)], MOON, 12, "curve")
    return image


def bell():
    image, draw = canvas(INK, "#27424a")
    for x in (140, 2240):
        draw.rectangle((x, 0, x + 180, 1150), INK)
    draw.rectangle((1262, 0, 1298, 220), INK)
    draw.ellipse((1225, 730, 1335, 840), "#6d5424")
    draw.pieslice((1060, 190, 1500, 630), 180, 360, "#b08a3c")
    draw.polygon([(1060, 408), (1500, 408), (1540, 640), (1640, 760), (920, 760), (1020, 640)], "#b08a3c")
    draw.line([(1030, 630), (1530, 630)], "#6d5424", 14)
    draw.line([(1300, 180), (1760, 240), (1790, 900)], MOON, 10)
    for x, top in ((520, 800), (760, 840), (1010, 890), (1560, 890), (1880, 660)):
        draw.ellipse((x - 55, top, x + 55, top + 120), INK)
        draw.rounded_rectangle((x - 100, top + 125, x + 100, 1300), 80, INK)
        for eye in (-22, 22):
            draw.ellipse((x + eye - 8, top + 48, x + eye + 8, top + 64), "#b9d6b0")
    water(draw, 1150, 1280, "#8a7444")
    return image


def note():
    image, draw = canvas("#2a2019", "#171210")
    draw.polygon([(430, 130), (2110, 90), (2150, 1320), (400, 1350)], "#e6dcc0")
    draw.ellipse((1720, 930, 2060, 1260), outline="#c9bb94", width=16)
    words = "Maeve,\nHe has found a new rope.\nIf I am not back by the tide,\ngive Noor the key.\n"
    words += "Do not let it ring three times.\nTom"
    draw.multiline_text((560, 230), words, "#2b2a45", ImageFont.load_default(104), spacing=66)
    return image


def portrait(behind, skin, hair, clothes, collar):
    image, draw = canvas(behind, INK, (768, 768))
    draw.ellipse((90, 520, 678, 1100), clothes)
    draw.ellipse((215, 110, 553, 470), hair)
    draw.rectangle((335, 480, 433, 590), collar)
    draw.ellipse((250, 190, 518, 530), skin)
    for x in (330, 438):
        draw.ellipse((x - 13, 335, x + 13, 361), INK)
    draw.line([(350, 450), (418, 450)], INK, 8)
    return image


if __name__ == "__main__":
    pictures = {each.__name__: each() for each in (church, tunnel, bell, note)} | {
        "widow": portrait("#6b5a7a", "#d9b69b", "#c8c8d0", "#1d1a26", "#d9b69b"),
        "priest": portrait("#7a6a48", "#7a4e34", "#221a16", "#15151a", "#f1efe8"),
        "verger": portrait("#3f6f6a", "#a9c4b4", "#24382f", "#1a2a2c", "#7c8f7c"),
    }
    for name, picture in pictures.items():
        picture.reduce(2).save(FOLDER / f"{name}.png", optimize=True)
