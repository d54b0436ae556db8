"""What follows from the clues: the facts that are certain, or the clues that contradict each other."""
