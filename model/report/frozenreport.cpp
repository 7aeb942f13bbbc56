#include "model/report/frozenreport.h"

#include "model/core/derivation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rr {

namespace {

// Files hold these words, so that the enums may change. A word is never reused.
const QList<std::pair<Measure, QString>>& storedMeasures() {
    using enum Measure;
    static const QList<std::pair<Measure, QString>> words{{Number, ""},
                                                          {Count, "count"},
                                                          {LargeCount, "large-count"},
                                                          {Share, "share"},
                                                          {Ratio, "ratio"},
                                                          {Watts, "W"},
                                                          {VoltAmperes, "VA"},
                                                          {Volts, "V"},
                                                          {Amperes, "A"},
                                                          {KilowattHours, "kWh"},
                                                          {Bytes, "memory-B"},
                                                          {StoredBytes, "B"},
                                                          {BytesPerSecond, "B/s"},
                                                          {BitsPerSecond, "b/s"},
                                                          {Flop, "FLOP"},
                                                          {FlopPerSecond, "FLOP/s"},
                                                          {TokensPerSecond, "tokens/s"},
                                                          {Seconds, "s"},
                                                          {Hours, "h"},
                                                          {Months, "months"},
                                                          {RackUnits, "U"},
                                                          {Metres, "m"},
                                                          {Kilograms, "kg"},
                                                          {CubicFeetPerMinute, "CFM"},
                                                          {LitresPerMinute, "L/min"},
                                                          {SquareMetres, "m2"},
                                                          {KilogramsPerSquareMetre, "kg/m2"},
                                                          {Celsius, "degC"},
                                                          {Kelvin, "K"},
                                                          {BtuPerHour, "BTU/h"},
                                                          {CoolingTons, "tons"},
                                                          {Tonnes, "t"},
                                                          {GramsPerKilowattHour, "g/kWh"},
                                                          {Money, "money"},
                                                          {MoneyPerHour, "money/h"},
                                                          {MoneyPerMonth, "money/month"},
                                                          {MoneyPerYear, "money/year"},
                                                          {MoneyPerKilowatt, "money/kW"},
                                                          {MoneyPerKilowattHour, "money/kWh"},
                                                          {MoneyPerKilowattMonth, "money/kW-month"}};
    return words;
}

// In the order of their enums.
constexpr std::array storedKinds{"lead",  "paragraph", "callout", "facts",   "list",
                                 "pairs", "table",     "matrix",  "picture", "signatures"};
constexpr std::array storedStyles{"usual", "heading", "band", "total"};
constexpr std::array storedStatuses{"plain", "good", "warning", "error"};

template <class Item, class Store> QJsonArray storedAll(const QList<Item>& items, Store store) {
    QJsonArray array;
    for (const Item& item : items) array.append(store(item));
    return array;
}

/// Most members of most objects hold their defaults.
QJsonObject withoutDefaults(std::initializer_list<std::pair<QLatin1String, QJsonValue>> members) {
    QJsonObject object;
    for (const auto& [key, value] : members) {
        // By type, since what equals an empty array differs between versions of Qt.
        const bool isDefault = value.isNull() || (value.isBool() && !value.toBool()) ||
                               (value.isString() && value.toString().isEmpty()) ||
                               (value.isArray() && value.toArray().isEmpty());
        if (!isDefault) object.insert(key, value);
    }
    return object;
}

using namespace Qt::StringLiterals;

/// As the writers word it for scripts.
QString storedWords(const Text& text) {
    return text.toString(QLocale::c());
}

QJsonObject storedCell(const Cell& cell) {
    const Amount& amount = cell.amount;
    const auto* name = std::get_if<Name>(&amount.value);
    const auto* money = std::get_if<Money>(&amount.value);
    const auto* yes = std::get_if<bool>(&amount.value);
    const auto* number = std::get_if<double>(&amount.value);
    const auto measure = std::ranges::find(storedMeasures(), amount.unit.measure, &std::pair<Measure, QString>::first);
    QJsonObject json = withoutDefaults({{"number"_L1, number ? QJsonValue(*number) : QJsonValue()},
                                        {"money"_L1, money ? money->toDecimal() : QString()},
                                        {"label"_L1, name ? storedWords(name->label) : QString()},
                                        {"unit"_L1, measure == storedMeasures().end() ? QString() : measure->second},
                                        {"currency"_L1, money                   ? money->currency.code()
                                                        : amount.unit.isMoney() ? amount.unit.currency.code()
                                                                                : QString()},
                                        {"estimated"_L1, cell.marks.estimated},
                                        {"lacks"_L1, QJsonArray::fromStringList(cell.marks.blame)}});
    if (name) json["word"] = name->id;
    if (yes) json["yes"] = *yes;
    return json;
}

QJsonObject storedTable(const Table& table) {
    const auto column = [](const Column& each) {
        return withoutDefaults({{"key"_L1, each.key},
                                {"label"_L1, storedWords(each.label)},
                                {"exact"_L1, each.precision == Precision::Exact}});
    };
    return {{"key", table.key},
            {"title", storedWords(table.title)},
            {"columns", storedAll(table.columns, column)},
            {"rows", storedAll(table.rows, [](const QList<Cell>& row) { return storedAll(row, storedCell); })},
            {"totals", storedAll(table.totals, storedCell)}};
}

QJsonObject storedReport(const Report& report) {
    const auto figure = [](const Figure& each) {
        // A workbook's formulas multiply by them.
        QJsonArray shares;
        for (const Figure& factor : each->amount.unit.isMoney() ? rowsUnder(each) : std::vector<Figure>()) {
            if (factor->amount.unit.measure == Measure::Share)
                shares.append(QJsonObject{{"label", storedWords(factor->label)}, {"value", storedCell(factor)}});
        }
        return withoutDefaults(
            {{"key"_L1, each->key},
             {"label"_L1, storedWords(each->label)},
             {"note"_L1, storedWords(each->note)},
             {"value"_L1, storedCell(each)},
             {"shares"_L1, shares},
             {"range"_L1, each->range ? QJsonArray{each->range->low, each->range->high} : QJsonArray()}});
    };
    const auto finding = [](const Finding& each) {
        QJsonObject json{
            {"code", each.code}, {"severity", nameOf(each.severity).id}, {"message", storedWords(each.message)}};
        if (each.waiver) json["waiver"] = *each.waiver;
        return json;
    };
    return {{"title", report.title},
            {"subtitle", report.subtitle},
            {"scenario", report.scenario},
            {"figures", storedAll(report.figures, figure)},
            {"findings", storedAll(report.findings, finding)},
            {"finding_scenarios", QJsonArray::fromStringList(report.findingScenarios)},
            {"tables", storedAll(report.tables, storedTable)}};
}

QJsonObject storedShape(const Drawing::Shape& shape) {
    const auto hundredths = [](double value) { return std::round(value * 100) / 100; };
    QJsonArray points;
    for (const QPointF point : shape.points) points << hundredths(point.x()) << hundredths(point.y());
    return withoutDefaults({{"points"_L1, points},
                            {"steps"_L1, QString::fromLatin1(shape.steps)},
                            {"fill"_L1, qint64{shape.fill}},
                            {"line"_L1, qint64{shape.line}},
                            {"size"_L1, shape.size},
                            {"dashes"_L1, storedAll(shape.dashes, hundredths)},
                            {"text"_L1, shape.text},
                            {"bold"_L1, shape.bold},
                            {"width"_L1, shape.text.isEmpty() ? QJsonValue() : shape.width}});
}

QJsonObject storedBlock(const Dossier::Block& block) {
    const auto entry = [](const Dossier::Entry& each) {
        const auto status = static_cast<size_t>(each.status);
        return withoutDefaults({{"text"_L1, each.text},
                                {"detail"_L1, each.detail},
                                {"status"_L1, status > 0 ? storedStatuses.at(status) : ""},
                                {"marked"_L1, each.marked}});
    };
    const auto row = [&](const Dossier::Row& each) {
        return QJsonObject{{"style", storedStyles.at(static_cast<size_t>(each.style))},
                           {"entries", storedAll(each.entries, entry)}};
    };
    return withoutDefaults(
        {{"kind"_L1, storedKinds.at(static_cast<size_t>(block.kind))},
         {"title"_L1, block.title},
         {"text"_L1, block.text},
         {"rows"_L1, storedAll(block.rows, row)},
         {"numeric"_L1, storedAll(block.numeric, [](bool each) { return each; })},
         {"chosen"_L1, block.chosen},
         {"size"_L1, block.drawing.size.isValid() ? QJsonArray{block.drawing.size.width(), block.drawing.size.height()}
                                                  : QJsonArray()},
         {"shapes"_L1, storedAll(block.drawing.shapes, storedShape)}});
}

/// Reads what the functions above wrote. The first fault is kept, and a bad value reads as a default.
class FrozenReader {
public:
    const QString& fault() const { return m_fault; }

