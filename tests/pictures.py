"""Pictures for tests."""

import io

from PIL import Image


def picture(colour="teal", size=(64, 48)):
    """A PNG of one colour."""
    Image.new("RGB", size, colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()
