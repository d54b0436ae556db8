"""The app inside a browser, under Pyodide: what a worker of the static site runs."""
