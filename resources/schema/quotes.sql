-- A scenario's quote as it was read, with the file that it came from. Amounts are in minor units.

CREATE TABLE quote (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    revision INTEGER NOT NULL CHECK (revision IN (0, 1)), -- 0: the current one; 1: the one before
    file_name TEXT NOT NULL,
    source BLOB,
    vendor TEXT NOT NULL,
    number TEXT NOT NULL,
    date TEXT NOT NULL,   -- 2027-01-31, or empty
    expiry TEXT NOT NULL,
    lead_time_weeks REAL,
    delivery_terms TEXT NOT NULL,
    support_months INTEGER,
    term_months INTEGER,
    recurrence TEXT NOT NULL,
    net_total INTEGER NOT NULL,
    currency TEXT NOT NULL,
    stated_total INTEGER,
    PRIMARY KEY (scenario_id, revision)
);

CREATE TABLE quote_line (
    scenario_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    position INTEGER NOT NULL,
    source_row INTEGER NOT NULL,
    role TEXT NOT NULL,
    part_number TEXT NOT NULL,
    description TEXT NOT NULL,
    quantity REAL,
    amount INTEGER,
    currency TEXT,
    recurrence TEXT NOT NULL,
    parent_row INTEGER NOT NULL, -- 0: none
    purpose TEXT,
    unit TEXT NOT NULL,
    section TEXT NOT NULL,
    months INTEGER,
    PRIMARY KEY (scenario_id, revision, position),
    FOREIGN KEY (scenario_id, revision) REFERENCES quote,
    CHECK ((amount IS NULL) = (currency IS NULL))
);

CREATE TABLE quote_remark (
    scenario_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (scenario_id, revision, position),
    FOREIGN KEY (scenario_id, revision) REFERENCES quote
);

-- What the buyer said about how to read the file: 'currency' = 'EUR', 'row.12' = 'optional'.
CREATE TABLE quote_choice (
    scenario_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (scenario_id, revision, key),
    FOREIGN KEY (scenario_id, revision) REFERENCES quote
);
