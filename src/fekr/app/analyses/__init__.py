"""What a puzzle adds to the app, in a module of its name: `lesson`, and the routes in `ANALYSES`."""
