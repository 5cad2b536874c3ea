"""The UI's ports, implemented on the browser. The only package that imports pyscript or js."""
