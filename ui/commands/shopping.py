"""`sous list`: the shopping list as text, CSV or a QR code."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from kitchen.errors import KitchenError
from kitchen.files import write_new

app = typer.Typer()
SUFFIXES = (".txt", ".csv", ".png", ".svg")
PIXELS_A_MODULE = 8


@app.command("list")
def shopping_list(
    context: typer.Context,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print it as CSV, ticked things too.")] = False,
    as_qr: Annotated[bool, typer.Option("--qr", help="Draw a QR code that holds the list itself.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new .txt or .csv, or a .png or .svg code.")
    ] = None,
) -> None:
    """Show the shopping list, or export it."""
    from kitchen.shopping import sharing
    from kitchen.shopping.shopping_list import ShoppingList
    from ui.turn_output import printable

    suffix = out.suffix.lower() if out else ".csv" if as_csv else ".svg" if as_qr else ".txt"
    if suffix not in SUFFIXES or (as_csv and suffix != ".csv") or (as_qr and suffix not in SUFFIXES[2:]):
        raise KitchenError("Choose one form: text (.txt), --csv (.csv) or --qr (.png or .svg).")
    shopping = ShoppingList(context.obj.store)
    text = sharing.as_csv(shopping) if suffix == ".csv" else sharing.as_text(shopping)
    if not text:
        print("There is nothing to buy.", file=sys.stderr)
    elif out:
        _write(out, _content(text, suffix))
    else:
        print(sharing.qr_text(text) if as_qr else "\n".join(map(printable, text.splitlines())))


def _content(text: str, suffix: str) -> bytes:
    from kitchen.shopping.sharing import qr_code

    if suffix in SUFFIXES[:2]:
        return text.encode("utf-8-sig") if suffix == ".csv" else f"{text}\n".encode()  # Excel needs the mark
    picture = io.BytesIO()
    qr_code(text).save(picture, kind=suffix[1:], scale=PIXELS_A_MODULE, light="#fff")
    return picture.getvalue()


def _write(path: Path, content: bytes) -> None:
    try:
        write_new(path, content)
    except FileExistsError:
        raise KitchenError(f"{path} is already there, and I've left it as it is.") from None
    except OSError as error:
        raise KitchenError(f"I can't write {path} ({error.strerror}).") from error
