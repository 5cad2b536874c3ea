"""Builds, serves and releases the site. None of this is sent to the browser.

A build has two steps. `site.parts` makes the parts with Node, using `runtime` for the Python that the browser
runs. `site.assemble` then puts them together for one `SiteOptions`, which needs only Python.
"""
