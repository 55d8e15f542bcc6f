"""Runs the `hotfoot` command as `python -m hotfoot`."""

from hotfoot.cli import main

main(prog_name="hotfoot")