    Dossier dossier(const QJsonValue& json) {
        const QJsonValue head = json["letterhead"];
        Dossier read{named<ReportKind>(json["kind"], "kind"),
                     json["name"].toString(),
                     json["subject"].toString(),
                     QDate::fromString(json["date"].toString(), Qt::ISODate),
                     {head["title"].toString(), head["author"].toString(), head["notes"].toString(),
                      QByteArray::fromBase64(head["logo"].toString().toLatin1())}};
        for (const QJsonValue each : json["sections"].toArray()) {
            Dossier::Section& section =
                read.sections.emplace_back(Dossier::Section{named<ReportTopic>(each["topic"], "topic"),
                                                            each["title"].toString(),
                                                            {},
                                                            each["starts_page"].toBool()});
            for (const QJsonValue part : each["blocks"].toArray()) section << block(part);
        }
        require(read.date.isValid() && !read.sections.isEmpty(), "sections");
        return read;
    }

    Report report(const QJsonValue& json) {
        Report read{.title = json["title"].toString(),
                    .subtitle = json["subtitle"].toString(),
                    .scenario = json["scenario"].toString(),
                    .findingScenarios = json["finding_scenarios"].toVariant().toStringList()};
        for (const QJsonValue each : json["figures"].toArray()) {
            Step step = figure(each);
            for (const QJsonValue share : each["shares"].toArray()) step.inputs.emplace_back(figure(share));
            read.figures.append(Figure(step));
        }
        for (const QJsonValue each : json["findings"].toArray()) {
            Finding& finding = read.findings.emplace_back(Finding{
                each["code"].toString(), named<Severity>(each["severity"], "severity"), words(each["message"])});
            if (each["waiver"].isString()) finding.waiver = each["waiver"].toString();
        }
        require(read.findingScenarios.isEmpty() || read.findingScenarios.size() == read.findings.size(), "findings");
        for (const QJsonValue each : json["tables"].toArray()) {
            Table next = table(each);
            fitForTheLedger(next);
            require(!read.table(next.key), "tables");
            read.tables.append(next);
        }
        return read;
    }

private:
    static constexpr int mostColumns = 200;
    static constexpr double largestPicture = 900;

