import subprocess
import sys

AT_ONCE = """
from concurrent.futures import ThreadPoolExecutor
from kitchen.foods.table import find_food
print(len(set(ThreadPoolExecutor(4).map(find_food, ["butter"] * 4))))
"""


def test_threads_that_load_the_table_at_once_share_its_foods():
    assert subprocess.run([sys.executable, "-c", AT_ONCE], capture_output=True, text=True, check=True).stdout == "1\n"
