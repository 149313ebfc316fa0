import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest


def meal(number, title, category, area, foods, method="Cook everything for 10 minutes. Serve."):
    slots = {f"strIngredient{slot}": None for slot in range(1, 21)}
    slots |= {f"strIngredient{slot}": food for slot, food in enumerate(foods, 1)}
    slots |= {f"strMeasure{slot}": "100g" for slot in range(1, len(foods) + 1)}
    fields = {"idMeal": str(number), "strMeal": title, "strCategory": category, "strArea": area}
    return fields | slots | {"strInstructions": method}


MEALS = [
    meal(60001, "Pork Ramen", "Pork", "Japanese", ["Pork", "Noodles", "Stock", "Spring Onions"]),
    meal(60002, "Sesame Ramen", "Vegetarian", "Japanese", ["Noodles", "Tahini", "Carrots", "Chicken Stock"]),
    meal(60003, "Garden Ramen", "Vegan", "Japanese", ["Rice Noodles", "Leek"], "Boil. Stir in an egg. Serve."),
    meal(60004, "Sukuma Wiki", "Side", "Kenya", ["Kale", "Onion", "Tomato"]),
    meal(60005, "Goat Pot", "Goat", "Kenya", ["Goat Meat", "Onion", "Tomato", "Okra"]),
]


class MealServer(ThreadingHTTPServer):
    """TheMealDB's pages, with its cap on lists and its three ways of saying "none"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.meals, self.asked, self.canned = MEALS, [], None
        self.areas = [{"strArea": "Japanese", "strCountry": "Japan"}, {"strArea": "Kenyan", "strCountry": "Kenya"}]
        self.running = threading.Event()
        self.running.set()

    def answer(self, page, key, value):
        value = value.lower().replace("_", " ")
        if page == "random.php":
            return [self.meals[len(self.asked) % len(self.meals)]]
        if page == "list.php":
            names = sorted({each["strCategory"] for each in self.meals})
            return self.areas if key == "a" else [{"strCategory": name} for name in names]
        if page == "lookup.php":
            return [each for each in self.meals if each["idMeal"] == value] or None if value.isdigit() else "Invalid ID"
        if page == "search.php":
            has = str.startswith if key == "f" else str.__contains__
            return [each for each in self.meals if has(each["strMeal"].lower(), value)][:25] or None
        field = {"c": "strCategory", "a": "strArea", "i": "strIngredient"}[key]
        found = [
            {"idMeal": each["idMeal"], "strMeal": each["strMeal"]}
            for each in self.meals
            if any(name.startswith(field) and (held or "").lower() == value for name, held in each.items())
        ]
        return found[:100] or "no data found"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        page, (key, value) = address.path.rpartition("/")[2], next(iter(parse_qsl(address.query)), ("", ""))
        self.server.asked.append(f"{page}?{key}={value}")
        if not self.server.running.is_set():
            self.server.running.wait()
            return
        status, body = self.server.canned or (200, json.dumps({"meals": self.server.answer(page, key, value)}))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def themealdb(monkeypatch):
    with MealServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SOUS_THEMEALDB_URL", f"http://127.0.0.1:{server.server_port}/api/")
        yield server
        server.running.set()
        server.shutdown()


@pytest.fixture
def online(themealdb, new_cook):
    return new_cook()
