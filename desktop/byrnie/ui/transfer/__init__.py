"""The dialogs for files in and out."""
