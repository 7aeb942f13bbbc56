#include "model/report/planblocks.h"

#include "model/core/derivation.h"
#include "model/report/offertables.h"
#include "model/report/scorecard.h"
#include "model/report/study.h"
#include "model/report/tablesheet.h"

#include <QCryptographicHash>

namespace rr {

namespace {

Text worstRackIn(const Results& results, Aspect aspect) {
    const QMap<RackId, RackLoad>& loads = results.facility.racks;
    if (loads.isEmpty()) return {};
    const auto marked = [](const Amount& amount, const RackLoad& load) {
        return formatMarked(amount, {false, load.marks.blame});
    };
    if (aspect == Aspect::Power) {
        const RackLoad& load = *std::ranges::max_element(loads, {}, [](const RackLoad& each) {
            const auto limit = each.powerLimit();
            return std::pair(limit ? Use{each.peak.value, limit->first.value}.share() : 0, each.peak.value);
        });
        const auto limit = load.powerLimit();
        QString peak = marked(load.peak, load);
        if (!limit) return Text::tr("worst rack %1").arg(peak);
        // The unit is said once.
        const QString most = formatAmount(limit->first);
        if (const QString unit = most.mid(most.lastIndexOf(u' ')); unit != most && peak.endsWith(unit))
            peak.chop(unit.size());
        return Text::tr("worst rack %1 of %2").arg(peak).arg(most);
    }
    if (aspect == Aspect::Cooling) {
        const RackLoad& load = *std::ranges::max_element(loads, {}, &RackLoad::toAir);
        return Text::tr("worst rack %1 to air").arg(marked(load.toAir, load));
    }
    if (aspect != Aspect::Space) return {};
    const RackLoad& load = *std::ranges::max_element(loads, {}, &RackLoad::grossWeight);
    const Marks ofAll = results.figure("space.weight")->marks;
    return Text::tr("heaviest rack %1")
        .arg(formatMarked(load.grossWeight, {ofAll.estimated, load.weightIsComplete ? QStringList() : ofAll.blame}));
}

Text likelyRangeOf(const Figure& figure) {
    if (!figure->range) return {};
    const Unit unit = figure->amount.unit;
    return Text::tr("%1 to %2").arg(Amount{figure->range->low, unit}).arg(Amount{figure->range->high, unit});
}

Text planInASentence(const Results& results) {
    const Scenario& scenario = results.scenario();
    const auto racks = static_cast<int>(results.figure("racks").number().value_or(0));
    if (racks == 0 && scenario.rentals.isEmpty()) return Text::tr("The plan holds no equipment yet.");
    const Text size =
        racks == 0 ? Text::tr("%1 rented accelerators").arg(results.accelerators->amount)
        : scenario.rentals.isEmpty()
            ? Text::tr("%1 accelerators in %Ln rack(s)", nullptr, racks).arg(results.accelerators->amount)
            : Text::tr("%1 accelerators, rented or in %Ln rack(s),", nullptr, racks).arg(results.accelerators->amount);
    const int errors = results.open(Severity::Error);
    const int warnings = results.open(Severity::Warning);
    const Text state = errors > 0     ? Text::tr("The plan is not feasible: it has %Ln open error(s).", nullptr, errors)
                       : warnings > 0 ? Text::tr("The plan is feasible, with %Ln warning(s).", nullptr, warnings)
                                      : Text::tr("The plan has no open error or warning.");
    const Text phased = results.phases.isEmpty() ? size : Text::tr("Up to %1").arg(size);
    return Text::joined({Text::tr("%1 take %2 of cash over %n month(s).", nullptr, results.cost.horizon)
                             .arg(phased)
                             .arg(formatFigure(results.cost.cash)),
                         state},
                        " ");
}

} // namespace

Text marksExplained() {
    return Text::tr("≈ rests on an estimate or a default. ≥ lacks a value that the findings name. — is unknown.");
}

Dossier::Entry checkEntry(const Results& results, Aspect aspect) {
    const Check check = checkOf(results, aspect);
    if (check.grade == Grade::Provider) return {check.summary.toString()};
    const Answer::Status status = statusOf(check.grade);
    return {nameOf(check.grade).label.toString(),
            Text::joined({check.summary, worstRackIn(results, aspect)}, "\n").toString(), status,
            status != Answer::Status::Plain};
}

Dossier::Block signaturesBlock() {
    Dossier::Block block{Dossier::Block::Kind::Signatures};
    block.rows.append(
        {{{}, {Text::tr("Name").toString()}, {Text::tr("Signature").toString()}, {Text::tr("Date").toString()}},
         Dossier::Row::Style::Heading});
    for (const Text& role : {Text::tr("Prepared by"), Text::tr("Engineering"), Text::tr("Facilities"),
                             Text::tr("Finance"), Text::tr("Approved by")})
        block.rows.append({{{role.toString()}}});
    return block;
}

Dossier::Section planSummary(const Results& results) {
    Dossier::Block answers{Dossier::Block::Kind::Facts};
    for (const Answer& answer : answersOf(results)) {
        answers.rows.append({{{answer.title.toString()},
                              {answer.headline.toString(), answer.detail.toString(), answer.status,
                               answer.status != Answer::Status::Plain}}});
    }
    Dossier::Block checks{Dossier::Block::Kind::Pairs, Text::tr("Checks").toString()};
    for (const Aspect aspect : allValues<Aspect>())
        checks.rows.append({{{nameOf(aspect).label.toString()}, checkEntry(results, aspect)}});
    const Cost& cost = results.cost;
    QList<Figure> figures{cost.capital, cost.operating,          cost.cash,           cost.residual,
                          cost.tco,     cost.perAcceleratorHour, cost.estimatedShare, results.accelerators};
    if (const JobResult* job = results.headline()) figures += headlinesOf(*job);
    if (!results.scenario().racks.isEmpty()) {
        for (const char* key : {"racks", "power.it_peak", "power.it_average", "power.facility_peak"})
            figures.append(results.figure(key));
    }
    Dossier::Block key = pairsBlock(Text::tr("Key figures"), figures);
    key.text = marksExplained().toString();

    constexpr int mostOnPageOne = 4;
    QList<Finding> pressing = results.findings;
    pressing.removeIf([](const Finding& each) { return each.waiver || each.severity == Severity::Note; });
    Dossier::Block open = findingsBlock(Text::tr("To settle first"), pressing, 1);
    if (open.rows.size() > mostOnPageOne) {
        open.rows.resize(mostOnPageOne);
        open.text = Text::tr("The rest are under Findings and waivers.").toString();
    }
    Dossier::Section section = sectionOn(ReportTopic::Summary);
    section << Dossier::Block{Dossier::Block::Kind::Callout, Text::tr("In brief").toString(),
                              planInASentence(results).toString()}
            << answers << checks << open << key;
    return section;
}

QList<Dossier::Block> offerBlocks(const Results& results) {
    const Scenario& scenario = results.scenario();
    if (!scenario.offer) return {};
    const Quote& quote = scenario.offer->quote;
    Dossier::Block terms{Dossier::Block::Kind::Pairs, scenario.name};
    const auto add = [&](const Text& label, const QString& value) {
        terms.rows.append({{{label.toString()}, {value.isEmpty() ? Text::tr("not stated").toString() : value}}});
    };
    add(Text::tr("Vendor"), quote.vendor);
    add(Text::tr("Quote"), quote.number);
    add(Text::tr("Dated"), dayInWords(quote.date));
    add(Text::tr("Valid until"), dayInWords(quote.expiry));
    add(quote.recurrence == Recurrence::Once
            ? Text::tr("Its lines, before tax")
            : Text::tr("Its lines, before tax (%1)").arg(nameOf(quote.recurrence).label),
        formatAmount(quote.netTotal, Precision::Exact));
    add(Text::tr("Its printed total"),
        quote.statedTotal ? formatAmount(*quote.statedTotal, Precision::Exact) : QString());
    add(Text::tr("Delivery"), quote.deliveryTerms);
    const std::optional<int> months = quote.termMonths ? quote.termMonths : quote.supportMonths;
    add(quote.termMonths ? Text::tr("Term") : Text::tr("Support"),
        months ? Text::tr("%n month(s)", nullptr, *months).toString() : QString());

    Table gaps = gapsTable(results);
    gaps.title = {};
    gaps.columns[columnOf(gaps, "description")].label = Text::tr("Missing from the quote");
    for (QList<Cell>& row : gaps.rows) {
        const auto kind = enumWithId<GapKind>(formatForMachines(row[columnOf(gaps, "kind")].amount));
        const auto waiver = scenario.waivers.constFind({findingCodeOf(*kind), {}});
        if (waiver != scenario.waivers.cend()) row[columnOf(gaps, "source")] = Text::tr("Waived: %1").arg(*waiver);
    }
    if (gaps.rows.isEmpty()) terms.text = Text::tr("Nothing was found missing from this quote.").toString();
    return {terms, tableBlock(gaps), tableBlock(changedLinesTable(*scenario.offer))};
}

Dossier::Block speedsBlock(const QList<const Results*>& scenarios) {
    Table table{"speeds",
                Text::tr("Fit and speed"),
                {{"workload"},
                 {"scenario", Text::tr("Scenario")},
                 {"memory", Text::tr("Memory a GPU")},
                 {"speed", Text::tr("Speed")},
                 {"takes", Text::tr("Takes")},
                 {"bottleneck", Text::tr("Bottleneck")},
                 {"basis", Text::tr("Basis")}}};
    for (const Results* results : scenarios) {
        for (const JobResult& job : results->jobs) {
            const JobAnswer& answer = job.answer;
            QList<Cell> row{
                job.workload.name, results->scenario().name,
                Text::tr("%1 of %2").arg(formatFigure(answer.required)).arg(formatFigure(answer.available))};
            if (answer.fits.truth() == false) {
                row << Text::tr("Does not fit");
            } else {
                row << answer.throughput << answer.duration << answer.bottleneck->amount
                    << answer.figure("speed.basis");
            }
            row.resize(table.columns.size());
            table.rows.append(row);
        }
    }
    return bandedBlock(table, "workload");
}

Dossier::Block jobBlock(const JobResult& job) {
    Table table{"job",
                Text::plain(job.workload.name),
                {{"label", Text::tr("Figure")}, {"value", Text::tr("Value")}, {"range", Text::tr("Likely range")}}};
    const JobAnswer& answer = job.answer;
    QList<Figure> figures{answer.fits, answer.required, answer.available};
    if (answer.fits.truth() != false)
        figures += headlinesOf(job) + QList{answer.bottleneck, answer.figure("speed.basis")};
    for (const Figure& figure : std::as_const(figures)) {
        if (!figure->label.isEmpty()) table.rows.append({figure->label, figure, likelyRangeOf(figure)});
    }
    const Text layout = answer.layout.isEmpty()
                            ? Text()
                            : Text::tr("On %Ln node(s), as %1.", nullptr, job.plan.nodesUsed).arg(answer.layout);
    Dossier::Block block = tableBlock(table, Text::joined({layout, answer.figure("speed.basis")->note}, " "));
    if (block.numeric.size() == table.columns.size()) block.numeric.last() = true;
    return block;
}

Dossier::Block billBlock(const Report& report) {
    Table bill = *report.table("bill_of_materials");
    bill.title = {};
    const qsizetype origin = columnOf(bill, "origin");
    const qsizetype date = columnOf(bill, "price_date");
    bill.columns[date].label = {};
    for (QList<Cell>& row : bill.rows)
        row[origin] =
            Text::joined({Text::plain(formatAmount(row[origin].amount)), Text::plain(formatAmount(row[date].amount))});
    return bandedBlock(
        bill, "category",
        Text::tr(
            "Indicative prices come from public listings, not from a quote. Optics and cables follow from the wiring."));
}

Dossier::Block assumptionsBlock(const Report& report, const Results& results) {
    const Assumptions assumptions = results.assumptions();
    const bool rents =
        std::ranges::any_of(results.project.scenarios, [](const Scenario& each) { return !each.rentals.isEmpty(); });
    Table table = *report.table("assumptions");
    table.columns.append({"group"});
    for (QList<Cell> row : std::exchange(table.rows, {})) {
        const QString key = formatForMachines(row.first().amount);
        const Assumption::Group group = assumptionWithKey(key)->group;
        const bool isStated = assumptions.setting(key) != assumptionWithKey(key)->parameter.fallback;
        if (group == Assumption::Group::Sizing || (group == Assumption::Group::Rent && !rents && !isStated)) continue;
        table.rows.append(row << nameOf(group));
    }
    return bandedBlock(table, "group");
}

QList<Dossier::Block> sourceBlocks(const QList<const Results*>& scenarios, const Results& subject) {
    Table files{
        "source_files",
        Text::tr("Source files"),
        {{"scenario", Text::tr("Scenario")}, {"file", Text::tr("File")}, {"sha256", Text::tr("SHA-256 begins")}}};
    for (const Results* results : scenarios) {
        const HeldOffer& offer = results->scenario().offer;
        if (!offer) continue;
        const QByteArray digest = QCryptographicHash::hash(offer->quote.source, QCryptographicHash::Sha256);
        files.rows.append(
            {results->scenario().name, offer->quote.fileName, QString::fromLatin1(digest.toHex().left(16))});
    }
    Table parts{"part_sources",
                Text::tr("Where the parts’ data come from"),
                {{"part", Text::tr("Part")}, {"sources", Text::tr("Sources")}}};
    PartCounts counts = countParts(subject.scenario().racks);
    for (const Rental& rental : subject.scenario().rentals) counts[rental.part] += rental.count;
    for (const PartId& id : counts.keys()) counts[partOf(subject.project.parts, id).accelerator()] += 1;
    for (const Part& part : subject.project.parts) {
        if (!counts.contains(part.id)) continue;
        QStringList sources;
        for (const auto& spec : part.specs) sources.append(spec.provenance.source);
        sources.removeAll(QString());
        sources.removeDuplicates();
        parts.rows.append({part.name, sources.join("; ")});
    }
    return {tableBlock(files), tableBlock(parts)};
}

} // namespace rr
