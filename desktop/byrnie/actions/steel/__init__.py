"""The actions of The Riddle of Steel."""
