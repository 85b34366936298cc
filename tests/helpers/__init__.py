"""What tests in several folders share. Fixtures are in the conftest.py files."""
