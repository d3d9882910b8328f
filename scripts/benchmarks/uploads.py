"""Files that are dear to read, each as the name and the bytes that a player would upload."""

import gzip
import io

from openpyxl import Workbook
from PIL import Image

File = tuple[str, bytes]


def picture(kind: str, size: tuple[int, int], mode: str = "RGB", **options: object) -> File:
    Image.new(mode, size, "green").save(file := io.BytesIO(), kind, **options)
    return f"map.{kind.lower()}", file.getvalue()


def blank_webp(side: int) -> File:
    """A few dozen bytes. One colour needs no data for its pixels, so only the header differs."""
    name, data = picture("WEBP", (16, 16), lossless=True)
    header = int.from_bytes(data[21:25], "little") >> 28 << 28 | (side - 1) << 14 | side - 1
    return name, data[:21] + header.to_bytes(4, "little") + data[25:]


def photograph() -> File:
    """A phone's 50 million pixels, with enough grain to fill most of Discord's 10 MiB."""
    grain = Image.effect_noise((2040, 1530), 40).resize((8160, 6120)).convert("RGB")
    grain.save(file := io.BytesIO(), "JPEG", quality=60)
    return "photo.jpg", file.getvalue()


def unrelated_json() -> File:
    """Unzips to 49 MiB, and parses to twenty times that."""
    return "game.json.gz", gzip.compress(b'{"a":[' + b"{}," * 17_000_000 + b"{}]}")


def workbook(formatted_rows: range) -> File:
    """An army of one unit, above blank rows that have been formatted."""
    book = Workbook()
    book.active.append(["Name", "Arm"])
    book.active.append(["1/27", "infantry"])
    for row in formatted_rows:
        book.active.cell(row, 1).number_format = "@"
    book.save(file := io.BytesIO())
    return "army.xlsx", file.getvalue()


def wide_army(prefix: str) -> File:
    """2,000 units with 90 columns of the player's own."""
    header = ",".join(["Brigade,Name,Arm", *(f"Remark {n}" for n in range(90))])
    remarks = ",".join(["a few words"] * 90)
    rows = (f"{prefix} Brigade {n // 10},{prefix}{n},infantry,{remarks}" for n in range(2000))
    return "army.csv", "\n".join([header, *rows]).encode()
