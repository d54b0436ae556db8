"""Every way to give a graph, and where its lamps are drawn."""

from itertools import combinations
from math import dist

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fekr import lights
from fekr.check import check
from fekr.core.errors import InputError, LimitError
from fekr.lights import limits
from fekr.lights.layout.sketch import plain, sketch
from fekr.lights.notation.graphs.forms import read_graph
from fekr.reading.readings import Reading

KITE = nx.Graph(["AB", "AC", "BC", "CD"])
MATRIX = nx.to_numpy_array(KITE)


def links_of(graph):
    return {frozenset((graph.names[one], graph.names[other])) for one, other in graph.links}


@pytest.mark.parametrize(
    "source",
    [
        "A B\nA C\nB C\nC D\n",
        "# A kite\r\nA\tB\r\n\r\nC\tA\r\nB\tC\r\nC\tD\r\nB\tA",
        "A-B, A-C, B-C, C-D",
        "D – C – B – A – C",
        "AB, AC, BC, CD",
        "AB\nAC\nBC\nCD",
        "A: B C\nC: B, D",
        "A to B\nA to C\nB to C, C to D",
        "(A,B), (A,C), (B,C), (C,D)",
        'strict graph "kite" { node [shape=box]; A -- {B C} [label="}"]; B -- C:n -- D // C -- E\n}',
        '// A kite\n{"A": ["B", "C"], "C": ["B", "D"]}',
        "u,v\nA,B\nA,C\nB,C\nC,D",
        "source,target\nA,B\nA,C\nB,C\nC,D",
        ";A;B;C;D\nA;0;1;1;0\nB;1;0;1;0\nC;1;1;0;1\nD;;;1;",
        "\n".join(nx.generate_edgelist(KITE)),
        KITE,
        KITE.edges,
        nx.to_dict_of_lists(KITE),
        nx.to_dict_of_dicts(KITE),
        nx.node_link_data(KITE),
        list(KITE.edges),
    ],
    ids=lambda source: repr(source[:20]) if isinstance(source, str) else type(source).__name__,
)
def test_every_form_gives_the_same_graph_with_no_remark(source):
    reading = Reading.of(lambda: read_graph(source))
    assert (reading.value.text, reading.notes) == ("A-B, A-C, B-C, C-D", [])


@pytest.mark.parametrize(
    "matrix", [MATRIX, MATRIX.astype(int).tolist(), nx.to_scipy_sparse_array(KITE), "0110\n1010\n1101\n0010"]
)
def test_a_matrix_numbers_its_lamps_from_1(matrix):
    assert read_graph(matrix).text == "1-2, 1-3, 2-3, 3-4"


@pytest.mark.parametrize("graph", [nx.path_graph(4), nx.petersen_graph(), nx.cycle_graph(3)], ids=str)
def test_rows_of_neighbours_are_read_as_such_and_links_as_links(graph):
    assert (
        read_graph([list(graph[lamp]) for lamp in graph])
        == read_graph(list(graph.edges))
        == read_graph(graph)
    )


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("10-2, 2-1, b-A, B10-B9", "1|2|10|A|b|B9|B10"),
        ("u,v\nv,w", "u|v|w"),
        ("CA OR\nOR WA", "CA|OR|WA"),
        ("۱۰-۲، ۲-یزد", "2|10|یزد"),
        ('"New York" Boston', "Boston|New York"),
        ("New York,Boston\nBoston,Saint-Denis", "Boston|New York|Saint-Denis"),
    ],
)
def test_lamps_are_in_the_natural_order_of_their_names(source, names):
    assert read_graph(source).names == tuple(names.split("|"))


@pytest.mark.parametrize(
    ("source", "remark", "text"),
    [
        ("digraph { a -> b }", "go one way", "a-b"),
        (nx.DiGraph(["ab"]), "go one way", "a-b"),
        ("My lamps\na b\nb c", "title", "a-b, b-c"),
        ("Report,,\nid,from,to\n7,a,b", "Only the columns 'from' and 'to'", "a-b"),
        ("[[1,3],[0,2],[1,3],[0,2]]", "one lamp's neighbours", "0-1, 0-3, 1-2, 2-3"),
        ([[2, 4], [1, 3], [2, 4], [1, 3]], "one lamp's neighbours", "1-2, 1-4, 2-3, 3-4"),
        ("A - B, C\nB - D, E", "after the dash", "A-B, A-C, B-D, B-E"),
        ("A-B, C", "beside a dash", "C, A-B"),
        ("3\n0 1\n1 2", "for a count", "0-1, 1-2"),
        ("3\nAB\nBC", "for a count", "A-B, B-C"),
        ("9\n1 2\n2 3", "If it is a count", "9, 1-2, 2-3"),
        ("Report,,\nu,v,note\n1,2,\n2,3,", "title", "1-2, 2-3"),
        ("i j\n1 2\n2 3", "title", "1-2, 2-3"),
        ("u v\nA B", "title", "A-B"),
        ("Hall-Attic, hall-Shed", "'Hall' and 'hall'", "Attic-Hall, hall-Shed"),
        ("3 2\n1 2\n1 3", "counts the lamps and the links", "1-2, 1-3, 2-3"),
    ],
)
def test_a_guess_at_what_was_meant_is_told(source, remark, text):
    reading = Reading.of(lambda: read_graph(source))
    assert reading.value.text == text
    assert any(remark in str(note) for note in reading.notes)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "no lamp"),
        ("A B\nA B 3", "Line 2.*A link is two lamps"),
        ("A,B,1\nB,C,2", "Line 1.*A link is two lamps"),
        ("A vs B", "A link is two lamps"),
        ("A-B\nB-", "Line 2"),
        ("graph {\na -- b", "Line 2.*closing brace"),
        ("graph { a -- ; }", "name of a lamp"),
        ("A@(1,x), A-B", "two numbers"),
        ({1: [2], "1": [3]}, "Two lamps have the name"),
        (2 * MATRIX, "square matrix of 0 and 1"),
        (7, "not int"),
    ],
)
def test_what_is_no_graph_is_refused_with_its_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        read_graph(source)


