"""Simulated fights in The Riddle of Steel. `rounds` is the place to start reading."""
