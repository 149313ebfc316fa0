import subprocess
import sys

from kitchen.cookbook.cookbook import Cookbook
from main import Sous
from ui.setup import sources
from ui.setup.settings import Settings

SHOW = """
import sys, main
sys.argv[1:] = "show", "pankakes"
try:
    main.main()
finally:
    print({"typer", "pydantic", "numpy"} & sys.modules.keys())
"""


def test_show_loads_none_of_the_slow_libraries():
    Cookbook(Sous().store)
    shown = subprocess.run([sys.executable, "-c", SHOW], capture_output=True, text=True, check=True).stdout
    assert shown.startswith("Pancakes\n")
    assert shown.endswith("\nset()\n")


def test_every_setting_is_known_by_name_without_pydantic():
    assert Settings.model_fields.keys() == sources.NAMES
