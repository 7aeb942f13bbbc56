-- What the buyer has made of a scenario's quote. Revision 0 of the quote is the current one, and 1 the one before.
-- `line` counts the lines of revision 0, from 0.

CREATE TABLE offer (
    scenario_id INTEGER PRIMARY KEY REFERENCES scenario,
    missing_adapter_id TEXT REFERENCES part,
    missing_adapters INTEGER NOT NULL
);

CREATE TABLE offer_match (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    line INTEGER NOT NULL,
    kind TEXT NOT NULL,
    basis TEXT NOT NULL,
    confidence REAL NOT NULL,
    part_id TEXT REFERENCES part,
    accelerators INTEGER NOT NULL,
    months INTEGER,
    for_nodes INTEGER NOT NULL CHECK (for_nodes IN (0, 1)),
    PRIMARY KEY (scenario_id, line)
);

CREATE TABLE offer_delivery (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    line INTEGER NOT NULL,
    position INTEGER NOT NULL,
    part_id TEXT NOT NULL REFERENCES part,
    count INTEGER NOT NULL,
    network TEXT NOT NULL,
    role TEXT,
    PRIMARY KEY (scenario_id, line, position),
    FOREIGN KEY (scenario_id, line) REFERENCES offer_match
);

CREATE TABLE offer_correction (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    line_key TEXT NOT NULL,
    kind TEXT NOT NULL,
    part_id TEXT, -- in the catalog
    accelerators INTEGER,
    PRIMARY KEY (scenario_id, line_key)
);

CREATE TABLE offer_gap (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    quantity REAL NOT NULL,
    from_month INTEGER,
    PRIMARY KEY (scenario_id, position)
);

-- Each row is a cost line of the gap, or else the name of something in it that has no price.
CREATE TABLE offer_gap_item (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    gap INTEGER NOT NULL,
    position INTEGER NOT NULL,
    line_id INTEGER,
    unpriced TEXT,
    PRIMARY KEY (scenario_id, gap, position),
    FOREIGN KEY (scenario_id, gap) REFERENCES offer_gap,
    CHECK ((line_id IS NULL) <> (unpriced IS NULL))
);

CREATE TABLE offer_override (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    kind TEXT NOT NULL,
    price INTEGER NOT NULL, -- in minor units
    currency TEXT NOT NULL,
    PRIMARY KEY (scenario_id, kind)
);

CREATE TABLE offer_oddity (
    scenario_id INTEGER NOT NULL REFERENCES offer,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    line INTEGER NOT NULL,
    quantity REAL NOT NULL,
    PRIMARY KEY (scenario_id, position),
    FOREIGN KEY (scenario_id, line) REFERENCES offer_match
);
