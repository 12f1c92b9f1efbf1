"""Print pip constraints that hold each dependency, and each of an extra, to its floor."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
for requirement in sum(extras, project["dependencies"]):
    name, floor = requirement.split(">=")
    print(f"{name}=={floor}")
