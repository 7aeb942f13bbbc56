-- Cost lines.

CREATE TABLE cost_line (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    id INTEGER NOT NULL,
    description TEXT NOT NULL,
    part_id TEXT REFERENCES part,
    quantity REAL,               -- NULL: as many as the plan needs
    unit_price INTEGER NOT NULL, -- in minor units, such as cents
    currency TEXT NOT NULL,
    recurrence TEXT NOT NULL,
    first_month INTEGER NOT NULL,
    last_month INTEGER,
    origin TEXT NOT NULL,
    purpose TEXT NOT NULL,
    amount INTEGER,              -- the whole line, in minor units; NULL: quantity x unit price
    amount_currency TEXT,
    source TEXT NOT NULL,
    PRIMARY KEY (scenario_id, id),
    CHECK ((amount IS NULL) = (amount_currency IS NULL))
);
