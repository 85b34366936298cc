"""The Print page, and saving one sheet from the Character page."""
