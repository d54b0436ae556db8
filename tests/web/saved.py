"""The games that a browser keeps, read and written as `js/site/shelf.js` stores them.

The layout is spelled out here on purpose: it is a stored format, which later versions must go on opening.
"""

import json
import secrets
from contextlib import contextmanager

from fekr.site.shelf import BrowserShelf

_IN_THE_TABLE = """new Promise((done, fail) => {
  const opening = indexedDB.open("fekr", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: ["id", "stamp"] });
  opening.onerror = fail;
  opening.onsuccess = () => {
    const table = opening.result.transaction("games", "readwrite").objectStore("games");
    for (const [id, entry] of Object.entries(CHANGES)) {
      table.delete(IDBKeyRange.bound([id], [id, []]));
      if (entry) table.put(entry);
    }
    const all = table.getAll();
    table.transaction.oncomplete = () => (opening.result.close(), done(all.result));
  };
})"""


def store_entries(evaluate, changes):
    """Gives all that are stored afterwards. `evaluate` runs a script in a tab of the site's host."""
    stamped = {
        game_id: entry and entry | {"id": game_id, "stamp": secrets.token_hex(8)}
        for game_id, entry in changes.items()
    }
    return {entry["id"]: entry for entry in evaluate(_IN_THE_TABLE.replace("CHANGES", json.dumps(stamped)))}


@contextmanager
def games_in_browser(evaluate):
    shelf = BrowserShelf()
    shelf.update(store_entries(evaluate, {}))
    yield shelf
    store_entries(evaluate, shelf.take_changes())
