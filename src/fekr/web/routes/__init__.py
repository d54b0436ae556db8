"""The JSON routes. Each is a plain function of a request's fields and a budget, and runs in a thread."""
