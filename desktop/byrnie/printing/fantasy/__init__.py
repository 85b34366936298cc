"""Basic Fantasy on paper."""
