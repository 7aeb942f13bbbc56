#include "model/core/text.h"

#include "model/core/amount.h"
#include "model/core/language.h"

#include <QCoreApplication>

namespace rr {

struct Text::Argument {
    std::variant<QString, Text, Amount> value;

    QString toString(const QLocale& locale) const {
        if (const auto* words = std::get_if<QString>(&value)) return *words;
        if (const auto* text = std::get_if<Text>(&value)) return text->toString(locale);
        return formatAmount(std::get<Amount>(value), Precision::Short, locale);
    }
};

Text Text::plain(const QString& words) {
    return words.isEmpty() ? Text() : Text().arg(words);
}

Text Text::joined(const std::vector<Text>& items, const QString& separator) {
    std::vector<Argument> arguments;
    for (const Text& item : items) {
        if (item.isEmpty()) continue;
        if (!arguments.empty()) arguments.push_back({separator});
        arguments.push_back({item});
    }
    Text text;
    if (!arguments.empty()) text.m_arguments = std::make_shared<const std::vector<Argument>>(std::move(arguments));
    return text;
}

Text Text::with(Argument argument) const {
    auto arguments = m_arguments ? *m_arguments : std::vector<Argument>();
    arguments.push_back(std::move(argument));
    Text text = *this;
    text.m_arguments = std::make_shared<const std::vector<Argument>>(std::move(arguments));
    return text;
}

Text Text::arg(const QString& words) const {
    return with({words});
}

Text Text::arg(const Text& text) const {
    return with({text});
}

Text Text::arg(const Amount& amount) const {
    return with({amount});
}

Text Text::arg(qint64 count) const {
    return arg(Amount{static_cast<double>(count), Measure::Count});
}

QString Text::toString(const QLocale& locale) const {
    QStringList arguments;
    if (m_arguments) {
        for (const Argument& argument : *m_arguments) arguments.append(argument.toString(locale));
    }
    if (!m_source) return arguments.join(QString());

    QString pattern = isForMachines(locale)
                          ? inEnglish(m_source, m_disambiguation, m_count)
                          : QCoreApplication::translate("rr::Text", m_source, m_disambiguation, m_count);
    // Qt groups the digits of %Ln only, which would leave "3375 nodes" beside "8,917 kW".
    if (m_count >= 1000)
        pattern.replace(QString::number(m_count),
                        formatAmount({static_cast<double>(m_count), Measure::Count}, Precision::Short, locale));
    QString worded;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int index = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : -1;
        if (index >= 1 && index <= arguments.size()) {
            worded += arguments[index - 1];
            ++at;
            // A name such as "Acme Inc." ends the sentence by itself.
            if (worded.endsWith(u'.') && at + 1 < pattern.size() && pattern[at + 1] == u'.') ++at;
        } else {
            worded += pattern[at];
        }
    }
    return worded;
}

} // namespace rr
