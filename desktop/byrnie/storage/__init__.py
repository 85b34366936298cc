"""The campaign file: its tables, its undo journal, its backups and its migrations."""
