"""How many of CLINC150's conversion questions reach the `convert` tool, and how many get a figure."""

import csv
import os
import sys
import tempfile

from benchmarks.data import held_out, test_data
from main import Sous


def main() -> None:
    with (test_data() / "utterances/clinc150_kitchen.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        questions = [row["text"] for row in rows if row["label"] == "measurement_conversion"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(SOUS_HOME=home, SOUS_OFFLINE="1")
        sous = Sous()
        kitchen = sous.kitchen()
        for name, is_held_out in (("tuning", False), ("held out", True)):
            half = [question for question in questions if held_out(question) == is_held_out]
            routed = answered = 0
            for question in half:
                turn = sous.conversation(kitchen).respond(question)
                reply = " ".join(turn.sentences())
                is_routed = [call["name"] for call in turn.record()["tools"]] == ["convert"]
                routed += is_routed
                answered += is_routed and " is " in reply
                if f"--show-{name.split()[0]}" in sys.argv:
                    print(f"  {question} | {reply}")
            print(f"{name}: {len(half)} questions, {routed} reach convert, {answered} get a figure")


if __name__ == "__main__":
    main()
