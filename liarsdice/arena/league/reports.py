"""The league's table as text for a terminal, and as CSV."""

import csv
from pathlib import Path

from liarsdice.arena.league.standings import Standings, forfeit_notes

CSV_COLUMNS = ("rank", "bot", "file", "rating", "low", "high", "wins", "games", "forfeits", "reason")
# A spreadsheet takes a cell that starts with one of these for a formula.
FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_text(heading: str, table: Standings) -> str:
    cells = [("", "Bot", "Rating", "95% interval", "Won", "File")] + [
        (
            str(row.rank),
            row.name,
            str(row.rating),
            f"{row.low} to {row.high}",
            f"{row.wins / row.games:.1%}",
            row.file,
        )
        for row in table.rated
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = [
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, "><>>><", widths, strict=True))
        for row in cells
    ]
    rows = "\n".join(map(str.rstrip, lines)) if table.rated else ""
    notes = "\n".join(f"{name} {note}" for name, note in forfeit_notes(table))
    return "\n\n".join(filter(None, [heading, rows, notes]))


def write_csv(path: Path, table: Standings) -> None:
    unrated: list[dict[str, object]] = [
        {"bot": row.name, "file": row.file, "reason": row.reason} for row in table.unrated
    ]
    rated = [dict(zip(CSV_COLUMNS, row, strict=True)) for row in table.rated]
    # Without the BOM, Excel garbles names that are not ASCII.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, CSV_COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
        writer.writeheader()
        writer.writerows(
            {column: _kept_as_text(cell) for column, cell in row.items()} for row in (*rated, *unrated)
        )


def _kept_as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS) else cell
