#pragma once

#include "model/catalog/library.h"

namespace rr {

/// What a NetBox device-type file says of one device.
struct DeviceType {
    QString manufacturer{};
    QString model{};
    QString partNumber{};
    /// The file's name, as the source of its values.
    QString source{};
    double units = 0;
    std::optional<Kilograms> weight{};
    /// Like interfaces, without those for management only. Fastest first.
    QList<PortGroup> ports{};
    int powerPorts = 0;
    /// The largest `maximum_draw`. It is often a supply's rating, so it is shown but never taken for the draw.
    std::optional<Watts> statedPerPort{};
    bool hasOutlets = false;

    /// The file does not say: a PDU if it has outlets, a switch if it has many ports, otherwise a CPU node.
    PartKind likelyKind() const;
    /// What the file says about power, and why that is not used.
    Text powerNote() const;
};

/// One device type, a list of them, or several documents.
Result<QList<DeviceType>> readDeviceTypes(const QByteArray& contents, const QString& fileName);
Result<QList<DeviceType>> readDeviceTypeFile(const QString& path);

/// The kinds of part that a device type can become.
QList<PartKind> importableKinds();
/// What a planner can say of such a part: its fields, then `ports`, `port_gbps` and `port_protocol` for its main ports.
QList<Parameter> answerParameters(PartKind kind);
/// Those of them that the file answers.
Settings answersIn(const DeviceType& type, PartKind kind);

/// The part, with the planner's `answers` over the file's, or what it still needs. Its id follows from its maker and
/// model, so a second import meets the first.
Result<Part> partFrom(const DeviceType& type, PartKind kind, const Settings& answers, const Catalog& catalog,
                      const QDate& today);
PartId partIdOf(const DeviceType& type);

/// Adds all of the parts or none. One that is there already is refused, unless it may be replaced.
Result<void> addToLibrary(const PersonalLibrary& library, const QList<Part>& parts, bool replace);

} // namespace rr
