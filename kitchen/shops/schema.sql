-- What shops sell, as imported. Shops themselves, and prices that were said aloud, are records.
CREATE TABLE IF NOT EXISTS products (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    shop TEXT NOT NULL,
    name TEXT NOT NULL,
    price TEXT NOT NULL,
    dated TEXT NOT NULL,
    was TEXT,
    promotion TEXT NOT NULL,
    details TEXT NOT NULL,
    imported_at REAL NOT NULL,
    -- What the name was found to mean, so that pricing a recipe reads no names.
    food TEXT NOT NULL,
    called TEXT NOT NULL,
    marks TEXT NOT NULL,
    words TEXT NOT NULL,
    strangeness REAL NOT NULL,
    grams REAL,
    millilitres REAL,
    count REAL,
    loose INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS products_by_food ON products (shop, food);
CREATE VIRTUAL TABLE IF NOT EXISTS product_words USING fts5 (words, category);

CREATE TABLE IF NOT EXISTS price_history (
    product TEXT NOT NULL REFERENCES products (id) ON DELETE CASCADE,
    dated TEXT NOT NULL,
    price TEXT NOT NULL,
    PRIMARY KEY (product, dated)
) WITHOUT ROWID;

-- The revision changes with each import, by whichever process.
CREATE TABLE IF NOT EXISTS catalogues (shop TEXT PRIMARY KEY, foods INTEGER NOT NULL, revision INTEGER NOT NULL);

-- Answers from Open Prices (ODbL), kept apart from shops' own data. No price means that it had none.
CREATE TABLE IF NOT EXISTS price_estimates (
    food TEXT NOT NULL,
    asked_in TEXT NOT NULL,
    asked_at REAL NOT NULL,
    price TEXT,
    currency TEXT,
    grams REAL,
    loose INTEGER,
    PRIMARY KEY (food, asked_in)
);
