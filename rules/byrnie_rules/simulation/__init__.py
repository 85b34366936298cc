"""Simulated fights: what both games share. `outlook`, `story` and `estimates` need no NumPy."""
