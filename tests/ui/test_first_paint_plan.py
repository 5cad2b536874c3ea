import subprocess
import sys


def test_the_first_paint_is_drawn_with_no_browser_to_format_for_it():
    """In a process of its own, as in a build: any phone that a test has made leaves its language set."""
    script = "from liarsdice.ui.first_paint import first_paint_html; assert 'menu-plan' in first_paint_html()"
    subprocess.run([sys.executable, "-c", script], check=True)
