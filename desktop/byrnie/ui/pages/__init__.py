"""The pages that both games share."""
