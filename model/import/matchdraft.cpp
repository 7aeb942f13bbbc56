#include "model/catalog/fields.h"
#include "model/import/matchparts.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace rr {

namespace {

constexpr int shortestModelNumber = 4;
constexpr int longestModelNumber = 64;

QString lettersAndDigits(QStringView text) {
    QString kept;
    for (const QChar each : text) {
        if (each.isLetterOrNumber()) kept += each.toLower();
    }
    return kept;
}

QStringList modelNumbersOf(const Part& part, const Catalog& catalog) {
    // Sizes, rates and connectors look like model numbers.
    static const QRegularExpression generic(R"(^(?:[\d.]+[a-z]{0,3}|q?sfp.*|mpo.*|osfp.*|\d+gbe)$)");
    static const QRegularExpression brackets(R"([ (),:]+)");
    QStringList numbers;
    for (const QString& alias : part.aliases) numbers.append(lettersAndDigits(alias));
    const Part* accelerator = catalog.find(part.accelerator());
    if (accelerator && part.name.startsWith(u"DGX"))
        numbers.append("dgx" + lettersAndDigits(shortNameOf(*accelerator)));
    for (const QString& word : part.name.split(brackets, Qt::SkipEmptyParts)) {
        const QString number = lettersAndDigits(word);
        const bool hasDigit = std::ranges::any_of(number, [](QChar each) { return each.isDigit(); });
        const bool isFamily = part.kind == PartKind::Switch && word.contains(u'-') && word.indexOf(u'-') > 6 &&
                              word.front().isLetter() && word[1].isLower();
        if (hasDigit && !isFamily && !number.contains(generic) && readAccelerators(word.toLower()).at < 0)
            numbers.append(number);
    }
    numbers.removeIf([](const QString& number) {
        return number.size() < shortestModelNumber || number.size() > longestModelNumber;
    });
    numbers.removeDuplicates();
    return numbers;
}

/// Equal parts get equal ids, in this revision and the next, and in every language.
PartId idFromContents(const Part& part, const Text& name) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(name.toString(QLocale::c()).toUtf8());
    for (const auto& [field, spec] : part.specs.asKeyValueRange()) {
        const double* number = std::get_if<double>(&spec.value);
        hash.addData(parameterOf(field).key.toUtf8());
        hash.addData(number ? QByteArray::number(*number, 'g', 12) : std::get<QString>(spec.value).toUtf8());
    }
    for (const PortGroup& ports : part.ports) {
        for (const int number : {ports.network ? static_cast<int>(*ports.network) : -1, ports.count,
                                 static_cast<int>(ports.rate.value / giga), static_cast<int>(ports.protocol)})
            hash.addData(QByteArray::number(number) + ' ');
    }
    return {"quoted-" + nameOf(part.kind).id + u'-' + QString::fromLatin1(hash.result().toHex().left(8))};
}

Provenance fromTheQuote() {
    return {Text::tr("Stated in the quote").toString()};
}

} // namespace

ModelIndex::ModelIndex(const Catalog& catalog) {
    for (const Part& part : catalog.parts()) {
        if (part.kind == PartKind::Accelerator) continue;
        for (const QString& number : modelNumbersOf(part, catalog)) {
            m_parts[number].append(&part);
            m_starts.insert(number.left(shortestModelNumber));
            m_longest = std::max(m_longest, number.size());
        }
    }
}

QList<const Part*> ModelIndex::longestIn(const QString& text) const {
    // Where each kept character was, so that a number is taken only from the start of a word to the end of its digits.
    QString squeezed;
    QList<qsizetype> from;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!text[at].isLetterOrNumber()) continue;
        squeezed += text[at];
        from.append(at);
    }
    const auto startsWord = [&](qsizetype at) { return at == 0 || at == from.size() || from[at - 1] != from[at] - 1; };
    const auto view = [&](qsizetype at, qsizetype size) {
        return QString::fromRawData(squeezed.constData() + at, size);
    };
    QList<const Part*> best;
    qsizetype bestSize = shortestModelNumber - 1;
    for (qsizetype at = 0; at + shortestModelNumber <= squeezed.size(); ++at) {
        // NVIDIA orders its QM9700 as MQM9700.
        if (!startsWord(at) && !(startsWord(at - 1) && squeezed[at - 1] == u'm')) continue;
        if (!m_starts.contains(view(at, shortestModelNumber))) continue;
        for (qsizetype size = std::min(m_longest, squeezed.size() - at); size > bestSize; --size) {
            const auto found = m_parts.constFind(view(at, size));
            // An R760xa is not an R760, nor an XE9680L an XE9680.
            if (found == m_parts.cend() || (!startsWord(at + size) && squeezed[at + size - 1].isDigit())) continue;
            best = *found;
            bestSize = size;
        }
    }
    return best;
}

