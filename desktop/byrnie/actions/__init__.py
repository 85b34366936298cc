"""One function for each thing a user does. The window and the command line both call these."""
