"""Simulated fights in Basic Fantasy. `rounds` is the place to start reading."""
