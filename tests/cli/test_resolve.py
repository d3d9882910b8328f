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
    "broken", ['{"game": "naval", ', "hello", "[" * 100_000, "{oops}"], ids=len
)
def test_a_broken_case_costs_one_line_and_exit_1(broken):
    result = in_process("resolve", "-", stdin=f"{broken}\n{json.dumps(NAVAL)}\n")
    assert ["error" in json.loads(line) for line in result.stdout.splitlines()] == [True, False]
    assert result.exit_code == 1


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_an_error_gives_its_line_in_the_file(end):
    lines = [json.dumps(NAVAL | {"note": "a\u2028b"}, ensure_ascii=False), "", "{oops}"]
    result = in_process("resolve", "-", stdin=end.join(lines).encode())
    resolved, refused = map(json.loads, result.stdout.splitlines())
    assert resolved["result"] == "attacker"
    assert "line 3 column 2" in refused["error"]


@pytest.mark.parametrize(
    "text", [json.dumps(NAVAL, indent=2)[:-1], json.dumps(NAVAL, indent=2) * 2], ids=["cut", "two"]
)
def test_a_bad_file_of_cases_spread_over_lines_gets_one_error(text):
    result = in_process("resolve", "-", stdin=text)
    assert "Give one JSON object, or one a line." in json.loads(result.stdout)["error"]
    assert result.exit_code == 1


def test_a_list_of_cases_is_answered_case_by_case():
    result = in_process("resolve", "-", stdin=json.dumps([NAVAL, NAVAL], indent=2))
    assert list(map(json.loads, result.stdout.splitlines())) == resolve(NAVAL, NAVAL)


def test_an_empty_file_is_an_error():
    result = in_process("resolve", "-", stdin="\n")
    assert json.loads(result.stdout) == {"error": "the file holds no cases"}
    assert result.exit_code == 1
