#include "model/catalog/fields.h"
#include "model/catalog/library.h"
#include "model/catalog/partsfile.h"
#include "model/core/files.h"
#include "tests/plans/plans.h"

#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void everyValueHasASourceAndADate() {
        for (const PartKind kind : allValues<PartKind>()) QVERIFY(!Catalog::builtIn().ofKind(kind).isEmpty());
        for (const Part& part : Catalog::builtIn().parts()) {
            QVERIFY2(!part.accelerator() || Catalog::builtIn().find(part.accelerator()), qPrintable(part.name));
            for (const Spec& spec : part.specs) {
                const Provenance& from = spec.provenance;
                QVERIFY2(!from.source.isEmpty() && !from.date.isEmpty() && !from.source.contains("http"),
                         qPrintable(part.name));
                QVERIFY2(from.estimate || !(from.source.contains("untraced", Qt::CaseInsensitive) ||
                                            from.source.startsWith("Recalled")),
                         qPrintable(part.name));
            }
        }
    }

    void holdsTheDgxH100Datasheet() {
        const Part dgx = *Catalog::builtIn().find({"dgx-h100"});
        QCOMPARE(dgx.number(Field::MaxPower), 10200.0);
        QCOMPARE(dgx.halfUnits(), 16);
        QVERIFY(!dgx.figure(Field::MaxPower)->marks.estimated);
        QVERIFY(dgx.figure(Field::IdlePower)->marks.estimated);
        QCOMPARE(summaryOf(dgx, Catalog::builtIn()).toString(), "8U · 8 × H100 · 10.2 kW");
    }

    void writesWhatItReads() {
        QVERIFY(must(readParts(writeParts(Catalog::builtIn().parts()), "f")) == Catalog::builtIn().parts());
    }

    void refusesAPartThatContradictsItself() {
        VERIFY_CONTAINS(refusal(checkPart(variantOf("dgx-h100", "x", {{Field::TypicalPower, 20000.0}}))),
                        "Maximum power");
        VERIFY_CONTAINS(refusal(checkPart(variantOf("dgx-h100", "x", {{Field::RackUnits, {}}}))), "Height");
        VERIFY_CONTAINS(refusal(checkPart(variantOf("dgx-h100", "x", {{Field::Weight, -1.0}}))), "Weight");
    }

    void keepsAPersonalLibrary() {
        const QTemporaryDir folder;
        const PersonalLibrary library(folder.filePath("deep/library.json"));
        const Part mine = variantOf("dgx-h100", "my-dgx", {{Field::MaxPower, 10800.0}});
        must(library.put(mine));
        QVERIFY(*must(library.catalog()).find(mine.id) == mine);
        must(library.remove(mine.id));
        QVERIFY(!must(library.catalog()).find(mine.id));

        must(writeFile(folder.filePath("deep/library.json"), "{ broken"));
        VERIFY_CONTAINS(refusal(library.put(mine)), "library.json");
        QCOMPARE(must(readFile(folder.filePath("deep/library.json"), 100)), "{ broken");
    }

    void aLibraryIsReadExactlyOrRefused() {
        const QByteArray library =
            R"({"rackreckon_parts": 1, "parts": [{"id": "my-leaf", "kind": "switch", "name": "Leaf",
            "fields": {"rack_units": {"value": 1, "estimate": true, "range": [1, 2]}},
            "ports": [{"count": 64, "gbps": 400, "breakout": 2}]}]})";
        const Part leaf = must(readParts(library, "f")).first();
        QVERIFY(leaf.figure(Field::RackUnits)->marks.estimated && leaf.ports.first().breakout == 2);
        const auto refusalWith = [&](const char* before, const char* after) {
            return refusal(readParts(QByteArray(library).replace(before, after), "f"));
        };
        VERIFY_CONTAINS(refusalWith(R"(1, "parts")", R"(2, "items")"),
                        "newer version of Rackreckon: it is a part library of format 2");
        VERIFY_CONTAINS(refusalWith("rackreckon_parts", "version"), "not a Rackreckon part library");
        VERIFY_CONTAINS(refusalWith("true", R"("true")"), "“estimate” in “my-leaf.rack_units” must be true or false");
        VERIFY_CONTAINS(refusalWith("estimate", "estimated"), "“estimated” in “my-leaf.rack_units” is not known");
        VERIFY_CONTAINS(refusalWith("[1, 2]", R"(["1", "2"])"), "must be two numbers");
        VERIFY_CONTAINS(refusalWith(R"("breakout": 2)", R"("breakout": "2")"), "must be a number");
        VERIFY_CONTAINS(refusalWith(R"("breakout": 2)", R"("breakout": 2.5)"), "splits into 1 to 16");
        VERIFY_CONTAINS(refusal(readParts(writeParts({leaf, leaf}), "f")), "two parts with the id “my-leaf”");
    }

    void aCatalogUpdateMovesNoFigure() {
        Plan plan;
        const RackId rack = plan.addRack("rack-48u", {"dgx-h100"});
        plan.catalog.put(variantOf("dgx-h100", "dgx-h100", {{Field::MaxPower, 20000.0}}));
        must(plan.attempt([&](PlanEditor& editor) { return editor.addNear({.part = {"dgx-h100"}}, rack); }));
        QCOMPARE(plan.number("power.it_peak"), 20400);
    }
};

RACKRECKON_SUITE(CatalogTest)
#include "catalogtest.moc"
