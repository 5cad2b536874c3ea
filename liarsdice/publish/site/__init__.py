"""The site's files: making their parts, assembling them, and writing them to a folder."""
