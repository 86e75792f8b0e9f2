"""Write YAML that `yaml_reader` reads back the same, and that is pleasant to edit."""

from typing import Any

import yaml

from opcert_core.yaml_reader import parse_scalar


class OneLine(dict[str, Any]):
    """A mapping to be written in braces."""


def dump_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> yaml.ScalarNode:
        """PyYAML quotes only what YAML 1.1 would misread."""
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if parse_scalar(text) == text else '"')

    def sequence(self, items: list[Any]) -> yaml.SequenceNode:
        long = any(isinstance(item, dict) or len(str(item)) > 30 for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=not long)

    def one_line(self, mapping: OneLine) -> yaml.MappingNode:
        return self.represent_mapping("tag:yaml.org,2002:map", mapping, flow_style=True)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.sequence)
_Dumper.add_representer(OneLine, _Dumper.one_line)
