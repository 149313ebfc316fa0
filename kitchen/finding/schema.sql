-- What has been worked out from each recipe for searching. All of it can be made again.
CREATE TABLE IF NOT EXISTS recipe_facts (
    number INTEGER PRIMARY KEY REFERENCES recipes (number) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,  -- of the recipe as it was then
    version TEXT NOT NULL,  -- of the food tables and the code
    minutes INTEGER NOT NULL,
    terms BLOB NOT NULL,
    needs BLOB NOT NULL,
    meaning BLOB NOT NULL,
    facts TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS recipe_facts_by_age ON recipe_facts (number, fingerprint, version);

-- Takes a new value with every change to the facts, and goes back if that change is rolled back.
CREATE TABLE IF NOT EXISTS recipe_facts_revision (only INTEGER PRIMARY KEY CHECK (only = 1), revision INTEGER NOT NULL);

-- TheMealDB's replies, by address.
CREATE TABLE IF NOT EXISTS themealdb_replies (address TEXT PRIMARY KEY, at REAL NOT NULL, meals TEXT NOT NULL);
