"""Files in and out. This turns the rules' models into files and back, and knows no database."""
