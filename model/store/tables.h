#pragma once

#include "model/store/cells.h"
#include "model/store/reading.h"

namespace rr {

/// The most rows that a file may have in a table.
qint64 mostRowsOf(const QString& table);
/// One line of a repair's list, under what the window calls the table's contents.
Text lossIn(const QString& table, const Text& remedy, const Text& cause);

void writeSettings(Database& database, const char* statement, const QVariantList& owner, const Settings& settings);

// Each topic's tables, as resources/schema/ defines them, in the order in which they are read.

void writeParts(Database& database, const Parts& parts);
void readParts(ProjectFile& file);

void writeWorkloads(Database& database, const Project& project);
void readWorkloads(ProjectFile& file);

void writeScenario(Database& database, const Scenario& scenario);
void readScenarios(ProjectFile& file);

void writeRacks(Database& database, const Scenario& scenario);
void readRacks(ProjectFile& file);

void writeMoney(Database& database, const Scenario& scenario);
void readMoney(ProjectFile& file);

void writeRentals(Database& database, const Scenario& scenario);
void readRentals(ProjectFile& file);

void writeDemand(Database& database, const Demand& demand);
void readDemand(ProjectFile& file);

void writeAssignments(Database& database, const Scenario& scenario);
void readAssignments(ProjectFile& file);

void writeOffer(Database& database, const Scenario& scenario);
void readOffers(ProjectFile& file);

void writeReports(Database& database, const Project& project);
void readReports(ProjectFile& file);

} // namespace rr
