#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace rr;
using namespace rr::test;

class TranslationTest : public QObject {
    Q_OBJECT

    struct Message {
        QString context{};
        QString source{};
        QStringList forms{};
        bool isPlural = false;
        bool isFinished = true;
    };

    static QList<Message> messagesIn(const QByteArray& file) {
        QList<Message> messages;
        QString context;
        QXmlStreamReader xml(file);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) continue;
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"message") {
                messages.append({.context = context, .isPlural = xml.attributes().value("numerus") == u"yes"});
            } else if (xml.name() == u"source") {
                messages.last().source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                messages.last().isFinished = !xml.attributes().hasAttribute("type");
                if (!messages.last().isPlural) messages.last().forms.append(xml.readElementText());
            } else if (xml.name() == u"numerusform") {
                messages.last().forms.append(xml.readElementText());
            }
        }
        return messages;
    }

    static QStringList placeholdersIn(const QString& words) {
        static const QRegularExpression placeholder("%L?[1-9n]");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(words)) found.append(match.captured());
        found.sort();
        return found;
    }

    static QString faultOf(const Message& message) {
        static const QRegularExpression bothForms(R"(\w\(e?s\)|\(\w+\|\w+\))");
        // lupdate can lose track of a namespace, and then files a message where the program never looks.
        if (!message.context.startsWith("rr::")) return "is in the context " + message.context;
        if (!message.isFinished || message.forms.size() != (message.isPlural ? 2 : 1)) return "is unfinished";
        if (!message.isPlural && (message.source.contains("%n") || message.source.contains("%Ln")))
            return "has no count";
        for (const QString& form : message.forms) {
            if (form.trimmed().isEmpty()) return "is unfinished";
            if (placeholdersIn(form) != placeholdersIn(message.source)) return "changes a placeholder";
            if (form.contains(bothForms)) return "leaves a plural open";
        }
        return {};
    }

private slots:
    void everyMessageOfTheSourcesIsTranslated_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<int>("least");
        QTest::newRow("English plurals") << "rackreckon_en.ts" << QStringList{"-pluralonly"} << 100;
        QTest::newRow("German") << "rackreckon_de.ts" << QStringList() << 4000;
    }

    void everyMessageOfTheSourcesIsTranslated() {
        const QFETCH(QString, file);
        const QFETCH(QStringList, flags);
        const QFETCH(int, least);
        const QDir source(RACKRECKON_SOURCE_DIR);
        const QTemporaryDir folder;
        QFile copy(folder.filePath(file));
        QVERIFY(QFile::copy(source.filePath("translations/" + file), copy.fileName()));
        // Collected afresh, so that a message that nobody has added to the file counts too.
        const Run collected =
            runProgram(RACKRECKON_LUPDATE,
                       flags + QStringList{"-silent", "-no-obsolete", "-I", source.path(), source.filePath("app"),
                                           source.filePath("model"), source.filePath("views"), "-ts", copy.fileName()});
        QCOMPARE(collected.status, 0);
        // A class without Q_OBJECT looks its messages up under its base class's name. Text does its own looking up.
        for (const QString& warning : collected.errors.split(u'\n'))
            QVERIFY2(!warning.contains("lacks Q_OBJECT") || warning.contains("'rr::Text'"), qUtf8Printable(warning));

        QVERIFY(copy.open(QIODevice::ReadOnly));
        const QList<Message> messages = messagesIn(copy.readAll());
        QVERIFY(messages.size() >= least);
        QStringList faults;
        for (const Message& message : messages) {
            if (const QString fault = faultOf(message); !fault.isEmpty()) faults.append(message.source + ": " + fault);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable("Run ./dev translations.\n" + faults.mid(0, 10).join(u'\n')));
    }

    void eachKindOfFaultIsSeen() {
        QStringList faults;
        for (const Message& message : messagesIn(R"(<TS><context><name>rr::Text</name>
            <message><source>%1 of %2</source><translation>%2 zu %1</translation></message>
            <message><source>Rack</source><translation type="unfinished">Rack</translation></message>
            <message><source>Rack</source><translation></translation></message>
            <message><source>%1 of %2</source><translation>%1 von %1</translation></message>
            <message numerus="yes"><source>%n rack(s)</source><translation>
                <numerusform>%n rack</numerusform><numerusform>%n rack(s)</numerusform></translation></message>
            <message><source>%n racks</source><translation>%n Racks</translation></message>
            </context><context><name>Text</name><message><source>A</source><translation>A</translation></message>
            </context></TS>)"))
            faults.append(faultOf(message));
        QCOMPARE(faults, QStringList({"", "is unfinished", "is unfinished", "changes a placeholder",
                                      "leaves a plural open", "has no count", "is in the context Text"}));
    }
};

RACKRECKON_SUITE(TranslationTest)
#include "translationtest.moc"
