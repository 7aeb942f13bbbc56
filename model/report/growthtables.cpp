#include "model/report/growthtables.h"

#include "model/core/language.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

Amount monthAmount(std::optional<int> month) {
    return month ? Amount{static_cast<double>(*month), Measure::Count} : Amount();
}

Cell dateCell(const QDate& date) {
    return date.isValid() ? Cell(date.toString(Qt::ISODate)) : Cell();
}

Text orderMonthInWords(int month) {
    return month >= 1 ? Text::tr("month %1").arg(month) : Text::tr("%n month(s) before go-live", nullptr, 1 - month);
}

Text orderDeadline(const Milestone& milestone) {
    if (!milestone.orderMonth) return {};
    const Text month = orderMonthInWords(*milestone.orderMonth);
    return milestone.orderDate.isValid()
               ? Text::tr("%1 (%2)").arg(shortDayInWords(milestone.orderDate, true)).arg(month)
               : month;
}

/// The bill's lines of one month: those of resale, or all others.
Figure billedIn(const Cost& cost, int month, bool resale) {
    std::vector<Figure> terms;
    for (const BillLine& line : cost.bill) {
        if (line.month == month && (line.category == Category::Resale) == resale) terms.push_back(line.amount);
    }
    return total(terms, {}, cost.cash->amount.unit);
}

} // namespace

Table phasesTable(const Results& results) {
    Table table{"phases",
                Text::tr("Phases"),
                {{"first_month", Text::tr("From month")},
                 {"last_month", Text::tr("To")},
                 {"accelerators", Text::tr("Accelerators")},
                 {"racks", Text::tr("Racks")},
                 {"it_peak", Text::tr("Peak")},
                 {"to_liquid", Text::tr("To water")},
                 {"bought", Text::tr("Bought")},
                 {"resold", Text::tr("Resold")},
                 {"currency"},
                 {"errors", Text::tr("Errors")}}};
    for (const Period& period : phasesOf(results.scenario(), results.assumptions())) {
        const Results& phase = results.inMonth(period.first);
        const auto billed = [&](bool resale) {
            return period.first > results.cost.horizon
                       ? Cell()
                       : Cell(billedIn(results.cost, period.first > 1 ? period.first : 0, resale));
        };
        table.rows.append({monthAmount(period.first), monthAmount(period.last), phase.accelerators,
                           phase.figure("racks"), phase.facility.power.peak, phase.facility.power.toLiquid,
                           billed(false), billed(true), results.project.currency.code(),
                           monthAmount(phase.open(Severity::Error))});
    }
    return table;
}

Table timelineTable(const Timeline& timeline) {
    Table table{"timeline",
                timeline.unit,
                {{"month", Text::tr("Month")},
                 {"date", timeline.goLive.isValid() ? Text::tr("From", "a date") : Text()},
                 {"demand", Text::tr("Demand")},
                 {"capacity", Text::tr("Capacity")},
                 {"load", Text::tr("Load")}}};
    for (int index = 0; index < timeline.demand.size(); ++index) {
        const Figure& demand = timeline.demand[index];
        const Figure& capacity = timeline.capacity[index];
        table.rows.append({monthAmount(index + 1), dateCell(timeline.goLive.addMonths(index)), demand, capacity,
                           (demand / capacity).named({}, Measure::Share)});
    }
    return table;
}

Table milestonesTable(const Timeline& timeline) {
    Table table{"milestones",
                Text::tr("What runs out"),
                {{"what", Text::tr("What")},
                 {"state"},
                 {"month"},
                 {"date"},
                 {"order_month"},
                 {"order_date"},
                 {"when", Text::tr("When")},
                 {"order_by", Text::tr("Order by")},
                 {"detail", Text::tr("Why")}}};
    for (const Milestone& each : timeline.milestones) {
        const Text month = Text::tr("Month %1").arg(each.month.value_or(0));
        const Text when = each.date.isValid() ? Text::tr("%1 (%2)").arg(month).arg(shortDayInWords(each.date, true))
                          : each.month        ? month
                          : each.state == Milestone::State::Lasts
                              ? Text::tr("Lasts %n month(s)", nullptr, static_cast<int>(timeline.demand.size()))
                              : nameOf(each.state).label;
        table.rows.append({each.what, nameOf(each.state), monthAmount(each.month), dateCell(each.date),
                           monthAmount(each.orderMonth), dateCell(each.orderDate), when, orderDeadline(each),
                           each.detail});
    }
    return table;
}

