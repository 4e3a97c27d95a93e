import pytest

import gmkit


@pytest.fixture
def read(tmp_path):
    """Save text or bytes as a file, and read it."""

    def read(content, name="dock.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return gmkit.read_encounter(path, **options)

    return read


@pytest.fixture
def problems(read):
    """The lines of the refusal that a file gets."""

    def problems(*args, **options):
        with pytest.raises(gmkit.FileError) as refusal:
            read(*args, **options)
        return str(refusal.value).splitlines()

    return problems
