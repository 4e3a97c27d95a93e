"""The campaign's copies of pictures, each under an id that says nothing of the file that it came from."""

import os
import re
import uuid
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from gmkit.core.errors import StorageError
from gmkit.core.pictures.portrait_cells import PICTURE_ID, stored_as
from gmkit.core.player_view import PlayerView
from gmkit.files.opening import as_path, is_file, read_file, within_limit
from gmkit.files.pictures import cleaned
from gmkit.files.reading import Upload


@dataclass(frozen=True)
class Pictures:
    """A copy is never changed or deleted, so whatever undo or a restore brings back still has its picture."""

    campaign: Path

    def add(self, source: str | Path | Upload, *, portrait: bool = False) -> str:
        """Copy a picture in, and return its id. One that is already here is not worked on again."""
        if isinstance(source, Upload):
            name, data = source.name, within_limit(source.name, source.data)
        else:
            path = as_path(source)
            if path == self.path(path.stem) and is_file(path):
                return path.stem
            name, data = path.name, read_file(path)
        picture = blake2b(data, digest_size=12, person=b"portrait" if portrait else b"").hexdigest()
        if not is_file(self.path(picture)):
            self._write(self.path(picture), cleaned(name, data, portrait))
        return picture

    def path(self, picture: str) -> Path:
        return self.campaign / stored_as(picture)

    def read(self, picture: str) -> bytes | None:
        """Its WebP, for the GM. None if there is no such picture."""
        try:
            return self.path(picture).read_bytes() if re.fullmatch(PICTURE_ID, picture) else None
        except OSError:
            return None

    def fetch(self, picture: str, view: PlayerView) -> bytes | None:
        """Its WebP, for whoever has this view now. None unless the view shows it."""
        return self.read(picture) if picture in view.pictures else None

    def _write(self, path: Path, data: bytes) -> None:
        draft = path.with_name(f".{uuid.uuid4().hex}")
        try:
            path.parent.mkdir(exist_ok=True)
            try:
                with draft.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"The picture could not be copied into {path.parent}: {error.strerror}.") from error
