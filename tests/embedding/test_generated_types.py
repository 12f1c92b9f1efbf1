"""Types generated from the JSON Schema, against a real game's traffic."""

import importlib.util
import json
import subprocess
import sys

import pytest
from datamodel_code_generator import DataModelType, InputFileType, generate
from pydantic import ValidationError

from civcore.schema import json_schema
from tests.embedding.traffic import from_a_later_release, traffic
from tests.rulesets import every_ruleset

WRONG = [
    {"action": {"type": "fly"}},
    {"event": {"type": "round-began", "round": "one"}},
    {"panel": {"id": "market"}},
    {"options": {"max_runds": 3}},
]


def python_types(rules, folder, monkeypatch):
    path = folder / "generated.py"
    generate(
        json.dumps(json_schema(rules)),
        input_file_type=InputFileType.JsonSchema,
        output_model_type=DataModelType.PydanticV2BaseModel,
        output=path,
        class_name="Traffic",
        formatters=[],
    )
    spec = importlib.util.spec_from_file_location("generated", path)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "generated", module)
    spec.loader.exec_module(module)
    return module


@every_ruleset
def test_python_types_decode_real_traffic_and_lose_nothing(name, tmp_path, monkeypatch):
    rules, messages = traffic(name)
    decode = python_types(rules, tmp_path, monkeypatch).Traffic.model_validate_json
    kinds = {key for message in messages for key in message}
    assert kinds == {"options", "view", "action", "event", "choice", "panel"}
    for message in messages:
        for sent in (message, from_a_later_release(message)):
            decoded = decode(json.dumps(sent))
            assert decoded.model_dump(mode="json", by_alias=True, exclude_unset=True) == message
    for message in WRONG:
        with pytest.raises(ValidationError):
            decode(json.dumps(message))


@pytest.mark.typescript
@every_ruleset
def test_typescript_types_fit_real_traffic(name, tmp_path):
    rules, messages = traffic(name)
    (tmp_path / "schema.json").write_text(json.dumps(json_schema(rules) | {"title": "Traffic"}))
    lines = [
        'import type { Traffic, Event } from "./types";',
        "declare function send(message: Traffic): void;",
        *(f"send({json.dumps(message)});" for message in messages),
        *(f"// @ts-expect-error\nsend({json.dumps(message)});" for message in WRONG),
        'const round = (event: Event): number => (event.type === "round-began" ? event.round : 0);',
    ]
    (tmp_path / "client.ts").write_text("\n".join(lines))
    for command in ("json2ts schema.json types.ts", "tsc --strict --noEmit client.ts"):
        done = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, (done.stdout + done.stderr)[:3000]