std::pair<QList<const Part*>, MatchBasis> ModelIndex::find(const QString& partNumber,
                                                           const QString& description) const {
    if (const QList<const Part*> parts = longestIn(partNumber); !parts.isEmpty())
        return {parts, MatchBasis::PartNumber};
    // Further on, a description names what the item holds or goes with.
    const QList<const Part*> parts =
        longestIn(description.section(u'\n', 0, 1).section(u',', 0, 0).section(" for ", 0, 0));
    return {parts, parts.isEmpty() ? MatchBasis::None : MatchBasis::Model};
}

PartDraft::PartDraft(const Part& base, bool isSame, const QString& name)
    : m_base(base), m_part(base), m_name(isSame ? Text::tr("%1, as quoted").arg(base.name) : Text::plain(name)) {
    if (isSame) return;
    const Provenance borrowed{Text::tr("Borrowed from %1").arg(base.name).toString(), {}, true};
    m_part.vendor.clear();
    m_part.notes.clear();
    m_part.specs.remove(Field::Price);
    for (Spec& spec : m_part.specs) spec.provenance = borrowed;
    for (PortGroup& ports : m_part.ports) ports.provenance = borrowed;
}

void PartDraft::set(Field field, const Setting& value, const Provenance& provenance) {
    if (!parameterOf(field).checked(value)) return;
    const std::optional<double> peak = m_part.number(Field::MaxPower);
    const auto known = m_part.specs.constFind(field);
    if (known != m_part.specs.cend() && known->value == value && m_part.specs == m_base.specs) return;
    m_part.specs.insert(field, {value, provenance});
    if (field != Field::MaxPower || !(peak > 0.0)) return;
    // The lesser draws follow the rating.
    for (const Field lesser : {Field::TypicalPower, Field::IdlePower}) {
        if (const std::optional<double> watts = m_part.number(lesser)) {
            m_part.specs.insert(lesser, {std::floor(*watts * std::get<double>(value) / *peak),
                                         {Text::tr("Scaled from %1").arg(m_base.name).toString(), {}, true}});
        }
    }
}

void PartDraft::state(Field field, const Setting& value) {
    set(field, value, fromTheQuote());
}

void PartDraft::state(const QMap<Field, double>& fields) {
    for (const auto& [field, value] : fields.asKeyValueRange()) state(field, value);
}

void PartDraft::estimate(Field field, const Setting& value, const Text& how) {
    set(field, value, {how.toString(), {}, true});
}

void PartDraft::setPorts(PortGroup ports, bool isStated) {
    ports.provenance =
        isStated ? fromTheQuote() : Provenance{Text::tr("Taken to suit the quote’s network").toString(), {}, true};
    const auto own = std::ranges::find(m_part.ports, ports.network, &PortGroup::network);
    if (own == m_part.ports.end()) {
        m_part.ports.append(ports);
    } else if (own->count != ports.count || own->rate != ports.rate || own->protocol != ports.protocol) {
        *own = ports;
    }
}

void PartDraft::dropPorts(Network network) {
    m_part.ports.removeIf([&](const PortGroup& ports) { return ports.network == network; });
}

PartId PartDraft::finish(Parts& parts) {
    if (m_part != m_base) {
        m_part.name = m_name.toString();
        m_part.aliases.clear();
        m_part.id = idFromContents(m_part, m_name);
        if (!parts.contains(m_part.id) && !checkPart(m_part)) return {};
    }
    parts.insert(m_part.id, m_part);
    return m_part.id;
}

QString partNameOf(const QuoteLine& line) {
    constexpr int longest = 56;
    static const QRegularExpression stop(R"([;\n(]|,(?!\d))");
    const QString words = line.description.trimmed();
    // A first clause such as "Rack" says too little.
    const qsizetype end = words.indexOf(stop, std::min<qsizetype>(12, words.size()));
    QString name = (end < 0 ? words : words.left(end)).simplified();
    if (name.size() > longest) name = name.left(longest - 1) + u'…';
    return name.isEmpty() ? (u'#' + QString::number(line.row) + u' ' + line.partNumber.left(longest)).trimmed() : name;
}

double sizeDistance(std::optional<double> stated, std::optional<double> known) {
    if (!stated) return 0;
    return known ? std::abs(std::log((*stated + 0.1) / (*known + 0.1))) : 3;
}

} // namespace rr
