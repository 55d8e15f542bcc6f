"""Pathfinder 1e chases and overland pursuits for virtual tabletops."""

__version__ = "0.1.0"
