import json

import numpy as np
import pytest

from fekr import mines
from fekr.core.errors import InputError

FITTED = mines.Weights.fitted()
RECKLESS = mines.Weights({"log_safety": (-1, -1, -1)}, name="reckless")
FIELDS = {"games": 60, "size": "9x9", "mines": 16, "seed": 1}


def file_with(weights):
    return json.dumps({"format": "mines.weights/1", "weights": weights})


def test_weights_are_a_value():
    copy = mines.Weights({name: np.array(row) for name, row in FITTED.by_feature.items()}, name="copy")
    assert copy == FITTED != RECKLESS and hash(copy) == hash(FITTED)
    assert mines.Weights.read(json.dumps(FITTED.to_json())) == FITTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_save_it(tmp_path, encoding):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(RECKLESS.to_json(), indent=2), encoding=encoding, newline="\r\n")
    weights = mines.Weights.read(path)
    assert (weights, weights.name) == (RECKLESS, str(path))


def test_weights_are_read_back_from_their_own_json():
    assert mines.Weights.read(RECKLESS.to_json()) == RECKLESS


def test_a_fault_names_its_file(tmp_path):
    (tmp_path / "comma.json").write_text(file_with({})[:-1] + ",}")
    with pytest.raises(InputError, match=r"comma\.json': Line 1"):
        mines.autoplay(1, against=tmp_path / "comma.json")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[1]", "mines.weights/1"),
        ('{"format": "mines.weights/2", "weights": {}}', "mines.weights/1"),
        (file_with({}) * 2, "one JSON object"),
        (file_with([1, 2, 3]), "a table"),
        (file_with({"luck": [1, 2, 3]}), "no feature named 'luck'"),
        *(
            (file_with({"twins": row}), "'twins' needs three numbers")
            for row in (1, "123", [1, 2], [1, 2, True], [1, 2, [3]], [1, 2, float("nan")], [1, 2, 10**4])
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        mines.Weights.read(text)


@pytest.mark.slow
def test_the_fitted_weights_are_the_best_player_and_others_play_differently():
    same = mines.autoplay(**FIELDS, strategy=FITTED, against="best").comparison
    assert (same.gained, same.lost) == (0, 0)
    other = mines.autoplay(**FIELDS, strategy=FITTED, against=RECKLESS).comparison
    assert other.strategy == "reckless" and other.gained > other.lost


@pytest.mark.slow
def test_the_command_takes_a_file_of_weights(fekr, tmp_path):
    path = tmp_path / "reckless.json"
    path.write_text(json.dumps(RECKLESS.to_json()))
    asked = ("mines", "autoplay", *(word for name, value in FIELDS.items() for word in (f"--{name}", value)))
    answer = fekr(*asked, "--strategy", path, "--json").json
    assert answer["question"]["strategy"] == str(path)
    assert answer["wins"] == mines.autoplay(**FIELDS, strategy=RECKLESS).wins
    missing = fekr(*asked, "--against", tmp_path / "missing.json")
    assert missing.code == 2 and "no file named" in missing.err


def test_a_weight_cannot_be_edited_in_vain():
    with pytest.raises(TypeError):
        FITTED.by_feature["twins"] = (0, 0, 0)
