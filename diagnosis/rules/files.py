"""Reading a rule file, and pointing at the line of a mistake in it."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

T = TypeVar("T")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class RuleError(ValueError):
    """One line: the file, the line and what is wrong."""


@dataclass(frozen=True)
class RuleFile:
    name: str
    text: str

    @classmethod
    def read(cls, path: Path) -> "RuleFile":
        try:
            content = path.read_bytes()
        except OSError as error:
            raise RuleError(f"{path}: {error.strerror}") from None
        wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            return cls(str(path), content.decode("utf-16" if wide else "utf-8-sig"))
        except UnicodeDecodeError:
            return cls(str(path), content.decode("cp1252", errors="replace"))

    def parse(self, shape: type[T]) -> T:
        try:
            return msgspec.convert(yaml.load(self.text, _LOADER), shape)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise RuleError(f"{self.name}:{line}: not valid YAML: {error.problem}") from None
        except (yaml.YAMLError, ValueError) as error:
            raise self._misfit(str(error)) from None

    def error(self, path: tuple[str | int, ...], problem: str) -> RuleError:
        node = yaml.compose(self.text, _LOADER)
        line = 0
        for step in path:
            if isinstance(node, yaml.MappingNode):
                pairs = [pair for pair in node.value if pair[0].value == step]
                if not pairs:
                    break
                line, node = pairs[0][0].start_mark.line, pairs[0][1]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node = node.value[step]
                line = node.start_mark.line
        return RuleError(f"{self.name}:{line + 1}: {problem}")

    def _misfit(self, message: str) -> RuleError:
        problem, _, where = message.partition(" - at ")
        steps = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", where)]
        if unknown := re.search(r"unknown field `(.*)`", problem):
            return self.error((*steps, unknown[1]), f"unknown key `{unknown[1]}`")
        if missing := re.search(r"missing required field `(.*)`", problem):
            return self.error(tuple(steps), f"`{missing[1]}` is missing")
        keys = [step for step in steps if isinstance(step, str)]
        if not keys:
            return RuleError(f"{self.name}:1: not a rule file: {problem.splitlines()[0]}")
        return self.error(tuple(steps), f"`{keys[-1]}`: {problem}")