    static Text words(const QJsonValue& json) { return Text::plain(json.toString()); }

    void require(bool holds, const char* member) {
        if (!holds && m_fault.isEmpty()) m_fault = member;
    }

    double within(const QJsonValue& json, double least, double most, const char* member) {
        require(json.isDouble() && json.toDouble() >= least && json.toDouble() <= most, member);
        return json.toDouble();
    }

    template <class Enum> Enum named(const QJsonValue& json, const char* member) {
        const std::optional<Enum> value = enumWithId<Enum>(json.toString());
        require(value.has_value(), member);
        return value.value_or(Enum());
    }

    template <class Enum, size_t Count>
    Enum oneOf(const std::array<const char*, Count>& ids, const QJsonValue& json, const char* member) {
        const auto found = std::ranges::find(ids, json.toString(ids[0]));
        require(found != ids.end(), member);
        return static_cast<Enum>(found == ids.end() ? 0 : found - ids.begin());
    }

    /// Keys become CSV headings and sheets' names, unescaped.
    QString key(const QJsonValue& json) {
        static const QRegularExpression plain(QStringLiteral("\\A[a-z][a-z0-9_.-]{0,63}\\z"));
        require(plain.match(json.toString()).hasMatch(), "key");
        return json.toString();
    }

    Cell cell(const QJsonValue& json) {
        const auto measure =
            std::ranges::find(storedMeasures(), json["unit"].toString(), &std::pair<Measure, QString>::second);
        const std::optional<Currency> currency = Currency::fromCode(json["currency"].toString("USD"));
        require(measure != storedMeasures().end() && currency, "unit");
        if (!m_fault.isEmpty()) return {};
        Amount amount(Unknown(), {measure->first, *currency});
        if (json["number"].isDouble()) amount.value = json["number"].toDouble();
        if (json["yes"].isBool()) amount.value = json["yes"].toBool();
        if (json["word"].isString()) amount.value = Name{json["word"].toString(), words(json["label"])};
        if (json["money"].isString()) {
            const Result<Money> money = Money::parse(json["money"].toString(), *currency);
            require(money.has_value(), "money");
            amount.value = money.value_or(Money());
        }
        return {amount, {json["estimated"].toBool(), json["lacks"].toVariant().toStringList()}};
    }

