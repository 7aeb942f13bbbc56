-- Racks and what is in them.

CREATE TABLE rack (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    id INTEGER NOT NULL,
    part_id TEXT NOT NULL REFERENCES part,
    name TEXT NOT NULL,
    floor_row INTEGER NOT NULL,
    floor_column INTEGER NOT NULL,
    numbered_from_top INTEGER NOT NULL CHECK (numbered_from_top IN (0, 1)),
    redundancy TEXT NOT NULL,
    first_month INTEGER NOT NULL,
    last_month INTEGER,
    PRIMARY KEY (scenario_id, id),
    UNIQUE (scenario_id, floor_row, floor_column, first_month)
);

CREATE TABLE device (
    scenario_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    rack_id INTEGER NOT NULL,
    part_id TEXT NOT NULL REFERENCES part,
    name TEXT NOT NULL,
    bottom INTEGER, -- half units above the rack's floor; NULL, as are the next three, for a zero-U part
    face TEXT,
    depth TEXT,
    width TEXT,
    tray TEXT NOT NULL,
    pool_id INTEGER,
    network TEXT NOT NULL, -- with role, read only for a switch
    role TEXT NOT NULL,
    PRIMARY KEY (scenario_id, id),
    FOREIGN KEY (scenario_id, rack_id) REFERENCES rack,
    FOREIGN KEY (scenario_id, pool_id) REFERENCES pool,
    CHECK ((bottom IS NULL) + (face IS NULL) + (depth IS NULL) + (width IS NULL) IN (0, 4))
);
