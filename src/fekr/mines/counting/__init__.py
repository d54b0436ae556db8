"""Counts the layouts of mines that fit a position, which gives each cell's chance. This is model counting.

The words used here, and in `deduction/`:

    clue        an open cell's number, as a constraint on the cells around it
    layout      a placing of all the mines that meets every clue, and the total if that is known
    frontier    the unknown cells next to a clue; the other unknown cells are the interior
    box         frontier cells that touch the same clues, and so are interchangeable
    component   boxes that are connected through shared clues
    sweep       dynamic programming over the boxes of one component
    survey      the certain cells and the chances of a position: exact if time allows, else estimated
"""
