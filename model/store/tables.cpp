#include "model/store/tables.h"

namespace rr {

namespace {

struct TableRule {
    qint64 mostRows = 0;
    Text topic{};
};

TableRule ruleOfTable(const QString& table) {
    static const QMap<QString, TableRule> rules = [] {
        QMap<QString, TableRule> all;
        const auto add = [&](const Text& topic, qint64 mostRows, const QStringList& tables) {
            for (const QString& each : tables) all.insert(each, {mostRows, topic});
        };
        add(Text::tr("Project"), 1, {"project", "letterhead"});
        add(Text::tr("Parts"), 20000, {"part"});
        add(Text::tr("Parts"), 500000, {"part_field", "part_port_group", "part_alias"});
        add(Text::tr("Workloads"), 500, {"workload"});
        add(Text::tr("Workloads"), 50000, {"workload_setting", "assignment", "pinned_layout"});
        add(Text::tr("Scenarios"), 500, {"scenario"});
        add(Text::tr("Assumptions"), 50000, {"assumption", "scenario_assumption"});
        add(Text::tr("Fabric"), 50000, {"fabric_policy"});
        add(Text::tr("Pools"), 5000, {"pool"});
        add(Text::tr("Waivers"), 1000000, {"waiver"});
        add(Text::tr("Racks"), 1000000, {"rack"});
        add(Text::tr("Devices"), 5000000, {"device"});
        add(Text::tr("Costs"), 1000000, {"cost_line"});
        add(Text::tr("Rentals"), 5000, {"rental"});
        add(Text::tr("Demand"), hoursInWeek, {"demand"});
        add(Text::tr("Demand"), 1, {"telemetry"});
        add(Text::tr("Quotes"), 1000, {"quote", "offer"});
        add(Text::tr("Quotes"), 50000, {"offer_gap", "offer_override"});
        add(Text::tr("Quotes"), 2000000,
            {"quote_line", "quote_remark", "quote_choice", "offer_match", "offer_delivery", "offer_correction",
             "offer_gap_item", "offer_oddity"});
        add(Text::tr("Frozen decisions"), 1000, {"frozen_decision"});
        return all;
    }();
    return rules.value(table, {0, Text::plain(table)});
}

} // namespace

qint64 mostRowsOf(const QString& table) {
    return ruleOfTable(table).mostRows;
}

Text lossIn(const QString& table, const Text& remedy, const Text& cause) {
    return Text::tr("%1: %2")
        .arg(ruleOfTable(table).topic)
        .arg(cause.isEmpty() ? remedy : Text::joined({remedy, cause}, " "));
}

void writeSettings(Database& database, const char* statement, const QVariantList& owner, const Settings& settings) {
    for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry)
        database.run(statement, owner + QVariantList{entry.key(), cell(*entry)});
}

} // namespace rr
