import json

import pytest

from tests.harness.cli import ROOT, in_process, resolve

CASES = ROOT / "tests" / "cases"
NAVAL = {
    "game": "naval",
    "attacker": {"nation": "britain", "admiral": "Nelson", "ships": "20S 7H 4f", "chit": "melee"},
    "defender": {"nation": "france", "ships": "29S 4H 5f 2t", "chit": "line_of_battle"},
    "dice": [3, 4, 1, 5, 6, 2, 4],
}


@pytest.mark.parametrize("path", sorted(CASES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_every_worked_case(path):
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    printed = in_process("resolve", path).stdout.splitlines()
    for case, line in zip(cases, printed, strict=True):
        result, expected = json.loads(line), case["expect"]
        if expected == "refused":
            assert list(result) == ["error"], case
        else:
            assert {key: result.get(key) for key in expected} == expected, case


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"dice": [3]}, "More dice"),
        ({"dice": [7, 1]}, "cannot show 7"),
        ({"dice": [True]}, "dice.0"),
        ({"weather": "fog"}, "weather: unknown key"),
        ({"game": "chess"}, "one of"),
        ({"attacker": NAVAL["attacker"] | {"ships": ""}}, "at least one ship"),
        ({"attacker": NAVAL["attacker"] | {"nation": "france"}}, "Nelson serves Britain"),
        ({"attacker": NAVAL["attacker"] | {"chit": "ram"}}, "attacker.chit"),
    ],
)
def test_a_refused_case_does_not_stop_the_others(change, error):
    refused, resolved = resolve(NAVAL | change, NAVAL)
    assert error in refused["error"]
    assert resolved["result"] == "attacker"


def test_without_dice_they_are_rolled():
    results = resolve(*[{key: NAVAL[key] for key in ("game", "attacker", "defender")}] * 30)
    assert len({json.dumps(result) for result in results}) > 1
    assert not any("error" in result for result in results)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_case_may_be_spread_over_lines_in_any_unicode(tmp_path, encoding):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(NAVAL, indent=2), encoding=encoding, newline="\r\n")
    result = in_process("resolve", path)
    assert (result.exit_code, json.loads(result.stdout)) == (0, resolve(NAVAL)[0])


def test_a_file_that_is_not_text_gets_one_error():
    result = in_process("resolve", "-", stdin=b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert "Save it as UTF-8" in json.loads(result.stdout)["error"]
    assert result.exit_code == 1


@pytest.mark.parametrize(
    "broken", ['{"game": "naval", ', "hello", "[" * 100_000, "{\n  oops\n}"], ids=len
)
def test_a_broken_case_costs_one_line_and_exit_1(broken):
    result = in_process("resolve", "-", stdin=f"{broken}\n{json.dumps(NAVAL)}\n")
    assert ["error" in json.loads(line) for line in result.stdout.splitlines()] == [True, False]
    assert result.exit_code == 1
