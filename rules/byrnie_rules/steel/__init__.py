"""The Riddle of Steel, with the Sea of Raiders house rules."""
