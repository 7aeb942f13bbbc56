-- Rented capacity, and the demand that it helps to meet.

CREATE TABLE rental (
    scenario_id INTEGER NOT NULL REFERENCES scenario,
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    part_id TEXT NOT NULL REFERENCES part,
    count INTEGER NOT NULL CHECK (count > 0),
    monthly_price INTEGER NOT NULL, -- for one, in minor units
    currency TEXT NOT NULL,
    first_month INTEGER NOT NULL,
    last_month INTEGER,
    origin TEXT NOT NULL,
    source TEXT NOT NULL,
    pricing TEXT NOT NULL,
    hourly_rate REAL, -- for one accelerator, in major units; it outranks monthly_price
    autoscaled INTEGER NOT NULL CHECK (autoscaled IN (0, 1)),
    PRIMARY KEY (scenario_id, id)
);

-- No rows, or one for each hour of the week from Monday at midnight.
CREATE TABLE demand (
    hour INTEGER PRIMARY KEY CHECK (hour BETWEEN 0 AND 167),
    busy_accelerators REAL NOT NULL
);

-- At most one row: what was read of a running cluster.
CREATE TABLE telemetry (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    files TEXT NOT NULL,
    model TEXT NOT NULL,
    accelerators INTEGER,
    hours_seen INTEGER NOT NULL, -- of the week's 168
    utilization REAL,
    average_watts REAL, -- of one accelerator
    peak_watts REAL
);
