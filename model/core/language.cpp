#include "model/core/language.h"

#include "model/core/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QSettings>
#include <QTranslator>

namespace rr {

namespace {

constexpr char languageKey[] = "language";
constexpr char englishCode[] = "en";
constexpr char translationsFolder[] = ":/i18n";

int& openMachineScopes() {
    thread_local int count = 0;
    return count;
}

QSettings sharedSettings() {
    return QSettings("rackreckon", "rackreckon");
}

bool isOffered(const QString& code) {
    return std::ranges::any_of(languages(), [&](const Language& language) { return language.code == code; });
}

QString languageOfSystem() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        const QString code = tag.section(u'-', 0, 0);
        if (isOffered(code)) return code;
    }
    return englishCode;
}

/// The C locale groups no digits, and is kept to mean "for machines".
QLocale plainEnglish() {
    return {QLocale::English, QLocale::World};
}

QString dayInFormat(QDate date, const QLocale& userLocale, bool shortMonth, bool withYear) {
    static const QRegularExpression weekday(R"(^dddd[,.]?\s*|[,.]?\s*dddd)");
    static const QRegularExpression year(R"(,?\s*yyyy$)");
    const QLocale locale = isForMachines(userLocale) ? plainEnglish() : userLocale;
    QString format = locale.dateFormat(QLocale::LongFormat).remove(weekday);
    if (shortMonth) format.replace("MMMM", "MMM");
    if (!withYear) format.remove(year);
    return locale.toString(date, format);
}

} // namespace

QList<Language> languages() {
    return {{englishCode, "English"}, {"de", "Deutsch"}};
}

QString chosenLanguage() {
    const QString code = sharedSettings().value(languageKey).toString();
    return isOffered(code) ? code : QString();
}

void chooseLanguage(const QString& code) {
    sharedSettings().setValue(languageKey, code);
}

QLocale localeFor(const QString& code, const QLocale& system) {
    const QLocale::Language language = QLocale(code).language();
    if (system.language() == language) return system;
    if (system.language() == QLocale::C) return language == QLocale::English ? plainEnglish() : QLocale(language);
    const QLocale regional(language, system.territory());
    return language == QLocale::English && regional.territory() != system.territory() ? system : regional;
}

void installTranslations(const QString& code) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(translationsFolder));
    const auto install = [application](const QString& file, const QString& folder) {
        auto* translator = new QTranslator(application);
        translator->setObjectName(translationsFolder);
        if (translator->load(file, folder)) QCoreApplication::installTranslator(translator);
    };
    const QString language = isOffered(code) ? code : languageOfSystem();
    // English is the source language; its file holds only the plural forms.
    install("rackreckon_en", translationsFolder);
    if (language != englishCode) {
        install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("rackreckon_" + language, translationsFolder);
    }
    QLocale::setDefault(localeFor(language, QLocale::system()));
}

ForMachines::ForMachines() {
    ++openMachineScopes();
}

ForMachines::~ForMachines() {
    --openMachineScopes();
}

bool isForMachines(const QLocale& locale) {
    return openMachineScopes() > 0 || locale.language() == QLocale::C;
}

QString inEnglish(const char* source, const char* disambiguation, int count) {
    if (count < 0) return QString::fromUtf8(source);
    static QTranslator plurals;
    static const bool isLoaded = plurals.load("rackreckon_en", translationsFolder);
    QString words = isLoaded ? plurals.translate("rr::Text", source, disambiguation, count) : QString();
    if (words.isEmpty()) words = QString::fromUtf8(source);
    return words.replace("%Ln", plainEnglish().toString(count)).replace("%n", QString::number(count));
}

QString inMidSentence(const QString& label) {
    const bool lowersNouns =
        Text::tr("noun", "any noun, as it is written in mid-sentence").toString().front().isLower();
    return lowersNouns && label.size() > 1 && label[1].isLower() ? label[0].toLower() + label.mid(1) : label;
}

QString dayInWords(QDate date, const QLocale& locale) {
    return dayInFormat(date, locale, false, true);
}

QString shortDayInWords(QDate date, bool withYear, const QLocale& locale) {
    return dayInFormat(date, locale, true, withYear);
}

} // namespace rr
