"""Simulated fights: what both games share. Only `outlook` and `estimates` do without NumPy."""
