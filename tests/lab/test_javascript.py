import pytest

from lab.tooling.javascript import check_javascript

SOUND = {
    "site/new.js": 'import { encode } from "uqr";\nimport { old } from "./party/party.js";\n'
    'document.title = old(encode("dice").size);',
    "site/new-worker.js": 'importScripts("a.js");',
    "tests/new.mjs": 'import { join } from "node:path";\nconsole.log(join(process.cwd(), "a"));',
    "site/party/party.js": "var unused;\nexport const old = (untyped) => String(untyped);",
}


@pytest.mark.parametrize(
    ("faults", "complaints"),
    [
        ({}, []),
        ({"site/a.js": "export var a = 1;"}, ["no-var"]),
        (
            {"site/a.js": "document.title = 1;", "site/a-worker.js": "self.document.close();"},
            ["site/a.js(1,1): error TS2322", "site/a-worker.js(1,6): error TS2339"],
        ),
    ],
)
def test_every_script_is_checked_but_the_listed_ones(tmp_path, capfd, faults, complaints):
    for name, text in (SOUND | faults).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    status, said = check_javascript(tmp_path), capfd.readouterr().out
    assert status == bool(complaints), said
    assert all(complaint in said for complaint in complaints), said
