"""The terminal itself: text, tables, pictures, progress and typed lines. It knows no command."""
