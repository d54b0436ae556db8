"""The app over HTTP: a server for this computer alone, and the pages."""