    Step figure(const QJsonValue& json) {
        const Cell value = cell(json["value"]);
        const QJsonValue range = json["range"];
        return {json["key"].toString(),
                words(json["label"]),
                words(json["note"]),
                value.amount,
                value.marks,
                range.isArray() ? std::optional(Range{range[0].toDouble(), range[1].toDouble()}) : std::nullopt};
    }

    /// The workbook's formulas count on these columns. Nothing was paid in a category that is newer than the table.
    void fitForTheLedger(Table& table) {
        static const QHash<QString, QStringList> needed{
            {"cash_flow", {"total"}},
            {"bill_of_materials", {"category", "quantity", "unit_price", "amount"}},
            {"scenario_figures", {"key", "value"}}};
        const auto placeOf = [&](const QString& key) {
            return std::ranges::find(table.columns, key, &Column::key) - table.columns.begin();
        };
        for (const QString& key : needed.value(table.key))
            require(placeOf(key) > 0 && placeOf(key) < table.columns.size(), "columns");
        if (table.key != u"cash_flow" || !m_fault.isEmpty()) return;
        for (const Name& category : namesOf<Category>()) {
            require(placeOf(category.id) > 0, "columns");
            if (placeOf(category.id) < table.columns.size()) continue;
            const qsizetype at = placeOf("total");
            table.columns.insert(at, {category.id});
            for (QList<Cell>& row : table.rows) row.insert(at, Amount(Money{0, row[at].amount.unit.currency}));
            if (!table.totals.isEmpty()) table.totals.insert(at, Cell());
        }
    }

    QList<Cell> cells(const QJsonValue& json) {
        QList<Cell> row;
        for (const QJsonValue each : json.toArray()) row.append(cell(each));
        return row;
    }

    Table table(const QJsonValue& json) {
        Table read{key(json["key"]), words(json["title"]), {}, {}, cells(json["totals"])};
        for (const QJsonValue each : json["columns"].toArray()) {
            read.columns.append(
                {key(each["key"]), words(each["label"]), each["exact"].toBool() ? Precision::Exact : Precision::Short});
        }
        require(!read.columns.isEmpty() && read.columns.size() <= mostColumns, "columns");
        require(read.totals.isEmpty() || read.totals.size() == read.columns.size(), "totals");
        for (const QJsonValue each : json["rows"].toArray())
            require(read.rows.emplace_back(cells(each)).size() == read.columns.size(), "rows");
        return read;
    }

    Drawing::Shape shape(const QJsonValue& json) {
        constexpr double opaqueWhite = 0xFFFFFFFF;
        Drawing::Shape read{.steps = json["steps"].toString().toLatin1(),
                            .fill = static_cast<quint32>(std::clamp(json["fill"].toDouble(), 0.0, opaqueWhite)),
                            .line = static_cast<quint32>(std::clamp(json["line"].toDouble(), 0.0, opaqueWhite)),
                            .size = within(json["size"], 0, 100, "size"),
                            .text = json["text"].toString(),
                            .bold = json["bold"].toBool(),
                            .width = json["width"].toDouble()};
        const QJsonArray points = json["points"].toArray();
        const auto coordinate = [&](qsizetype at) {
            return within(points[at], -largestPicture, 2 * largestPicture, "points");
        };
        for (qsizetype at = 0; at + 1 < points.size(); at += 2)
            read.points.append({coordinate(at), coordinate(at + 1)});
        for (const QJsonValue each : json["dashes"].toArray()) read.dashes.append(within(each, 0.1, 100, "dashes"));
        require(read.text.isEmpty() ? read.steps.size() == read.points.size()
                                    : read.points.size() == 1 && read.size >= 1,
                "points");
        return read;
    }

