#include "model/core/files.h"
#include "model/handover/devicetypes.h"
#include "tests/handover/exported.h"
#include "tests/support/programs.h"

#include <QStringEncoder>

using namespace rr;
using namespace rr::test;

class DeviceTypeTest : public QObject {
    Q_OBJECT

    static Result<Part> partIn(const QString& sample, PartKind kind, const Settings& answers = {}) {
        return partFrom(must(readDeviceTypeFile(samplePath(sample))).first(), kind, answers, Catalog::builtIn(),
                        {2026, 1, 2});
    }

private slots:
    void aSuppliesRatingIsNotTheDraw() {
        VERIFY_CONTAINS(refusal(partIn("gpu-server.yaml", PartKind::Server)), "“Accelerator” is needed");
        const Part part = must(
            partIn("gpu-server.yaml", PartKind::Server, {{"accelerator_id", "h200-sxm"}, {"accelerator_count", 2.0}}));
        QVERIFY(!part.number(Field::MaxPower) && !part.number(Field::TypicalPower) && !part.number(Field::SupplyPower));
        VERIFY_CONTAINS(part.notes, "3.3");
        QCOMPARE(part.aliases, QStringList{"0123"});
        QCOMPARE(part.halfUnits(), 16);
        VERIFY_NEAR(*part.number(Field::Weight), 113.398, 0.001); // 250 lb of 0.45359237 kg
        QCOMPARE(part.portsOn(Network::Compute)->count, 2);
        QCOMPARE(part.portsOn(Network::Compute)->rate.value, 400e9);
        QCOMPARE(part.portsOn(Network::Compute)->protocol, Protocol::InfiniBand);
        QCOMPARE(part.portsOn(Network::Storage)->rate.value, 100e9);
        VERIFY_CONTAINS(part.specs[Field::RackUnits].provenance.source, "gpu-server.yaml");
        VERIFY_CONTAINS(part.specs[Field::AcceleratorCount].provenance.source, "planner");
    }

    void aSwitchHasThePortsThatItHasMostOf() {
        QCOMPARE(must(readDeviceTypeFile(samplePath("switch.yaml"))).first().likelyKind(), PartKind::Switch);
        const Part part = must(partIn("switch.yaml", PartKind::Switch, {{"max_w", 150.0}}));
        QCOMPARE(part.portsOn(std::nullopt)->count, 12);
        QCOMPARE(part.portsOn(std::nullopt)->rate.value, 25e9);
        QCOMPARE(part.number(Field::MaxPower), 150.0);
        QVERIFY(!part.number(Field::Weight));
    }

    void otherSpellingsReadAlike() {
        const QString text =
            "- &a {manufacturer: Müller, model:\u00a0X10, u_height: 0.5}\r\n- <<: *a\r\n  model: X10+\r\n---\r\n";
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {text.toUtf8(), text.toLatin1(), utf16}) {
            const QList<DeviceType> types = must(readDeviceTypes(bytes, "f"));
            QCOMPARE(types.size(), 2);
            QCOMPARE(types[1].manufacturer + types[1].model, "MüllerX10+");
            QCOMPARE(types[1].units, 0.5);
            QVERIFY(partIdOf(types[0]) != partIdOf(types[1]));
        }
    }

    void exportedTypesReadBack() {
        Project project = plannedWith("dgx-h100", 1);
        project.parts[{"dgx-h100"}].name = "a\"b: #c\\";
        const QList<DeviceType> types =
            must(readDeviceTypes(exported(project, HandoverFormat::Netbox, "4-device-types.yaml").toUtf8(), "f"));
        const auto node = std::ranges::find(types, QString("a\"b: #c\\"), &DeviceType::model);
        QVERIFY(node != types.end());
        QCOMPARE(node->units, 8.0);
    }

    void badFilesNameTheCause() {
        const QByteArray start = "manufacturer: A\nmodel: B\n";
        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 12; ++level) {
            const QString alias = QStringLiteral("*a%1, ").arg(level - 1);
            bomb += QStringLiteral("a%1: &a%1 [%2x]\n").arg(level).arg(alias.repeated(9)).toUtf8();
        }
        const QList<std::pair<QByteArray, QString>> cases{
            {"", "holds no device type"},
            {"name,slug\n", "no “manufacturer”"},
            {start, "no “u_height”"},
            {start + "u_height: 1,5", "“1,5”, not a plain number"},
            {start + "u_height: -1", "“-1”"},
            {start + "u_height: 1.3", "steps of 0.5"},
            {start + "u_height: 1\nweight: 3", "no “weight_unit”"},
            {start + "u_height: 1\nweight: 3\nweight_unit: st", "not kg, g, lb or oz"},
            {start + "u_height: 1\ninterfaces: 48", "must be a list"},
            {start + "u_height: 1\nu_height: 2", "“u_height” twice"},
            {start + "u_height: [1", "as YAML"},
            {"a:\n\t- b: 1", "with a tab"},
            {"a: &a [*a]", "refers to itself"},
            {QByteArray(5000, '['), "nested too deeply"},
            {bomb, "expands to more than"}};
        for (const auto& [contents, cause] : cases) VERIFY_CONTAINS(refusal(readDeviceTypes(contents, "f")), cause);
    }

    void theCommandFillsTheLibrary() {
        const QStringList command{"catalog", "--import", samplePath("gpu-server.yaml"), "--kind", "server"};
        VERIFY_CONTAINS(runCli(command).errors, "--field accelerator_id=");
        const QStringList complete =
            command + QStringList{"--field", "accelerator_id=h100-sxm", "--field", "accelerator_count=2"};
        VERIFY_CONTAINS(runCli(complete).output, "The power of GX-800 is unknown");
        VERIFY_CONTAINS(
            runCli({"catalog", "--import", samplePath("switch.yaml"), samplePath("gpu-server.yaml")}).errors,
            "already one of your parts");
        QCOMPARE(must(PersonalLibrary().parts()).size(), 1);
        QCOMPARE(runCli(complete + QStringList{"--replace", "--field", "max_w=2500"}).status, 0);
        QCOMPARE(must(PersonalLibrary().catalog()).find({"my-examplon-gx-800"})->number(Field::MaxPower), 2500.0);
    }
};

RACKRECKON_SUITE(DeviceTypeTest)
#include "devicetypetest.moc"
