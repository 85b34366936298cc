"""The window. Its pages show and forward, and decide nothing."""
