"""The example notebook runs in a real kernel."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

TOUR = Path(__file__).parents[2] / "docs" / "tour.ipynb"


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_it_is_stored_without_outputs():
    cells = code_cells(nbformat.read(TOUR, as_version=4))
    assert not any(cell.outputs or cell.execution_count for cell in cells)


@pytest.mark.slow
def test_it_runs_with_no_compiler_and_draws_its_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(TOUR, as_version=4)
    later = ['fekr.set_language("ar")', "solution", "import sys; assert 'numba' not in sys.modules"]
    notebook.cells += map(nbformat.v4.new_code_cell, later)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in code_cells(notebook) for output in cell.outputs]
    assert [output for output in outputs if output.get("name") == "stderr" or "traceback" in output] == []
    cards = {
        output.data["text/plain"]: output.data.get("text/html") for output in outputs if "data" in output
    }
    assert [text for text, card in cards.items() if not card and not text.startswith("(")] == []
    assert 'lang="ar"' in cards[next(text for text in cards if text.startswith("Solution(presses"))]
    assert 'lang="fa"' in cards[next(text for text in cards if text.startswith("Analysis("))]
