"""The stylesheets share one namespace."""

import re
from collections import Counter

from liarsdice.publish.paths import SITE

# A rule for one class alone, outside any media query.
CLASS_RULE = re.compile(r"^\.([\w-]+) \{", re.MULTILINE)


def test_no_two_stylesheets_define_the_same_class():
    sheets = (path.read_text("utf-8") for path in (SITE / "css").glob("*.css"))
    counts = Counter(name for css in sheets for name in set(CLASS_RULE.findall(css)))
    assert counts["die"] == 1
    assert [name for name, count in counts.items() if count > 1] == []
