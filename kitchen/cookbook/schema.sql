-- Each recipe as it stands now, as JSON. `number` ties it to indexes, and is never used twice.
CREATE TABLE IF NOT EXISTS recipes (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    recipe TEXT NOT NULL,
    before_edits TEXT  -- the recipe as it was imported, once the user has edited it
);
CREATE INDEX IF NOT EXISTS recipes_by_title ON recipes (title COLLATE NOCASE, id);
CREATE INDEX IF NOT EXISTS recipes_by_fingerprint ON recipes (fingerprint);

-- Where each recipe came from, its text there, and the fingerprint of the recipe that was read from that text.
CREATE TABLE IF NOT EXISTS recipe_sources (
    id TEXT PRIMARY KEY REFERENCES recipes (id) ON DELETE CASCADE,
    origin TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS recipe_sources_by_origin ON recipe_sources (origin);
CREATE INDEX IF NOT EXISTS recipe_sources_by_fingerprint ON recipe_sources (fingerprint);

-- The rowid is `recipes.number`.
CREATE VIRTUAL TABLE IF NOT EXISTS recipe_words USING fts5 (
    title, labels, ingredients, description, tokenize = 'porter unicode61 remove_diacritics 2'
);

-- Recipes from outside that have been suggested, and join the cookbook only if they are cooked.
CREATE TABLE IF NOT EXISTS recipes_on_approval (
    id TEXT NOT NULL UNIQUE, recipe TEXT NOT NULL, text TEXT NOT NULL, origin TEXT NOT NULL
);

-- Starter recipes that have been put in once, so that a removed one stays removed.
CREATE TABLE IF NOT EXISTS starters_given (name TEXT PRIMARY KEY);

-- Takes a new value with every change to the recipes, so that any process can tell when its caches are stale.
CREATE TABLE IF NOT EXISTS cookbook_revision (revision INTEGER NOT NULL);
INSERT INTO cookbook_revision SELECT 0 WHERE NOT EXISTS (SELECT * FROM cookbook_revision);
