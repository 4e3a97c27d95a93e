"""A user's picture as one that is fit for players: upright, no larger than a screen needs, and with no metadata."""

import io
import struct
import warnings
from typing import TYPE_CHECKING

from gmkit.core import limits
from gmkit.core.errors import FileError, Problem

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
LONGEST_EDGE = 1920
PORTRAIT_EDGE = 384


def cleaned(name: str, data: bytes, portrait: bool = False) -> bytes:
    """The picture as WebP. A portrait is cut square, nearer the top than the bottom, where a face is."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    too_large = FileError(Problem(f"is over the limit of {limits.PIXELS // 10**6} million pixels", source=name))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > limits.PIXELS:
                raise too_large
            opened.draft(None, (LONGEST_EDGE, LONGEST_EDGE))
            ImageOps.exif_transpose(opened, in_place=True)
            image = _in_colour(opened)
            if portrait:
                image = ImageOps.fit(image, (min(PORTRAIT_EDGE, *image.size),) * 2, centering=(0.5, 0.2))
            image.thumbnail((LONGEST_EDGE, LONGEST_EDGE))
            image.info.clear()
            image.save(saved := io.BytesIO(), "WEBP", quality=88, method=2)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise FileError(Problem("is not a picture. Use PNG, JPEG, WebP, GIF, BMP or TIFF", source=name)) from error
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error) as error:
        raise FileError(Problem("is a damaged or unfinished picture. Save it again", source=name)) from error
    return saved.getvalue()


def _in_colour(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white.
        image = image.convert("I").point(lambda level: level * (1 / 256))
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
