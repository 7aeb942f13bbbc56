#include "views/widgets/glossary.h"

#include "views/widgets/basics.h"

#include <QHash>

namespace rr {

const QList<GlossaryTopic>& glossary() {
    static const QList<GlossaryTopic> topics{moneyTerms(), workloadTerms(), fabricTerms(), facilityTerms()};
    return topics;
}

const GlossaryTerm* termWithKey(const QString& key, const QString& table) {
    static const QHash<QString, const GlossaryTerm*> byKey = [] {
        QHash<QString, const GlossaryTerm*> terms;
        for (const GlossaryTopic& topic : glossary()) {
            for (const GlossaryTerm& term : topic.terms) {
                for (const QString& each : QString(term.keys).split(u' ', Qt::SkipEmptyParts))
                    terms.insert(each, &term);
            }
        }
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
