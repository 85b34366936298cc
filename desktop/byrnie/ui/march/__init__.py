"""The March page."""
