-- What the author of a report typed, and decisions as they stood on one day.

CREATE TABLE letterhead (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    title TEXT NOT NULL,
    author TEXT NOT NULL,
    notes TEXT NOT NULL,
    logo BLOB NOT NULL -- a PNG file, or empty
);

CREATE TABLE frozen_decision (
    ordinal INTEGER PRIMARY KEY, -- oldest first
    name TEXT NOT NULL,
    date TEXT NOT NULL,          -- ISO 8601
    report BLOB NOT NULL,        -- JSON; see docs/file-format.md
    project BLOB NOT NULL        -- a project file with no frozen decisions of its own
);
