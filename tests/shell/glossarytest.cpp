#include "views/widgets/glossary.h"

#include "model/report/report.h"
#include "tests/driver/driver.h"
#include "views/widgets/field.h"
#include "views/widgets/headline.h"
#include "views/widgets/tableview.h"

#include <QLineEdit>
#include <QTextDocument>

using namespace rr;
using namespace rr::test;

class GlossaryTest : public QObject {
    Q_OBJECT

    static QString asRead(const QVariant& tip) {
        QTextDocument document;
        document.setHtml(tip.toString());
        return document.toPlainText();
    }

private slots:
    void aKeyHasOneTermAndATermOneName() {
        QSet<QString> names;
        for (const GlossaryTopic& topic : glossary()) {
            for (const GlossaryTerm& term : topic.terms) {
                QVERIFY2(!names.contains(term.name.toString()), term.keys);
                names.insert(term.name.toString());
                QVERIFY2(term.meaning.toString().endsWith(u'.'), term.keys);
                for (const QString& key : QString(term.keys).split(u' '))
                    QVERIFY2(termWithKey(key) == &term, qPrintable(key));
            }
        }
        QVERIFY(!termWithKey("no.such.key"));
        QVERIFY(!termWithKey({}));
    }

    void everyAnswerIsExplained() {
        const Driver driver;
        for (const AnswerTile* tile : driver.answers.tiles())
            QVERIFY2(!tile->accessibleDescription().isEmpty(), qPrintable(tile->accessibleName()));
        VERIFY_CONTAINS(driver.answers.tiles().last()->accessibleDescription(), "Total cost of ownership");
    }

    void aUsersWordsStayText() {
        const QString name = "<img src=x> & <b>Co</b>";
        Headline card;
        card.setFigure(Figure::counted(Text::plain(name), 1).keyed("power.pue"));
        VERIFY_CONTAINS(asRead(card.toolTip()), name);
        VERIFY_CONTAINS(asRead(card.toolTip()), "Power usage effectiveness");
    }

    void tablesExplainColumnsAndRowsByKey() {
        TableView view;
        const auto heading = [&](int column) {
            return asRead(view.model()->headerData(column, Qt::Horizontal, Qt::ToolTipRole));
        };
        // A hidden column must not shift the others' terms, and "role" is a tier only among switches.
        const QList<Column> columns{{"id"}, {"role", Text::plain("A")}, {"tco", Text::plain("B")}};
        view.setTable({"switches", {}, columns});
        VERIFY_CONTAINS(heading(0), "spines");
        VERIFY_CONTAINS(heading(1), "Total cost of ownership");
        view.setTable({"people", {}, columns});
        QCOMPARE(heading(0), "A");
        view.setTable(figuresTable({Figure::counted(Text::plain("C"), 1).keyed("train.mfu")}));
        VERIFY_CONTAINS(asRead(view.model()->index(0, 0).data(Qt::ToolTipRole)), "Model FLOPs utilization");
    }

    void aFieldAddsTheTermToItsHelp() {
        const ParameterField field({.key = "oversubscription", .help = Text::plain("Aim for this.")}, {}, {});
        VERIFY_CONTAINS(asRead(field.toolTip()), "Aim for this.");
        VERIFY_CONTAINS(asRead(field.toolTip()), "At 1:1");
    }

    void aRateWithTheWrongMarkIsNotTakenForAThousand() {
        const QLocale before;
        Setting taken;
        ParameterField field({.key = "fx.USD"}, {}, [&](const Setting& value) {
            taken = value;
            return Result<void>();
        });
        QLocale::setDefault(QLocale(QLocale::German));
        QTest::keyClicks(field.editor(), "1.150");
        const QString refused = refusal(field.flush());
        static_cast<QLineEdit*>(field.editor())->selectAll();
        QTest::keyClicks(field.editor(), "1,150");
        const QString second = refusal(field.flush());
        static_cast<QLineEdit*>(field.editor())->selectAll();
        QTest::keyClicks(field.editor(), "1.30");
        const QString third = refusal(field.flush());
        QLocale::setDefault(before);
        VERIFY_CONTAINS(refused, "1150 or 1,15");
        QCOMPARE(second, QString());
        VERIFY_CONTAINS(third, "Did you mean 1,30?");
        QCOMPARE(taken, Setting(1.15));
    }
};

RACKRECKON_SUITE(GlossaryTest)
#include "glossarytest.moc"
