#include "model/core/derivation.h"
#include "model/decide/examples.h"
#include "model/plan/offer.h"
#include "tests/driver/driver.h"
#include "views/compare/dialslider.h"
#include "views/meeting/meetingwindow.h"
#include "views/widgets/picture.h"

#include <QAccessible>
#include <QApplication>
#include <QCoreApplication>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace rr;
using namespace rr::test;

class MeetingModeTest : public QObject {
    Q_OBJECT

    struct Room : Driver {
        explicit Room(const Project& project, QKeyCombination entering) {
            document.reset(project);
            settle();
            key(entering);
            for (QWidget* each : QApplication::topLevelWidgets()) {
                if (each->isVisible() && !meeting) meeting = qobject_cast<MeetingWindow*>(each);
            }
            if (!meeting || !QTest::qWaitForWindowActive(meeting)) qFatal("Meeting mode did not open");
            await();
        }

        void await() const {
            if (!QTest::qWaitFor([this] { return meeting->isCurrent(); }, 60000)) qFatal("No figures came");
        }
        void tap(Qt::Key pressed) const { QTest::keyClick(meeting->windowHandle(), pressed); }
        void push(const QString& text) const {
            for (QPushButton* button : meeting->findChildren<QPushButton*>()) {
                if (button->isVisible() && button->text() == text) return button->click();
            }
            qFatal("No button “%s”", qPrintable(text));
        }

        void drag(const QString& lever, double from, double to) const {
            for (DialSlider* slider : meeting->findChildren<DialSlider*>()) {
                if (slider->dial().lever.key != lever) continue;
                QTest::mousePress(slider, Qt::LeftButton, {}, slider->pointOf(from));
                QTest::mouseMove(slider, slider->pointOf(to));
                QTest::mouseRelease(slider, Qt::LeftButton, {}, slider->pointOf(to));
            }
            await();
        }

        /// Every word that is painted, a line each.
        QString painted() const {
            QString words;
            for (QXmlStreamReader reader(pictureOf(*meeting, {}).svg()); !reader.atEnd();) {
                if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                    words += reader.readElementText().trimmed() + u'\n';
            }
            return words;
        }

        /// That, and what any window on the screen gives to a tooltip, a task bar or a screen reader.
        QString exposed() const {
            QStringList words{painted()};
            const std::function<void(QAccessibleInterface*)> read = [&](QAccessibleInterface* item) {
                for (const auto kind :
                     {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help})
                    words.append(item->text(kind));
                for (int child = 0; child < item->childCount(); ++child) read(item->child(child));
            };
            for (QWidget* shown : QApplication::topLevelWidgets()) {
                if (!shown->isVisible()) continue;
                words.append(shown->windowTitle());
                for (const QWidget* each : shown->findChildren<QWidget*>())
                    words << each->toolTip() << each->statusTip() << each->whatsThis();
                read(QAccessible::queryAccessibleInterface(shown));
            }
            return words.join(u'\n');
        }

        QStringList leaks() const {
            static const QRegularExpression money(
                R"(\$|USD|\b(?:TCO|cash|cost|resale|electricity|discount|wins?|leads?|cheap\w*|rent\w*|Secret)\b)",
                QRegularExpression::CaseInsensitiveOption);
            const QString words = exposed();
            QStringList found;
            for (const QRegularExpressionMatch& match : money.globalMatch(words)) found.append(match.captured());
            for (const Scenario& scenario : document.project().scenarios) {
                if (const QString vendor = scenario.offer->quote.vendor.section(u' ', 0, 0); words.contains(vendor))
                    found.append(vendor);
            }
            found.removeDuplicates();
            return found;
        }

        QPointer<MeetingWindow> meeting;
    };

    /// Every name that a user can type is one that must not be seen.
    static Project secretMeeting() {
        Project project = must(exampleProject("meeting"));
        project.name = "Secret budget";
        project.workloads.first().name = "Secret job";
        for (Scenario& scenario : project.scenarios) {
            scenario.name = "Secret " + scenario.name;
            for (Rack& rack : scenario.racks) rack.name = "Secret " + rack.name;
        }
        return project;
    }

private slots:
    void theSlidersMoveWhatIsShown() {
        Room room(must(exampleProject("meeting")), Qt::Key_F11);
        QVERIFY(room.meeting->isFullScreen());
        room.meeting->showNormal();
        room.meeting->resize(1366, 768);
        QCoreApplication::processEvents();
        VERIFY_CONTAINS(room.painted(), "24-month TCO");
        room.drag("horizon_months", 24, 36);
        const Ranking longer = compare(room.document.project(), {{{"horizon_months", 36.0}}});
        for (const Contender& entry : longer.entries) VERIFY_CONTAINS(room.painted(), formatFigure(entry.cost().tco));
        QVERIFY(!room.document.isModified());

        room.tap(Qt::Key_PageDown);
        VERIFY_CONTAINS(room.painted(), "36-month TCO");
        VERIFY_CONTAINS(room.painted(), "Memory fit");
        room.push("Reset the sliders");
        room.await();
        VERIFY_CONTAINS(room.painted(), "24-month TCO");
        room.tap(Qt::Key_Escape);
        QTRY_VERIFY(!room.meeting);
    }

    void withPricesHiddenNothingLeaks() {
        Room room(secretMeeting(), Qt::Key_F11);
        for (qsizetype index = 0; index < room.document.project().scenarios.size(); ++index) {
            // The scan finds them while they are there.
            QVERIFY(room.painted().contains(u'$') && room.leaks().contains("Secret"));
            room.meeting->hidePrices(room.document.project().scenarios.keys()[index]);
            QCOMPARE(room.leaks().join(u' '), QString());
            VERIFY_CONTAINS(room.painted(), "256 GPUs");
            room.tap(Qt::Key_PageDown);
            const QString before = room.painted();
            room.drag("utilization", 0.7, 0.2 + 0.1 * static_cast<double>(index));
            QCOMPARE(room.painted() != before, !room.meeting->findChildren<DialSlider*>().isEmpty());
            QCOMPARE(room.leaks().join(u' '), QString());
            room.tap(Qt::Key_H);
            QCOMPARE(room.leaks().join(u' '), QString());
            room.push("Show prices");
        }
    }

    void amongSeveralItAsksWhichTheVendorMaySee() {
        Room room(secretMeeting(), Qt::Key_F11);
        room.tap(Qt::Key_H);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu && !room.meeting->hidesPrices());
        menu->actions().last()->trigger();
        QCOMPARE(room.leaks().join(u' '), QString());
    }

    void noSlipOfTheHandLeavesTheMode() {
        Room room(secretMeeting(), Qt::SHIFT | Qt::Key_F11);
        QCOMPARE(room.leaks().join(u' '), QString());
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape, Qt::Key_F11, Qt::Key_F11, Qt::Key_Space, Qt::Key_H,
                                  Qt::Key_H, Qt::Key_Return, Qt::Key_Escape}) {
            room.tap(key);
            QVERIFY(room.meeting->isVisible() && !room.window.isVisible());
            QCOMPARE(room.leaks().join(u' '), QString());
        }
        QVERIFY(!room.meeting->close());
        room.push("Leave, and show prices");
        QTRY_VERIFY(!room.meeting);
        QVERIFY(room.window.isVisible());
    }
};

RACKRECKON_SUITE(MeetingModeTest)
#include "meetingmodetest.moc"
