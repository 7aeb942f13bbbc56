#include "app/cli/command.h"
#include "model/core/language.h"
#include "model/report/writers.h"

#include <QApplication>
#include <QFile>

namespace rr::cli {

namespace {

constexpr int badInput = 2;

bool print(FILE* stream, const QByteArray& bytes) {
    QFile file;
    return file.open(stream, QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

int refuse(const Text& cause) {
    print(stderr, "rackreckon-cli: " + cause.toString().toUtf8() + '\n');
    return badInput;
}

/// Leaves out Qt's complaint that no desktop session is running, which a script would take for a fault.
void printQtMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
    if (!message.contains(u"XDG_RUNTIME_DIR")) print(stderr, message.toUtf8() + '\n');
}

QString overview(const QList<Command>& commands) {
    QString text =
        Text::tr(
            "Usage: rackreckon-cli COMMAND [options]\nPlans AI clusters and reports on them, without a window.\n\nCommands:\n")
            .toString();
    for (const Command& command : commands)
        text += "  " + QString(command.name).leftJustified(11) + command.summary.toString() + u'\n';
    return text +
           Text::tr(
               "\n“rackreckon-cli COMMAND --help” gives a command’s options.\nExit status: 0 done, 1 --strict met an error finding, 2 bad input.\n")
               .toString();
}

QStringList languageCodes() {
    QStringList codes;
    for (const Language& language : languages()) codes.append(language.code);
    return codes;
}

/// Read before the other flags, whose help is worded in it.
QString askedLanguage(const QStringList& arguments) {
    const QString flag = "--language";
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        if (arguments[index] == flag) return arguments.value(index + 1);
        if (arguments[index].startsWith(flag + u'=')) return arguments[index].mid(flag.size() + 1);
    }
    return chosenLanguage();
}

int runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary.toString());
    parser.addOptions(command.options);
    parser.addOption(option({"format"}, Text::tr("text, json or csv; text by default."), "FORMAT"));
    parser.addOption(option({"language"},
                            Text::tr("Of text and PDFs: %1. By default the window’s setting, or the system’s.")
                                .arg(languageCodes().join(", ")),
                            "CODE"));
    parser.addOption(option({"h", "help"}, Text::tr("Shows this help.")));
    const QString usage =
        Text::tr("Usage: rackreckon-cli %1 %2").arg(QString(command.name)).arg(QString(command.usage)).toString();
    if (!parser.parse(arguments)) return refuse(Text::plain(parser.errorText() + u'\n' + usage));
    if (parser.isSet("help"))
        return print(stdout, (usage + u'\n' + parser.helpText().section(u'\n', 1)).toUtf8()) ? 0 : badInput;

    const QStringList given = parser.positionalArguments();
    if (given.size() < command.leastArguments) return refuse(Text::tr("An argument is missing.\n%1").arg(usage));
    if (given.size() > command.mostArguments)
        return refuse(Text::tr("“%1” is one argument too many.\n%2").arg(given.last()).arg(usage));
    const Result<Setting> format =
        flagValue(parser, {.key = "format", .type = Parameter::Type::Choice, .choices = {{"text"}, {"json"}, {"csv"}}});
    if (!format) return refuse(format.error().message);

    if (parser.isSet("language") && !languageCodes().contains(parser.value("language")))
        return refuse(Text::tr("--language takes one of %1, not “%2”.")
                          .arg(languageCodes().join(", "))
                          .arg(parser.value("language")));
    // Unlike a ForMachines, this holds on every thread. A report's file is worded as its ending asks.
    if (isSet(*format) && *format != Setting("text") && qstrcmp(command.name, "report") != 0)
        QLocale::setDefault(QLocale::c());

    const Result<Outcome> outcome = command.run(parser);
    if (!outcome) return refuse(outcome.error().message);
    const QByteArray output = *format == Setting("json") ? toJson(outcome->report)
                              : *format == Setting("csv")
                                  ? toCsv(outcome->report)
                                  : (outcome->text ? *outcome->text : toText(outcome->report)).toUtf8();
    return print(stdout, output) ? outcome->status : refuse(Text::tr("The output could not be written."));
}

int run(const QStringList& arguments) {
    installTranslations(askedLanguage(arguments));
    const QList<Command> commands{newCommand(),      evaluateCommand(), reportCommand(),    catalogCommand(),
                                  modelCommand(),    trainCommand(),    serveCommand(),     calibrateCommand(),
                                  fabricCommand(),   quoteCommand(),    compareCommand(),   sweepCommand(),
                                  rentCommand(),     pricesCommand(),   telemetryCommand(), sizeCommand(),
                                  timelineCommand(), exportCommand(),   repairCommand()};
    const QString name = arguments.value(1);
    for (const Command& command : commands) {
        if (name == command.name) return runCommand(command, arguments.mid(1));
    }
    if (name == u"--version") return print(stdout, "rackreckon-cli " RACKRECKON_VERSION "\n") ? 0 : badInput;
    if (name == u"--help" || name == u"-h" || name == u"help")
        return print(stdout, overview(commands).toUtf8()) ? 0 : badInput;
    return refuse(name.isEmpty() ? Text::tr("Name a command.\n%1").arg(overview(commands))
                                 : Text::tr("There is no command “%1”.\n%2").arg(name).arg(overview(commands)));
}

} // namespace

} // namespace rr::cli

int main(int argc, char** argv) {
    // Qt would warn on every run under the plain C locale of a server or a cron job.
    qputenv("LC_CTYPE", "C.UTF-8");
    if (qgetenv("LC_ALL") == "C" || qgetenv("LC_ALL") == "POSIX") qputenv("LC_ALL", "C.UTF-8");
    // Only a report draws, and it needs fonts and charts but no display.
    const bool draws = argc > 1 && qstrcmp(argv[1], "report") == 0;
    if (draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qInstallMessageHandler(rr::cli::printQtMessage);
    }
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    try {
        return rr::cli::run(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        // Only running out of memory is expected here.
        std::fprintf(stderr, "rackreckon-cli: %s\n", error.what());
        return rr::cli::badInput;
    }
}
