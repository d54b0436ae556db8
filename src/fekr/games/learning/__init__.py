"""Getting better: what reviews found, the drills that follow, and progress over time."""
