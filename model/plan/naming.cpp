#include "model/plan/naming.h"

namespace rr {

namespace {

constexpr int longestName = 200;

QStringView stemView(const QString& name) {
    qsizetype end = name.size();
    while (end > 0 && name[end - 1] >= u'0' && name[end - 1] <= u'9') --end;
    return QStringView(name).first(end);
}

/// 0 for a serial number, which is not to be counted on from.
qint64 numberIn(QStringView digits) {
    constexpr int mostDigits = 9;
    qint64 number = 0;
    for (const QChar digit : digits.size() > mostDigits ? QStringView() : digits)
        number = 10 * number + (digit.unicode() - u'0');
    return number;
}

} // namespace

QString nameStemFor(const Device& device, const Part& part) {
    if (device.tray == Tray::Switch) return "scale-up-";
    if (device.tray == Tray::Power) return "shelf-";
    switch (part.kind) {
    case PartKind::Server:
    case PartKind::RackSystem: return "gpu-";
    case PartKind::CpuNode: return "cpu-";
    case PartKind::Storage: return part.word(Field::Tier) + u'-';
    case PartKind::RearDoor: return "door-";
    case PartKind::Switch:
        if (device.network == Network::Management && device.role == SwitchRole::Leaf) return "mgmt-";
        return (device.network == Network::Compute ? QString() : nameOf(device.network).id + u'-') +
               nameOf(device.role).id + u'-';
    default: return nameOf(part.kind).id + u'-';
    }
}

QString stemOf(const QString& name) {
    return stemView(name).toString();
}

NameCounter::NameCounter(const Racks& racks) {
    // Each edit reads every name, and neighbours mostly share a few stems, so those are not hashed.
    constexpr size_t mostRecent = 16;
    std::vector<std::pair<QStringView, qint64>> recent;
    const auto flush = [&] {
        for (const auto& [stem, number] : recent) {
            qint64& highest = m_highest[stem.toString()];
            highest = std::max(highest, number);
        }
        recent.clear();
    };
    const auto count = [&](const QString& name) {
        const QStringView stem = stemView(name);
        const qint64 number = numberIn(QStringView(name).sliced(stem.size()));
        for (auto& [known, highest] : recent) {
            if (known != stem) continue;
            highest = std::max(highest, number);
            return;
        }
        if (recent.size() == mostRecent) flush();
        recent.emplace_back(stem, number);
    };
    for (const Rack& rack : racks) {
        count(rack.name);
        for (const Device& device : rack.devices) count(device.name);
    }
    flush();
}

QString NameCounter::next(const QString& stem) {
    const int digits = stem == u"gpu-" ? 2 : 1;
    return stem + QString::number(++m_highest[stem]).rightJustified(digits, u'0');
}

Result<QString> checkedName(const QString& name) {
    const QString trimmed = name.trimmed();
    if (trimmed.isEmpty()) return fail(Text::tr("A name cannot be empty."));
    if (trimmed.size() > longestName) return fail(Text::tr("A name can have at most %1 characters.").arg(longestName));
    return trimmed;
}

} // namespace rr
