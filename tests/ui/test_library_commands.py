import json

from catalog.packs import games, stock_files
from ui.cli.app import run


def listed(capsys, *arguments):
    capsys.readouterr()
    assert run(["library", "list", "--json", *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def write(path, name, **fields):
    path.write_text(json.dumps({"name": name, "game": "car-wars", "frame": "mini-sub", **fields}))
    return str(path)


def test_listing_nothing_makes_nothing(home, capsys):
    assert listed(capsys) == []
    assert not home.exists()


def test_a_bad_file_is_named_and_stops_no_other(tmp_path, capsys):
    (tmp_path / "empty.json").touch()
    good = write(tmp_path / "a.json", "Écume")
    assert run(["library", "add", str(tmp_path / "empty.json"), good, good, "--tag", "deep"]) == 2
    assert "empty.json: the file is empty" in capsys.readouterr().err
    assert [(each["name"], each["tags"]) for each in listed(capsys, "--search", "ECUME")] == [("Écume", ["deep"])]
    assert listed(capsys, "--search", "foam") == []
    assert run(["library", "list"]) == 0
    assert "Écume  Car Wars" in capsys.readouterr().out


def test_every_game_comes_back_out_with_its_figures(tmp_path, capsys):
    def checked(paths):
        capsys.readouterr()
        run(["check", "--json", *map(str, paths)])
        return {each["name"]: each["stats"] for each in map(json.loads, capsys.readouterr().out.splitlines())}

    files = [path for game in games() for path in stock_files(game)]
    assert run(["library", "add", *map(str, files)]) == 0
    assert run(["library", "export", str(tmp_path / "out")]) == 0
    assert checked((tmp_path / "out").iterdir()) == checked(files)


def test_export_overwrites_nothing_and_stays_in_its_folder(tmp_path, capsys):
    out = tmp_path / "out"
    out.mkdir()
    (out / "Eel.json").write_text("mine")
    names = ["Eel", "EEL", "Eel 2", "../up"]
    run(["library", "add", *(write(tmp_path / f"{number}.json", name) for number, name in enumerate(names))])
    for _ in range(2):
        assert run(["library", "export", str(out)]) == 0
    assert sorted(path.stem for path in out.iterdir()) == ["EEL 3", "Eel", "Eel 2", "Eel 2 2", "up"]
    assert "Numbered, since its name was taken: EEL 3.json" in capsys.readouterr().out
    assert (out / "Eel.json").read_text() == "mine"


def test_a_damaged_library_is_named_and_untouched(home, tmp_path, capsys):
    home.mkdir()
    (home / "library.db").write_text("x" * 200)
    assert run(["library", "add", write(tmp_path / "a.json", "Eel")]) == run(["library", "list"]) == 2
    assert "library.db: the file is damaged" in capsys.readouterr().err
    assert (home / "library.db").read_text() == "x" * 200
