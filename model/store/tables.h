#pragma once

#include "model/store/rows.h"

namespace rr {

// Each topic's tables, as its file in resources/schema/ defines them. A reader fills the scenarios that are there.

void writeRacks(Database& database, const Scenario& scenario);
void readRacks(ProjectFile& file);

void writeMoney(Database& database, const Scenario& scenario);
void readMoney(ProjectFile& file);

void writeOffer(Database& database, const Scenario& scenario);
void readOffers(ProjectFile& file);

void writeDemand(Database& database, const Demand& demand);
void readDemand(ProjectFile& file);

void writeReports(Database& database, const Project& project);
void readReports(ProjectFile& file);

struct Quote;
/// A scenario may keep several revisions of its quote, numbered from 0.
void writeQuote(Database& database, ScenarioId scenario, int revision, const Quote& quote);
QMap<std::pair<ScenarioId, int>, Quote> readQuotes(ProjectFile& file);

} // namespace rr
