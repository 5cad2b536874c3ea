"""The Python that the browser runs: Pyodide, PyScript, the standard library and the game, cut down."""
