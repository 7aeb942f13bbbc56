#pragma once

#include "model/core/text.h"

#include <QList>

class QWidget;

namespace rr {

/// A word of the trade, and what it means in one or two plain sentences.
struct GlossaryTerm {
    /// Separated by spaces: the keys of figures, columns and parameters that it explains. A column whose key means
    /// something else in other tables is written "table/column".
    const char* keys = "";
    Text name{};
    Text meaning{};
};

struct GlossaryTopic {
    Text title{};
    QList<GlossaryTerm> terms{};
};

GlossaryTopic moneyTerms();
GlossaryTopic workloadTerms();
GlossaryTopic fabricTerms();
GlossaryTopic facilityTerms();
const QList<GlossaryTopic>& glossary();

/// Null if the key has none. `table` is the key of the table whose column `key` is.
const GlossaryTerm* termWithKey(const QString& key, const QString& table = {});
QString meaningOf(const QString& key, const QString& table = {});
/// A tooltip: `text` as it is, then the term and its meaning. Empty if there is neither.
QString termTip(const QString& key, const QString& text = {}, const QString& table = {});
/// Gives a widget the term as its tooltip and its accessible description.
void explainTerm(QWidget* widget, const QString& key);

} // namespace rr
