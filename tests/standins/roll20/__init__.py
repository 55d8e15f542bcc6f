"""A strict imitation of Roll20. README.md describes it."""

from .player import Button, Player
from .process import Refused, SandboxDied
from .table import Roll20

__all__ = ["Button", "Player", "Refused", "Roll20", "SandboxDied"]
