import json
import re
import zipfile

import pytest
from click.testing import CliRunner

from hotfoot import __version__
from hotfoot.cli import install_foundry
from hotfoot.errors import InputError


def install(*arguments):
    return CliRunner().invoke(install_foundry.foundry, list(map(str, arguments)), catch_exceptions=False).output


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_zip_is_the_installed_module_and_lacks_nothing(tmp_path):
    install("--to", tmp_path, "--zip", tmp_path / "hotfoot.zip")
    folder = tmp_path / "Data/modules/hotfoot"
    with zipfile.ZipFile(tmp_path / "hotfoot.zip") as zipped:
        assert {name: zipped.read(name) for name in zipped.namelist()} == files_in(folder)
    assert json.loads((folder / "module.json").read_bytes())["version"] == __version__

    words = json.loads((folder / "lang/foundry.en.json").read_bytes())
    used = set()
    for source in folder.rglob("*.mjs"):
        text = source.read_text("utf-8")
        used |= {f"HOTFOOT.{key}" for key in re.findall(r'"(?:HOTFOOT\.)?(foundry\.\w+)"', text)}
        for imported in re.findall(r'"(\.[^"]+\.(?:mjs|css))"', text):
            assert (source.parent / imported).is_file(), f"{source.name} needs {imported}"
    assert used == set(words)


@pytest.mark.parametrize("named", ["", "Data", "Data/modules"])
def test_any_of_the_folders_that_people_name_will_do(tmp_path, named):
    (tmp_path / "Data/modules").mkdir(parents=True)
    assert str(tmp_path / "Data/modules/hotfoot") in install("--to", tmp_path / named)
    assert (tmp_path / "Data/modules/hotfoot/foundry/main.mjs").is_file()


def test_an_upgrade_removes_old_code_and_keeps_the_rest(tmp_path):
    install("--to", tmp_path)
    folder = tmp_path / "Data/modules/hotfoot"
    (folder / "foundry/old.mjs").touch()
    (folder / "my-notes.txt").touch()
    install("--to", tmp_path)
    assert set(files_in(folder)) - set(install_foundry.module_files()) == {"my-notes.txt"}


def test_the_usual_folder_is_used_if_it_is_there(tmp_path, monkeypatch):
    monkeypatch.setattr(install_foundry, "user_data_path", lambda *_, **__: tmp_path)
    with pytest.raises(InputError, match=r"--to DIR.*User Data Path.*--zip"):
        install()
    (tmp_path / "Data").mkdir()
    install()
    assert (tmp_path / "Data/modules/hotfoot/module.json").is_file()


def test_a_place_that_cannot_be_written_gets_advice(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(InputError, match="is a file"):
        install("--to", tmp_path / "notes.txt")
    with pytest.raises(InputError, match=r"Could not write .*notes\.txt"):
        install("--zip", tmp_path / "notes.txt/hotfoot.zip")
