#include "views/widgets/glossary.h"

#include "views/widgets/basics.h"
#include "views/widgets/columnterms.h"

#include <QHash>

namespace rr {

const QList<GlossaryTopic>& glossary() {
    static const QList<GlossaryTopic> topics{moneyTerms(), workloadTerms(), fabricTerms(), facilityTerms()};
    return topics;
}

const GlossaryTerm* termWithKey(const QString& key, const QString& table) {
    static const QHash<QString, const GlossaryTerm*> byKey = [] {
        QHash<QString, const GlossaryTerm*> terms;
        const auto add = [&](const QList<GlossaryTerm>& more) {
            for (const GlossaryTerm& term : more) {
                for (const QString& each : QString(term.keys).split(u' ', Qt::SkipEmptyParts))
                    terms.insert(each, &term);
            }
        };
        add(columnTerms());
        for (const GlossaryTopic& topic : glossary()) add(topic.terms);
        return terms;
    }();
    return byKey.value(table + u'/' + key, byKey.value(key));
}

QString meaningOf(const QString& key, const QString& table) {
    const GlossaryTerm* term = termWithKey(key, table);
    return term ? term->meaning.toString() : QString();
}

QString termTip(const QString& key, const QString& text, const QString& table) {
    const GlossaryTerm* term = termWithKey(key, table);
    const QString before = text.trimmed();
    if (!term) return plainTip(before);
    return "<qt>" + (before.isEmpty() ? before : "<p>" + before.toHtmlEscaped().replace(u'\n', "<br>") + "</p>") +
           "<p><b>" + term->name.toString().toHtmlEscaped() + "</b><br>" + term->meaning.toString().toHtmlEscaped() +
           "</p></qt>";
}

void explainTerm(QWidget* widget, const QString& key) {
    widget->setToolTip(termTip(key));
    widget->setAccessibleDescription(meaningOf(key));
}

} // namespace rr
