"""Knowledge as data: its schema, and loading it."""

from diagnosis.rules.files import RuleError
from diagnosis.rules.rulebook import Rulebook, load_rules

__all__ = ["RuleError", "Rulebook", "load_rules"]
