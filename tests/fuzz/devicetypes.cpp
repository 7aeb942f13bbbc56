// An input is a NetBox device type, or the part library that it would go into.

#include "model/handover/devicetypes.h"

#include "model/catalog/partsfile.h"
#include "tests/fuzz/target.h"

#include <QDate>

namespace rr::fuzz {

namespace {

bool checkDeviceTypes(const QByteArray& input) {
    QList<Part> parts = readParts(input, "library").value_or(QList<Part>());
    const Result<QList<DeviceType>> types = readDeviceTypes(input, "type.yaml");
    for (const DeviceType& type : accepted(types) ? *types : QList<DeviceType>()) {
        for (const PartKind kind : {type.likelyKind(), PartKind::Server, PartKind::Switch}) {
            Settings answers;
            if (kind == PartKind::Server) answers = {{"accelerator_id", "h200-sxm"}, {"accelerator_count", 8.0}};
            const Result<Part> part = partFrom(type, kind, answers, Catalog::builtIn(), {2027, 1, 1});
            if (accepted(part)) parts.append(*part);
        }
    }
    for (const Part& part : std::as_const(parts)) {
        require(readParts(writeParts({part}), "library").has_value(),
                "a part that is taken can be kept in the library");
    }
    return !parts.isEmpty();
}

QByteArrayList deviceTypeSeeds() {
    QByteArrayList seeds = filesIn("tests/handover/data", {"*.yaml"});
    for (const PartKind kind : allValues<PartKind>())
        seeds.append(writeParts(Catalog::builtIn().ofKind(kind).mid(0, 1)).simplified());
    return seeds;
}

} // namespace

const bool hasDeviceTypes = addTarget("devicetypes", {checkDeviceTypes, deviceTypeSeeds});

} // namespace rr::fuzz
