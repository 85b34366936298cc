"""Characters who are ready to play. What both games share is here."""
