"""The games as pure functions and frozen models. Dice and tables are passed in."""
