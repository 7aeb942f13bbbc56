-- The tables of a Rackreckon project. docs/file-format.md explains them.

CREATE TABLE project (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    currency TEXT NOT NULL,   -- ISO 4217
    last_id INTEGER NOT NULL, -- no id in the file is larger
    saved_by TEXT NOT NULL    -- the program's version
);

CREATE TABLE part (
    id TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    vendor TEXT NOT NULL,
    announced INTEGER NOT NULL CHECK (announced IN (0, 1)),
    notes TEXT NOT NULL
);

CREATE TABLE part_field (
    part_id TEXT NOT NULL REFERENCES part,
    key TEXT NOT NULL,
    value NOT NULL, -- a number in the key's unit, or text
    low REAL,
    high REAL,
    source TEXT NOT NULL,
    date TEXT NOT NULL,
    estimate INTEGER NOT NULL CHECK (estimate IN (0, 1)),
    PRIMARY KEY (part_id, key),
    CHECK ((low IS NULL) = (high IS NULL))
);

CREATE TABLE part_port_group (
    part_id TEXT NOT NULL REFERENCES part,
    ordinal INTEGER NOT NULL,
    network TEXT, -- NULL on a switch, cable or optic
    count INTEGER NOT NULL,
    bits_per_second REAL NOT NULL,
    protocol TEXT NOT NULL,
    ports_per_cage INTEGER NOT NULL,
    breakout INTEGER NOT NULL,
    source TEXT NOT NULL,
    date TEXT NOT NULL,
    estimate INTEGER NOT NULL CHECK (estimate IN (0, 1)),
    PRIMARY KEY (part_id, ordinal)
);

CREATE TABLE part_alias (
    part_id TEXT NOT NULL REFERENCES part,
    ordinal INTEGER NOT NULL,
    alias TEXT NOT NULL,
    PRIMARY KEY (part_id, ordinal)
);

CREATE TABLE workload (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    model_name TEXT NOT NULL,
    model_config BLOB NOT NULL -- the model's config.json, as it was given
);

CREATE TABLE workload_setting (
    workload_id INTEGER NOT NULL REFERENCES workload,
    key TEXT NOT NULL,
    value NOT NULL,
    PRIMARY KEY (workload_id, key)
);

CREATE TABLE scenario (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

CREATE TABLE assumption (
    key TEXT NOT NULL PRIMARY KEY,
    value NOT NULL
);

-- Outranks the project's.
CREATE TABLE scenario_assumption (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    key TEXT NOT NULL,
    value NOT NULL,
    PRIMARY KEY (scenario_id, key)
);

CREATE TABLE fabric_policy (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    network TEXT NOT NULL,
    rail_optimised INTEGER NOT NULL CHECK (rail_optimised IN (0, 1)),
    oversubscription REAL NOT NULL,
    planes INTEGER NOT NULL,
    protocol TEXT NOT NULL,
    PRIMARY KEY (scenario_id, network)
);

CREATE TABLE pool (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    part_id TEXT NOT NULL REFERENCES part,
    PRIMARY KEY (scenario_id, id)
);

CREATE TABLE assignment (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    workload_id INTEGER NOT NULL REFERENCES workload,
    pool_id INTEGER, -- with neither a pool nor a rental: the largest pool
    rental_id INTEGER,
    share REAL,      -- NULL: an equal part of the rest
    PRIMARY KEY (scenario_id, workload_id),
    FOREIGN KEY (scenario_id, pool_id) REFERENCES pool,
    FOREIGN KEY (scenario_id, rental_id) REFERENCES rental,
    CHECK (pool_id IS NULL OR rental_id IS NULL)
);

CREATE TABLE pinned_layout (
    scenario_id INTEGER NOT NULL,
    workload_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value NOT NULL,
    PRIMARY KEY (scenario_id, workload_id, key),
    FOREIGN KEY (scenario_id, workload_id) REFERENCES assignment
);

CREATE TABLE waiver (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    code TEXT NOT NULL,
    subject TEXT NOT NULL,
    reason TEXT NOT NULL,
    PRIMARY KEY (scenario_id, code, subject)
);
