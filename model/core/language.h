#pragma once

#include <QDate>
#include <QList>
#include <QLocale>
#include <QString>

namespace rr {

struct Language {
    /// "de".
    QString code;
    /// In that language.
    QString name;
};

/// English first.
QList<Language> languages();

/// The user's setting, which both programs share; empty for the system's language.
QString chosenLanguage();
/// Takes effect at the next start.
void chooseLanguage(const QString& code);

/// Words all messages in a language from now on, in place of any earlier one; an empty code is the system's. Numbers
/// and dates follow localeFor(). Needs an application object.
void installTranslations(const QString& code = chosenLanguage());

/// The system's region decides how numbers look. Only where it has no custom for a chosen language other than English
/// does that language bring its own, since "1,234" would be misread in a German sentence.
QLocale localeFor(const QString& code, const QLocale& system);

/// While one exists, this thread words everything as the C locale does: in English, with metric units. For what
/// programs will read.
class ForMachines {
public:
    ForMachines();
    ~ForMachines();
    Q_DISABLE_COPY_MOVE(ForMachines)
};

/// What `work` returns under a ForMachines.
template <class Work> auto forMachines(const Work& work) {
    const ForMachines guard;
    return work();
}

/// Whether `locale` is the C locale, or a ForMachines exists.
bool isForMachines(const QLocale& locale);

/// The message of Text's context in English, whatever is installed.
QString inEnglish(const char* source, const char* disambiguation, int count);

/// A label as it stands inside a sentence: "Requests" loses its capital, but neither "GPUs" nor a German noun does.
QString inMidSentence(const QString& label);

/// "29 January 2027", "January 29, 2027" or "29. Januar 2027".
QString dayInWords(QDate date, const QLocale& locale = QLocale());
/// The same with a short month, and without the year unless it is asked for.
QString shortDayInWords(QDate date, bool withYear, const QLocale& locale = QLocale());

} // namespace rr
