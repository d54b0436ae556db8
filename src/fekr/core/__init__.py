"""What every puzzle stands on. Nothing here knows any one puzzle."""
