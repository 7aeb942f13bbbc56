#include "model/plan/lineedits.h"
#include "model/store/tables.h"

namespace rr {

void writeMoney(Database& database, const Scenario& scenario) {
    for (const CostLine& line : scenario.lines) {
        database.run("INSERT INTO cost_line VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                     {cell(scenario.id), cell(line.id), line.description, cell(line.part), cell(line.quantity),
                      line.unitPrice.minorUnits, line.unitPrice.currency.code(), cell(line.recurrence),
                      line.period.first, cell(line.period.last), cell(line.origin), cell(line.purpose),
                      line.amount ? line.amount->minorUnits : QVariant(),
                      line.amount ? line.amount->currency.code() : QVariant(), line.source});
    }
}

void readMoney(ProjectFile& file) {
    file.each("cost_line",
              "scenario_id, id, description, part_id, quantity, unit_price, currency, recurrence, first_month, "
              "last_month, origin, purpose, source, amount, amount_currency",
              [&](RowReader& row) {
                  Scenario& scenario = row.in(file.project.scenarios);
                  CostLine line{row.newIdIn(scenario.lines),
                                row.text(),
                                row.optionalIdIn(file.project.parts),
                                row.optionalReal(0, largestQuantity),
                                row.money(),
                                row.choice<Recurrence>(),
                                row.period(),
                                row.choice<LineOrigin>(),
                                row.choice<Purpose>()};
                  line.source = row.text();
                  line.amount = row.orNull([&] { return row.money(); });
                  // What comes from a quote is kept as it was printed.
                  if (line.origin == LineOrigin::TypedIn) required(checkPeriod(line.period));
                  scenario.lines.insert(line.id, line);
              });
}

} // namespace rr
