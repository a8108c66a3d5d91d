"""Writes the scripts of tests/frozen/1.0-pins, without their results. See ../README.md."""
