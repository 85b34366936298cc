"""Lists of gear, the catalogue beside them, and one item in detail."""