    Dossier::Block block(const QJsonValue& json) {
        using Kind = Dossier::Block::Kind;
        Dossier::Block read{.kind = oneOf<Kind>(storedKinds, json["kind"], "kind"),
                            .title = json["title"].toString(),
                            .text = json["text"].toString(),
                            .chosen = json["chosen"].toInt(-1)};
        for (const QJsonValue each : json["numeric"].toArray()) read.numeric.append(each.toBool());
        for (const QJsonValue each : json["rows"].toArray()) {
            Dossier::Row& row = read.rows.emplace_back();
            row.style = oneOf<Dossier::Row::Style>(storedStyles, each["style"], "style");
            for (const QJsonValue entry : each["entries"].toArray()) {
                row.entries.append({entry["text"].toString(), entry["detail"].toString(),
                                    oneOf<Answer::Status>(storedStatuses, entry["status"], "status"),
                                    entry["marked"].toBool()});
            }
        }
        const bool isTable = read.kind == Kind::Table || read.kind == Kind::Matrix;
        require(!isTable || (!read.numeric.isEmpty() && read.numeric.size() <= mostColumns), "numeric");
        for (const QJsonValue each : json["shapes"].toArray()) read.drawing.shapes.append(shape(each));
        if (!read.drawing.shapes.isEmpty()) {
            read.drawing.size = {within(json["size"][0], 1, largestPicture, "size"),
                                 within(json["size"][1], 1, largestPicture, "size")};
        }
        return read;
    }

    QString m_fault;
};

} // namespace

QByteArray serialised(const FrozenReport& report) {
    const Dossier& dossier = report.dossier;
    const Letterhead& head = dossier.letterhead;
    const auto section = [](const Dossier::Section& each) {
        return QJsonObject{{"topic", nameOf(each.topic).id},
                           {"title", each.title},
                           {"starts_page", each.startsPage},
                           {"blocks", storedAll(each.blocks, storedBlock)}};
    };
    const QJsonObject document{{"kind", nameOf(dossier.kind).id},
                               {"name", dossier.name},
                               {"subject", dossier.subject},
                               {"date", dossier.date.toString(Qt::ISODate)},
                               {"letterhead", QJsonObject{{"title", head.title},
                                                          {"author", head.author},
                                                          {"notes", head.notes},
                                                          {"logo", QString::fromLatin1(head.logo.toBase64())}}},
                               {"sections", storedAll(dossier.sections, section)}};
    return QJsonDocument(QJsonObject{{"rackreckon_report", frozenFormatVersion},
                                     {"document", document},
                                     {"data", storedReport(report.tables)}})
        .toJson(QJsonDocument::Compact);
}

Result<FrozenReport> reportFrozenIn(const FrozenDecision& decision) {
    const QJsonObject json = QJsonDocument::fromJson(decision.report).object();
    const int version = json["rackreckon_report"].toInt();
    if (version < 1)
        return fail(Text::tr("The frozen decision “%1” is damaged: it holds no report.").arg(decision.name));
    if (version > frozenFormatVersion) {
        return fail(
            Text::tr("“%1” was frozen by a newer version of Rackreckon, in format %2; this one reads up to format %3.")
                .arg(decision.name)
                .arg(version)
                .arg(frozenFormatVersion));
    }
    FrozenReader reader;
    FrozenReport report{reader.dossier(json["document"]), reader.report(json["data"])};
    if (!reader.fault().isEmpty()) {
        return fail(Text::tr("The frozen decision “%1” is damaged: “%2” in its report is not valid.")
                        .arg(decision.name)
                        .arg(reader.fault()));
    }
    report.dossier.frozenAs = decision.name;
    return report;
}

} // namespace rr
