"""cases/json, read as the manual says."""

import base64
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import jsonschema

ROOT = Path(__file__).parents[4]
COMPACT = json.loads((ROOT / "cases/json/cases.json").read_bytes())


def test_the_cases_fit_their_schema() -> None:
    schema = json.loads((ROOT / "cases/json/schema.json").read_bytes())
    jsonschema.validate(COMPACT, schema)


def test_the_manuals_function_expands_them_to_the_full_export() -> None:
    manual = (ROOT / "docs/other-languages.md").read_text("utf-8")
    (snippet,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names: dict[str, Any] = {}
    exec(snippet, names)  # noqa: S102 - our own manual
    command = Path(sys.executable).with_name("robots-conformance")
    full = json.loads(subprocess.check_output([command, "export"]))

    def inputs(case: Any) -> list[Any]:
        bodies = [response["body"] for response in case.get("fetch", [])]
        return bodies or [case["page"]["html"] if "page" in case else case["robots"]]

    for folded, case in zip(COMPACT["cases"], full["cases"], strict=True):
        expanded = [names["expand"](value) for value in inputs(folded)]
        assert expanded == [base64.b64decode(value) for value in inputs(case)]
        for check, expected in zip(folded["checks"], case["checks"], strict=True):
            if "url" in check:
                check = {**check, "url": names["expand"](check["url"]).decode()}
            assert check == expected
