"""gmkit installed outside the checkout. Its dependencies are those of the test environment."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import Served, run

CHECKOUT = Path(__file__).parents[2]
OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]


def must(*words, **options):
    done = run(*words, command=[], **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def copy_of_checkout(folder):
    for name in ("gmkit", "encounters", "notebooks"):
        shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def a_wheel(source):
    must(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", source.parent, source)
    return next(source.parent.glob("gmkit-*.whl"))


def a_git_url(source):
    if not shutil.which("git"):
        pytest.skip("Installing from a git URL needs git.")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--message", "All of it"]):
        must("git", *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("package", [a_wheel, a_git_url])
def test_an_installed_gmkit_plays_the_examples_and_prints_an_npc(package, page, tmp_path):
    source, site = copy_of_checkout(tmp_path / "source"), tmp_path / "site"
    must(sys.executable, "-m", "pip", "install", *OFFLINE, "--no-compile", "--target", site, package(source))
    shutil.rmtree(source)
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    command = site / "bin" / "gmkit"
    assert must(sys.executable, "-c", "import gmkit; print(gmkit.__file__)", **elsewhere).startswith(str(site))

    card = must(command, "npc", "--tier", "veteran", "--role", "bruiser", "--seed", "7", **elsewhere)
    assert "Earth" in card
    assert "Health" in card

    with Served(tmp_path / "campaign", command=[command], **elsewhere) as server:
        assert (server.folder / "encounters" / "twenty-below" / "dock-ambush.csv").is_file()
        assert len(list((server.folder / "notebooks").glob("*.ipynb"))) == len(list(CHECKOUT.glob("notebooks/*.ipynb")))
        page.goto(server.url)
        page.get_by_role("button", name="The drowned bell").click()
        scene = page.get_by_role("region", name="Scene", exact=True)
        scene.get_by_role("button", name="Show St Brannock").click()
        expect(scene.locator("img[src]").first).to_be_visible()
        for words in ("The storm drain", "The bell hangs"):
            page.wait_for_timeout(600)  # Or the second click would be a double one.
            scene.get_by_role("button", name="Next scene", exact=True).click()
            expect(scene.get_by_role("button", name=words)).to_be_visible()
        page.get_by_role("button", name="Start fight").click()
        page.get_by_role("button", name="Start Enter").click()
        page.get_by_role("button", name="Next turn").click()
        expect(page.locator(".row[aria-current]")).to_have_count(1)
        page.get_by_label("Attacker", exact=True).select_option(label="Dagny Roux")
        page.get_by_label("Target", exact=True).select_option(label="Drowned chorister 1")
        page.get_by_role("button", name="2 through").click()
        page.get_by_role("button", name="Apply").click()
        expect(page.get_by_role("group", name="Drowned chorister 1").get_by_title("2 of 4")).to_be_visible()
        assert server.table().state.round == 1
