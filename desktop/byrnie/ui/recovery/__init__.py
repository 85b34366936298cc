"""When something has gone wrong: restoring a backup, and showing an unexpected error."""