@pytest.mark.parametrize(
    "source",
    [
        lambda: {lamp: [] for lamp in range(limits.MAX_LAMPS + 1)},
        lambda: "a b\n" * (limits.MAX_LINKS + 1),
        lambda: "a-" + "b" * (limits.MAX_NAME_LENGTH + 1),
        lambda: "graph " + "{" * 10_000,
    ],
)
def test_a_graph_past_a_limit_is_refused(source):
    with pytest.raises(LimitError):
        read_graph(source())


NAMES = st.sampled_from(["AB", "ab", "from", "to", "graph", "01", "New York", "یزد"]) | st.text(
    "ab01-.,:%@(#/'\"{<", min_size=1, max_size=3
)


@pytest.mark.filterwarnings("ignore:.*their case differs")
@settings(max_examples=60)
@given(st.dictionaries(NAMES, st.lists(NAMES, max_size=2), min_size=1, max_size=4))
def test_any_names_survive_an_answer_and_the_checker_orders_them_alike(neighbours):
    graph = read_graph(neighbours)
    assert links_of(graph) == {frozenset(link) for link in nx.Graph(neighbours).edges if len(set(link)) > 1}
    answer = lights.solve(np.ones(graph.cell_count, int), graph=neighbours).to_json()
    assert read_graph(answer["question"]["graph"]) == graph
    assert (answer["names"], check(answer).refuted) == (list(graph.names), [])


@pytest.mark.parametrize("seed", range(5))
def test_any_graph_can_be_turned_from_all_on_to_all_off(seed):
    """Sutner's theorem. The pressed lamps are an odd number of each lamp's closed neighbourhood."""
    graph = nx.gnp_random_graph(25, 0.15, seed=seed)
    pressed = {button - 1 for button in lights.solve("1" * 25, graph=graph).presses}
    assert all(len(pressed & {lamp, *graph[lamp]}) % 2 for lamp in graph)


@pytest.mark.parametrize(
    "graph",
    [
        nx.empty_graph(1),
        nx.path_graph(20),
        nx.star_graph(12),
        nx.petersen_graph(),
        nx.complete_bipartite_graph(2, 7),
        nx.disjoint_union_all([nx.cycle_graph(3), nx.empty_graph(9), nx.wheel_graph(6)]),
        nx.ladder_graph(210),
    ],
    ids=str,
)
def test_no_lamp_is_drawn_or_sketched_over_another(graph):
    layout = read_graph(graph)
    assert all(dist(*pair) > 1 for pair in combinations(layout.points, 2))
    entries = [f"<{lamp}>" for lamp in range(layout.cell_count)]
    drawn = "\n".join(plain(sketch(layout, entries)))
    assert all(drawn.count(entry) == 1 for entry in entries)


def test_a_ring_is_drawn_as_one_in_the_order_of_its_links():
    ring = read_graph("A-D-B-E-C-A")
    centre = np.mean(ring.points, axis=0)
    assert np.ptp([dist(point, centre) for point in ring.points]) < 0.01
    nearest = sorted(combinations(range(5), 2), key=lambda pair: dist(*(ring.points[lamp] for lamp in pair)))
    assert sorted(nearest[:5]) == list(ring.links)


def test_the_parts_of_a_large_graph_are_laid_in_lines():
    stars = read_graph({f"s{star}": [f"s{star}{tip}" for tip in "abc"] for star in range(101)})
    assert len(set(stars.points)) == 404
    assert all(stars.points[one][1] == stars.points[other][1] for one, other in stars.links)


def test_chosen_places_are_kept():
    written = read_graph("A@(0,2), B@(2,2), C@(2,0), A-B")
    graphviz = read_graph('graph { A [pos="0,0"]; B [pos="2,0"]; C [pos="2,2!"]; A -- B }')
    assert written.points == graphviz.points == [(0.5, 2.5), (2.5, 2.5), (2.5, 0.5)]
