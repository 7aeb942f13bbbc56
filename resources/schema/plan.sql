-- The tables of a Rackreckon project. docs/file-format.md explains them.

CREATE TABLE project (
    name TEXT NOT NULL,
    currency TEXT NOT NULL,  -- ISO 4217
    last_id INTEGER NOT NULL -- no id in the file is larger
);

CREATE TABLE part (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    vendor TEXT NOT NULL,
    announced INTEGER NOT NULL,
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
    estimate INTEGER NOT NULL,
    PRIMARY KEY (part_id, key)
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
    estimate INTEGER NOT NULL,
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
    scenario_id INTEGER REFERENCES scenario, -- NULL: the whole project
    key TEXT NOT NULL,
    value NOT NULL,
    UNIQUE (scenario_id, key)
);

CREATE TABLE fabric_policy (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    network TEXT NOT NULL,
    rail_optimised INTEGER NOT NULL,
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
    pool_id INTEGER, -- A pool or a rental of the scenario. NULL: the largest pool
    share REAL,      -- NULL: an equal part of the rest
    PRIMARY KEY (scenario_id, workload_id)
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
