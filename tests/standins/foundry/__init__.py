"""A strict imitation of Foundry VTT for tests. See README.md."""

from .actors import buff, class_feature, feat
from .client import Client
from .manifest import ManifestError
from .schema import Refused
from .table import Foundry

__all__ = ["Client", "Foundry", "ManifestError", "Refused", "buff", "class_feature", "feat"]
