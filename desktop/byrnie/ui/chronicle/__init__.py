"""The Chronicle page."""
