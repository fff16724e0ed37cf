"""Writes the statuses of <mien/c/status.h> from their table, so that the header stays plain C."""

import itertools
import re
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[1] / "include/mien"
HEADER = INCLUDE / "c/status.h"


def updated_header() -> str:
    table = (INCLUDE / "statuses.inc").read_text("utf-8")
    numbers = itertools.count()
    rows = table[table.index("MIEN_STATUS(") :]
    rows = re.sub(r"MIEN_STATUS\(\w+, (\w+),.*", lambda row: f"{row[1]} = {next(numbers)},", rows)
    rows = re.sub(r"^(?=.)", "  ", rows, flags=re.M)
    return re.sub(r"  MIEN_OK = .*?(?=\n*  // C alone)", rows.rstrip(), HEADER.read_text("utf-8"), flags=re.S)


if __name__ == "__main__":
    HEADER.write_text(updated_header(), "utf-8")
