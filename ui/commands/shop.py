"""`sous shop`: import, list, show, change and remove shops."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kitchen.errors import KitchenError
from kitchen.speech.phrases import counted, listed
from ui.parts import Parts

if TYPE_CHECKING:
    from kitchen.shops.model import Kind, Product, Shop
    from kitchen.shops.shops import Shops

app = typer.Typer()
shop_app = typer.Typer(help="Grocers and restaurants, and their prices.", no_args_is_help=True, rich_markup_mode=None)
app.add_typer(shop_app, name="shop")

Name = Annotated[str, typer.Argument(metavar="SHOP")]
IsRestaurant = Annotated[bool | None, typer.Option("--restaurant/--grocer", help="Otherwise told from the files.")]
Email = Annotated[str | None, typer.Option(help="Where an order may be emailed.")]
Phone = Annotated[str | None, typer.Option(help="Where an order may be texted.")]
OrderUrl = Annotated[str | None, typer.Option(help="The address that takes orders as JSON.")]


@shop_app.command("import")
def import_prices(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="CSV, TSV or xlsx files, or a folder.")],
    name: Annotated[str, typer.Option(metavar="SHOP", help="The shop's name, as you will say it.")],
    currency: Annotated[str | None, typer.Option(metavar="CODE", help="Such as USD, EUR or RSD.")] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="ROLE=HEADING", help="What a column holds, as in price=Cost or name=2.")
    ] = None,
    decimal: Annotated[Literal["point", "comma"] | None, typer.Option(help="The decimal mark of prices.")] = None,
    day_first: Annotated[bool | None, typer.Option("--day-first/--month-first", help="How dates are written.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Drop the products that these files lack.")] = False,
    restaurant: IsRestaurant = None,
    email: Email = None,
    phone: Phone = None,
    order_url: OrderUrl = None,
) -> None:
    """Read a grocer's price list or a restaurant's menu."""
    from kitchen.shops.importing import Options

    if wrong := [each for each in column or () if "=" not in each]:
        raise KitchenError(f'Give --column a role and a heading, as in --column price="{wrong[0]}".')
    columns = {role.strip().lower(): heading for role, _, heading in (each.partition("=") for each in column or ())}
    mark = {"point": ".", "comma": ",", None: ""}[decimal]
    shops = _shops(context)
    home = shops.home_currency()
    options = Options(_kind(restaurant), currency, email, phone, order_url, columns, mark, day_first, replace, home)
    read, changes = shops.import_files([file.expanduser() for file in files], name, options)
    words = ("new", "with a new price", "unchanged", "older than the price I have", "dropped")
    counts = listed(f"{count:,} {word}" for count, word in zip(changes, words, strict=True) if count)
    products = counted(len(read.prices), "product")
    print(f"Imported {products} for {read.shop.name}, a {read.shop.kind}, in {read.shop.currency}: {counts}.")
    for note in read.notes:
        print(note)


@shop_app.command("list")
def list_shops(context: typer.Context) -> None:
    """List the shops, the usual one first."""
    shops = _shops(context)
    for shop in shops.all():
        details = shop.kind, shop.currency, counted(shops.count(shop), "product"), shop.email, shop.phone
        print(f"{shop.name}: {', '.join(filter(None, (*details, shop.order_url and 'takes orders')))}")
    if not shops.all():
        print("There are no shops yet. Add one with: sous shop import FILE --name SHOP")


@shop_app.command("show")
def show_products(context: typer.Context, name: Name, query: Annotated[str, typer.Argument()] = "") -> None:
    """List a shop's products with their prices and dates, or search them."""
    shops = _shops(context)
    shop = _named(shops, name)
    for product in shops.search(query, shop, limit=20) if query else shops.products(shop):
        print(_line(product))


@shop_app.command("set")
def change_shop(
    context: typer.Context,
    name: Name,
    restaurant: IsRestaurant = None,
    email: Email = None,
    phone: Phone = None,
    order_url: OrderUrl = None,
    usual: Annotated[bool, typer.Option("--usual", help="Price recipes here first.")] = False,
) -> None:
    """Change how a shop is reached. An empty value takes one away."""
    from kitchen.shops.importing import Options, with_contacts

    shops = _shops(context)
    shop = with_contacts(_named(shops, name), Options(_kind(restaurant), None, email, phone, order_url))
    shops.save(shop)
    if usual:
        shops.make_usual(shop)
    print(f"Saved {shop.name}.")


@shop_app.command("remove")
def remove_shop(context: typer.Context, name: Name) -> None:
    """Remove a shop and all its prices."""
    shops = _shops(context)
    shop = _named(shops, name)
    shops.remove(shop)
    print(f"Removed {shop.name} and its prices.")


def _shops(context: typer.Context) -> Shops:
    parts: Parts = context.obj
    return parts.kitchen().shops


def _kind(is_restaurant: bool | None) -> Kind | None:
    return None if is_restaurant is None else "restaurant" if is_restaurant else "grocer"


def _named(shops: Shops, name: str) -> Shop:
    if shop := shops.get(name):
        return shop
    names = [each.name for each in shops.all()]
    raise KitchenError(f"There is no shop called {name}." + (f" There is {listed(names)}." if names else ""))


def _line(product: Product) -> str:
    offer = ", ".join(filter(None, (product.promotion, f"was {product.was}" if product.was else "")))
    return "\t".join(
        (f"{product.brand} {product.label}".strip(), str(product.price), str(product.dated), offer)
    ).strip()
