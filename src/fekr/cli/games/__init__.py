"""The commands for games that were played: `games`, `review` and `train`."""
