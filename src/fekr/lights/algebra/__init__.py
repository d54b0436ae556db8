"""Solves a board's linear equations: one solution, and a basis of the presses that change nothing.

A board is the system A x = b, modulo the number of states. A column of A is a button's reach, x counts the
presses of each button, and b is `Position.need`. The puzzle has its own words for the rest:

    quiet pattern   a vector in the kernel of A: presses that together change nothing
    nullity         the dimension of that kernel, where the number of states is prime
    invariant       a vector in the kernel of A's transpose: weights on cells whose sum no press changes
    chasing         forward substitution: a cell forces the last unsettled press that reaches it
"""
