"""Writes the scripts of tests/frozen/1.1-pins, which play behaviour 2."""
