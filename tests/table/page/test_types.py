"""The page's code is held to types that are generated from the OpenAPI document."""

import json
import subprocess
from pathlib import Path

import pytest

import civcore.table
from civcore.table.openapi import document
from civcore.table.routes import ROUTES

PAGE = Path(civcore.table.__file__).with_name("page")


def run(command, folder):
    done = subprocess.run(command.split(), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, (done.stdout + done.stderr)[:6000]


@pytest.mark.typescript
def test_the_page_passes_tsc(tmp_path):
    schemas = document(ROUTES, "")["components"]["schemas"]
    whole = {"title": "Api", "type": "object", "$defs": schemas}
    whole["properties"] = {name: {"$ref": f"#/$defs/{name}"} for name in schemas}
    (tmp_path / "api.json").write_text(json.dumps(whole).replace("components/schemas", "$defs"))
    run("json2ts api.json api.d.ts --no-additionalProperties --no-unknownAny", tmp_path)
    options = {
        **dict.fromkeys(["allowJs", "checkJs", "strict", "noEmit", "noUnusedLocals"], True),
        "target": "es2024",
        "module": "preserve",
        "paths": {"api": ["./api.d.ts"]},
    }
    config = {"compilerOptions": options, "files": [*map(str, PAGE.rglob("*.js"))]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    run("tsc --project .", tmp_path)


def test_every_text_is_used():
    code = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    code += PAGE.with_name("lobby.py").read_text("utf-8").replace("page:", "")
    keys = json.loads((PAGE / "texts.json").read_text("utf-8"))
    assert [key for key in keys if f'"{key}"' not in code and not key.startswith("bot-")] == []
