"""Basic Fantasy, with the Viking house rules."""
