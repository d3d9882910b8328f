"""The writer never replaces a frozen set."""

import pytest

from tests.releases import write


@pytest.mark.parametrize("files", [{}, {"database.sql.gz": b"frozen"}])
def test_a_folder_that_exists_is_refused_and_left_as_it_was(tmp_path, files):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(SystemExit, match="exists already"):
        write.main(tmp_path)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files
