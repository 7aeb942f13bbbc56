#include "model/report/offertables.h"

#include "model/core/language.h"
#include "model/plan/costassumptions.h"

namespace rr {

namespace {

QString shortWordsOf(const QuoteLine& line) {
    constexpr int longest = 160;
    const QString words = (line.description.isEmpty() ? line.partNumber : line.description).simplified();
    return words.size() > longest ? words.left(longest - 1) + u'…' : words;
}

bool isQuotedItem(const QuoteLine& line) {
    return line.role != RowRole::Total && line.role != RowRole::Ignored;
}

Amount quantityOf(const QuoteLine* line) {
    return line && line->quantity ? Amount{*line->quantity} : Amount{Unknown()};
}

Amount paidOf(const QuoteLine* line, Currency currency) {
    return line && line->amount ? Amount(*line->amount) : Amount{Unknown(), {Measure::Money, currency}};
}

/// "212 optics, 208 fibres", with no part's name, which may be a rival's. Empty unless all that is lacking is known.
QString piecesLacking(const Gap& gap, const Results& results) {
    QMap<PartKind, int> counts;
    for (const LineId id : gap.unpriced.isEmpty() ? gap.lines : QList<LineId>()) {
        const CostLine line = results.scenario().lines.value(id);
        if (line.part)
            counts[partOf(results.project.parts, line.part).kind] += static_cast<int>(line.quantity.value_or(0));
    }
    QStringList pieces;
    if (const int count = counts.value(PartKind::Transceiver))
        pieces.append(Text::tr("%n optic(s)", nullptr, count).toString());
    if (const int count = counts.value(PartKind::Fibre))
        pieces.append(Text::tr("%n fibre(s)", nullptr, count).toString());
    if (const int count = counts.value(PartKind::Cable))
        pieces.append(Text::tr("%n cable(s)", nullptr, count).toString());
    return pieces.join(", ");
}

/// Where the quote has some of the links' optics or fibres, what remains.
Text remainderOf(const Gap& gap, const Results& results) {
    const auto isOptical = [](const LineMatch& match) {
        return !match.deliveries.isEmpty() && (match.kind == ItemKind::Optic || match.kind == ItemKind::Fibre);
    };
    const bool isPartly =
        gap.kind == GapKind::Optics && std::ranges::any_of(results.scenario().offer->matches, isOptical);
    const QString pieces = isPartly ? piecesLacking(gap, results) : QString();
    if (pieces.isEmpty()) return describe(gap, results.assumptions());
    return Text::tr("%1 to complete %n compute link(s)", nullptr, static_cast<int>(gap.quantity)).arg(pieces);
}

Text questionOn(const Gap& gap, const Results& results) {
    const Assumptions assumptions = results.assumptions();
    const Text what = describe(gap, assumptions);
    switch (gap.kind) {
    case GapKind::Optics:
    case GapKind::Cables:
        if (const QString pieces = piecesLacking(gap, results); !pieces.isEmpty()) {
            return Text::
                tr("%1: beyond what the quote lists, we count %2. Which parts and lengths do you propose, and at what price?")
                    .arg(what)
                    .arg(pieces);
        }
        return Text::tr("%1: the quote does not cover them. Which parts and lengths do you propose, and at what price?")
            .arg(what);
    case GapKind::Racks:
    case GapKind::Pdus:
        return Text::
            tr("%1: we need these beyond the quote, to keep every rack within its feeds. Please confirm the layout and price them.")
                .arg(what);
    case GapKind::Water:
        return Text::tr("%1: our site has none. What plant, flow and temperature do you need, and what would it cost?")
            .arg(what);
    default:
        return Text::tr("%1: we do not find this in the quote. Is it included? If not, please price it.").arg(what);
    }
}

std::vector<Text> questionsOnTerms(const Offer& offer) {
    const Quote& quote = offer.quote;
    std::vector<Text> questions;
    if (quote.statedTotal && *quote.statedTotal != quote.netTotal) {
        questions.push_back(Text::tr("The lines add up to %1, but the printed total is %2. Which is right?")
                                .arg(formatAmount(quote.netTotal, Precision::Exact))
                                .arg(formatAmount(*quote.statedTotal, Precision::Exact)));
    }
    if (!quote.expiry.isValid()) questions.push_back(Text::tr("Until when do the prices hold?"));
    if (!quote.leadTimeWeeks)
        questions.push_back(Text::tr("How long is it from the order until we can use the cluster?"));
    if (quote.deliveryTerms.contains(u"EXW") || quote.deliveryTerms.contains(u"FCA"))
        questions.push_back(
            Text::tr("Your terms are “%1”. What is the price delivered, with duty paid?").arg(quote.deliveryTerms));
    for (qsizetype index = 0; index < quote.lines.size(); ++index) {
        const QuoteLine& line = quote.lines[index];
        if (line.role == RowRole::Counted && offer.matches[index].kind == ItemKind::Unknown)
            questions.push_back(Text::tr("What does “%1” cover?").arg(shortWordsOf(line)));
    }
    // A price that is far from the rivals' is left out: the question would give theirs away.
    for (const Oddity& oddity : offer.oddities) {
        if (oddity.kind != Oddity::Kind::Surplus) continue;
        questions.push_back(Text::tr("We find no use for %1 of “%2”. Are they spares, or can they be taken out?")
                                .arg(static_cast<qint64>(oddity.quantity))
                                .arg(shortWordsOf(quote.lines[oddity.line])));
    }
    return questions;
}

/// "Lead time: from 6 weeks to 8 weeks", for each term that a revision changes.
std::vector<Text> changedTerms(const Quote& before, const Quote& now) {
    const auto termsOf = [](const Quote& quote) {
        const Text none = Text::tr("not stated");
        const auto months = [&](std::optional<int> count) {
            return count ? Text::tr("%n month(s)", nullptr, *count) : none;
        };
        return QList<std::pair<Text, Text>>{
            {Text::tr("Valid until"), quote.expiry.isValid() ? Text::plain(dayInWords(quote.expiry)) : none},
            {Text::tr("Lead time"),
             quote.leadTimeWeeks ? Text::tr("%1 weeks").arg(Amount{*quote.leadTimeWeeks}) : none},
            {Text::tr("Delivery terms"), quote.deliveryTerms.isEmpty() ? none : Text::plain(quote.deliveryTerms)},
            {Text::tr("Support"), months(quote.supportMonths)},
            {Text::tr("Commitment"), months(quote.termMonths)},
            {Text::tr("Currency"), Text::plain(quote.currency.code())}};
    };
    std::vector<Text> changes;
    const QList<std::pair<Text, Text>> earlier = termsOf(before);
    for (qsizetype index = 0; const auto& [label, value] : termsOf(now)) {
        if (const Text& was = earlier[index++].second; was.toString() != value.toString())
            changes.push_back(Text::tr("%1: from %2 to %3").arg(label).arg(was).arg(value));
    }
    return changes;
}

} // namespace

Text matchLabel(const LineMatch& match, const Parts& parts) {
    const auto part = parts.constFind(match.part);
    if (part != parts.cend()) return Text::plain(part->name);
    return match.months ? Text::tr("%n month(s)", nullptr, *match.months) : Text();
}

Table matchesTable(const Quote& quote, const QList<LineMatch>& matches, const Parts& parts) {
    Table table{"matches",
                Text::tr("Matches"),
                {{"line"},
                 {"row", Text::tr("Row")},
                 {"description", Text::tr("As quoted")},
                 {"kind", Text::tr("Is")},
                 {"part"},
                 {"matched", Text::tr("Matched to")},
                 {"accelerators", Text::tr("GPUs")},
                 {"basis"},
                 {"confidence", Text::tr("Confidence")}}};
    for (qsizetype index = 0; index < matches.size(); ++index) {
        const QuoteLine& line = quote.lines[index];
        const LineMatch& match = matches[index];
        if (!isQuotedItem(line)) continue;
        table.rows.append({Amount{static_cast<double>(index)}, Amount{static_cast<double>(line.row), Measure::Count},
                           shortWordsOf(line), nameOf(match.kind), match.part.value, matchLabel(match, parts),
                           Amount{static_cast<double>(match.accelerators), Measure::Count}, nameOf(match.basis),
                           Amount{match.confidence, Measure::Share}});
    }
    return table;
}

Table gapsTable(const Results& results) {
    const Scenario& scenario = results.scenario();
    const Assumptions assumptions = results.assumptions();
    Table table{"gaps",
                Text::tr("Missing from the quote"),
                {{"kind"},
                 {"description", Text::tr("Missing")},
                 {"quantity"},
                 {"amount", Text::tr("Estimate")},
                 {"source", Text::tr("Priced by")},
                 {"state"}}};
    std::vector<Figure> amounts;
    for (const Gap& gap : scenario.offer ? gapsWithin(*scenario.offer, assumptions) : QList<Gap>()) {
        QStringList sources;
        for (const LineId line : gap.lines) sources.append(scenario.lines.value(line).source);
        for (const QString& name : gap.unpriced) sources.append(Text::tr("No price for %1").arg(name).toString());
        sources.removeDuplicates();
        const bool isWaived = scenario.waivers.contains({findingCodeOf(gap.kind), {}});
        amounts.push_back(amountOf(gap, scenario, assumptions));
        table.rows.append({nameOf(gap.kind), remainderOf(gap, results), Amount{gap.quantity}, amounts.back(),
                           sources.join("; "),
                           QString(isWaived                                       ? "waived"
                                   : scenario.offer->overrides.contains(gap.kind) ? "overridden"
                                                                                  : "estimated")});
    }
    if (amounts.empty()) return table;
    table.totals = QList<Cell>(table.columns.size(), QString());
    table.totals[1] = Text::tr("In all");
    table.totals[3] = total(amounts, table.title, {Measure::Money, assumptions.currency()});
    return table;
}

QList<Finding> offerRemarks(const Results& results) {
    QList<Finding> remarks = results.findings;
    remarks.removeIf([](const Finding& each) {
        return !each.code.startsWith(u"quote.") || each.code.startsWith(u"quote.missing.");
    });
    return remarks;
}

Table changedLinesTable(const Offer& offer) {
    Table table{"changed_lines",
                Text::tr("Changed lines"),
                {{"change", Text::tr("Change")},
                 {"description", Text::tr("Line")},
                 {"quantity_before", Text::tr("Quantity was"), Precision::Exact},
                 {"quantity", Text::tr("Quantity"), Precision::Exact},
                 {"amount_before", Text::tr("Amount was"), Precision::Exact},
                 {"amount", Text::tr("Amount"), Precision::Exact}}};
    if (!offer.previous) return table;
    const auto add = [&](const Name& change, const QuoteLine* before, const QuoteLine* now) {
        table.rows.append({change, shortWordsOf(now ? *now : *before), quantityOf(before), quantityOf(now),
                           paidOf(before, offer.previous->currency), paidOf(now, offer.quote.currency)});
    };
    QHash<QString, QList<const QuoteLine*>> earlier;
    for (const QuoteLine& line : offer.previous->lines) {
        if (isQuotedItem(line)) earlier[lineKey(line)].append(&line);
    }
    // Of lines that share a part number, those that are unchanged pair off first.
    QList<const QuoteLine*> changed;
    for (const QuoteLine& line : offer.quote.lines) {
        if (!isQuotedItem(line)) continue;
        QList<const QuoteLine*>& like = earlier[lineKey(line)];
        const auto same = std::ranges::find_if(like, [&](const QuoteLine* each) {
            return std::tie(each->description, each->quantity, each->amount, each->role, each->recurrence) ==
                   std::tie(line.description, line.quantity, line.amount, line.role, line.recurrence);
        });
        if (same == like.end()) {
            changed.append(&line);
        } else {
            like.erase(same);
        }
    }
    for (const QuoteLine* line : std::as_const(changed)) {
        QList<const QuoteLine*>& like = earlier[lineKey(*line)];
        const QuoteLine* before = like.isEmpty() ? nullptr : like.takeFirst();
        add(before ? Name{"changed", Text::tr("Changed")} : Name{"added", Text::tr("Added")}, before, line);
    }
    for (const QuoteLine& line : offer.previous->lines) {
        if (earlier.value(lineKey(line)).contains(&line)) add({"removed", Text::tr("Removed")}, &line, nullptr);
    }
    for (const Text& change : changedTerms(*offer.previous, offer.quote))
        table.rows.append({Name{"terms", Text::tr("Terms")}, change, QString(), QString(), QString(), QString()});
    table.totals = {Text::tr("Total"),           QString(), QString(), QString(), Amount(offer.previous->netTotal),
                    Amount(offer.quote.netTotal)};
    return table;
}

QString vendorQuestions(const Results& results) {
    const Scenario& scenario = results.scenario();
    if (!scenario.offer) return {};
    const Quote& quote = scenario.offer->quote;
    const Assumptions assumptions = results.assumptions();
    std::vector<Text> questions;
    for (const Gap& gap : gapsWithin(*scenario.offer, assumptions)) {
        if (!scenario.waivers.contains({findingCodeOf(gap.kind), {}})) questions.push_back(questionOn(gap, results));
    }
    QSet<QString> asked;
    for (const Finding& finding : results.findings) {
        const bool isPhysical = finding.code.startsWith(u"rack.") || finding.code.startsWith(u"site.") ||
                                finding.code.startsWith(u"fabric.");
        if (!isPhysical || !finding.isOpenError() || asked.contains(finding.code)) continue;
        asked.insert(finding.code);
        questions.push_back(
            Text::tr("As we lay the quote out: %1 How do you propose to meet this?").arg(finding.message));
    }
    if (std::ranges::count(results.findings, QString("quote.support.prepaid"), &Finding::code) > 0)
        questions.push_back(
            Text::tr("What would support cost for %1 only?").arg(assumptions.figure(assume::horizon)->amount));
    for (const Text& question : questionsOnTerms(*scenario.offer)) questions.push_back(question);

    QStringList lines{
        Text::tr("Questions on your quote %1").arg(quote.number.isEmpty() ? quote.fileName : quote.number).toString()};
    if (!quote.vendor.isEmpty()) lines.append(Text::tr("To: %1").arg(quote.vendor).toString());
    lines.append(QString());
    for (int number = 1; const Text& question : questions)
        lines.append(QString::number(number++) + ". " + question.toString());
    if (questions.empty()) lines.append(Text::tr("We have no questions.").toString());
    return lines.join(u'\n') + u'\n';
}

} // namespace rr
