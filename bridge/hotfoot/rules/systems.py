"""The rule systems, by the `kind` of their scenarios."""

from typing import Any

from hotfoot.rules.chase import CHASE
from hotfoot.rules.pursuit import PURSUIT
from hotfoot.rules.system import System

SYSTEMS: dict[str, System[Any]] = {"chase": CHASE, "pursuit": PURSUIT, "race": PURSUIT}
