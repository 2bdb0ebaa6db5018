from collections.abc import Sequence
from typing import Any

version: str

def run(
    arguments: Sequence[bytes], request: str, is_quick: bool, /
) -> tuple[int, dict[str, Any], list[bytes]]: ...
def run_in_terminal(arguments: Sequence[bytes], /) -> int: ...
