"""The league's results as one HTML page, with no script and nothing to fetch."""

from html import escape

from liarsdice.arena.league.standings import Rated, Standings, forfeit_notes

STYLE = """
body { margin: 0; background: #f7f3e8; color: #22201b; font: 16px/1.45 system-ui, sans-serif }
header { background: #14452f; color: #f7f3e8 }
header > div, main { max-width: 62rem; margin: auto; padding: 1rem }
h1, h2 { font-family: Georgia, serif; margin: .6em 0 .3em }
p, li { margin: .4em 0; overflow-wrap: anywhere }
.scroll { overflow-x: auto; margin-bottom: 1.5rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #d9d1bc; text-align: right; white-space: nowrap }
.name { text-align: left; white-space: normal; overflow-wrap: anywhere; min-width: 8rem }
.name small { display: block; font-weight: normal; color: #5f594b }
.ratings { width: 100% }
.chart { width: 35%; min-width: 8rem }
.chart svg { display: block; width: 100%; height: 14px; overflow: visible }
.chart line { stroke: #8fb8a0; stroke-width: 6; stroke-linecap: round }
.chart circle { fill: #14452f }
.pairs { font-size: .85rem }
.pairs td, .pairs thead th { text-align: center; padding: .35rem .45rem }
.pairs .name { position: sticky; left: 0; background: #f7f3e8; text-align: left }
"""
AHEAD, BEHIND = "46 139 87", "200 80 60"  # the colours of a pair's cell, as red, green and blue


def as_page(heading: str, table: Standings) -> str:
    notes = "".join(f"<li><b>{escape(name)}</b> {escape(note)}</li>" for name, note in forfeit_notes(table))
    sections = [
        _ratings(table.rated) if table.rated else "",
        f"<h2>Forfeits</h2><ul>{notes}</ul>" if notes else "",
        _pairs(table) if table.rated else "",
    ]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Liar’s Dice league</title>
<style>{STYLE}</style>
<header><div><h1>Liar’s Dice league</h1><p>{escape(heading)}</p></div></header>
<main>{"".join(sections)}</main>
</html>
"""


def _ratings(rated: list[Rated]) -> str:
    lowest, highest = min(row.low for row in rated), max(row.high for row in rated)

    def x(rating: int) -> str:
        return f"{(rating - lowest) / max(1, highest - lowest):.1%}"

    rows = "".join(
        f'<tr><td>{row.rank}</td><th scope="row" class="name">{escape(row.name)}'
        f"<small>{escape(row.file)}</small></th><td><b>{row.rating}</b></td>"
        f"<td>{row.wins / row.games:.1%}</td><td>{row.low} to {row.high}</td>"
        f'<td class="chart"><svg aria-hidden="true">'
        f'<line x1="{x(row.low)}" x2="{x(row.high)}" y1="7" y2="7"/>'
        f'<circle cx="{x(row.rating)}" cy="7" r="6"/></svg></td></tr>\n'
        for row in rated
    )
    return (
        "<h2>Ratings</h2><p>A lead of 400 points means ten wins for each loss.</p>"
        '<div class="scroll" tabindex="0"><table class="ratings">'
        '<thead><tr><th>Rank</th><th class="name">Bot</th>'
        f"<th>Rating</th><th>Won</th><th>95% interval</th><td></td></tr></thead>\n{rows}</table></div>"
    )


def _pairs(table: Standings) -> str:
    def cell(one: str, other: str) -> str:
        if one == other:
            return "<td></td>"
        share = table.wins[one, other] / (table.wins[one, other] + table.wins[other, one])
        colour = f"rgb({AHEAD if share > 0.5 else BEHIND} / {abs(share - 0.5):.2f})"
        return f'<td style="background: {colour}">{100 * share:.0f}</td>'

    numbered = list(enumerate((row.name for row in table.rated), 1))
    columns = "".join(f'<th scope="col" title="{escape(name)}">{number}</th>' for number, name in numbered)
    rows = "".join(
        f'<tr><th scope="row" class="name">{number}. {escape(name)}</th>'
        f"{''.join(cell(name, other) for _, other in numbered)}</tr>\n"
        for number, name in numbered
    )
    return (
        "<h2>Head to head</h2><p>The percentage of games that each row’s bot won against each column’s.</p>"
        '<div class="scroll" tabindex="0"><table class="pairs"><thead><tr><th class="name">Bot</th>'
        f"{columns}</tr></thead>\n{rows}</table></div>"
    )