Text orderAdvice(const Milestone& milestone) {
    return milestone.orderMonth ? Text::tr("Order by %1").arg(orderDeadline(milestone)) : Text();
}

Answer timelineAnswer(const Timeline& timeline) {
    const Milestone& capacity = timeline.ofCapacity();
    const qsizetype shown = capacity.month.value_or(timeline.demand.size()) - 1;
    Answer answer{.title = Text::joined({Text::plain(timeline.workload), timeline.unit}, " · "),
                  .derivations = {timeline.demand[shown], timeline.capacity[shown], timeline.leadTime}};
    if (capacity.state == Milestone::State::Unknown) {
        answer.headline = Text::tr("The capacity is unknown");
        answer.detail = capacity.detail;
    } else if (capacity.month) {
        answer.status = Answer::Status::Warning;
        answer.headline = (timeline.capacity[shown]->marks.estimated ? Text::tr("Capacity runs out in about month %1")
                                                                     : Text::tr("Capacity runs out in month %1"))
                              .arg(*capacity.month);
        answer.detail = (timeline.leadTime->source.kind == Source::Kind::Quote
                             ? Text::tr("%1, with the quoted lead time of %2 weeks")
                         : timeline.leadTime->marks.estimated ? Text::tr("%1, with an assumed lead time of %2 weeks")
                                                              : Text::tr("%1, with a lead time of %2 weeks"))
                            .arg(orderAdvice(capacity))
                            .arg(timeline.leadTime->amount);
    } else {
        const auto withUnit = [&](const Figure& figure) {
            const bool isBare = figure->amount.unit.symbol().isEmpty();
            return Text::joined({Text::tr("%1").arg(figure->amount),
                                 isBare ? Text::plain(inMidSentence(timeline.unit.toString())) : Text()},
                                " ");
        };
        answer.status = Answer::Status::Good;
        answer.headline = Text::tr("Capacity lasts all %n month(s)", nullptr, static_cast<int>(timeline.demand.size()));
        answer.detail = timeline.demand.first().number() == timeline.demand.last().number()
                            ? Text::tr("Demand does not grow. Set its growth to see what runs out.")
                            : Text::tr("Demand ends at %1, against a capacity of %2")
                                  .arg(withUnit(timeline.demand.last()))
                                  .arg(withUnit(timeline.capacity.last()));
    }
    return answer;
}

Report timelineReport(const Results& results, const Timeline& timeline) {
    const auto stated = [](const QString& key, const Text& label, const Amount& amount, bool estimated) {
        return Figure::leaf(label, amount, {Source::Kind::Plan}, estimated && amount.isKnown()).keyed(key);
    };
    Report report{results.project.name, results.scenario().name};
    report.figures = {timeline.demand.first().keyed("growth.demand"),
                      timeline.capacity.first().keyed("growth.capacity"), timeline.leadTime};
    const bool predicted = timeline.capacity.first()->marks.estimated || timeline.demand.first()->marks.estimated;
    for (const Milestone& each : timeline.milestones) {
        if (each.state == Milestone::State::Planned) continue;
        report.figures.append(stated("growth." + each.what.id + "_month",
                                     Text::tr("Month that runs out: %1").arg(each.what.label), monthAmount(each.month),
                                     predicted));
    }
    const Milestone& capacity = timeline.ofCapacity();
    const bool guessed = predicted || timeline.leadTime->marks.estimated;
    report.figures +=
        {stated("growth.order_month", Text::tr("Order in month"), monthAmount(capacity.orderMonth), guessed),
         stated("growth.order_date", Text::tr("Order by"), dateCell(capacity.orderDate).amount, guessed)};
    report.findings = results.findings;
    report.tables = {milestonesTable(timeline), phasesTable(results), timelineTable(timeline)};
    if (results.project.scenarios.size() > 1) report.scenario = results.scenario().name;
    return report;
}

} // namespace rr
