#include "views/compare/wording.h"

#include <QRegularExpression>

namespace rr {

Text headlineOf(const Standings& standings) {
    const Text& headline = standings.verdict.headline;
    return standings.comparison.whatIf.isEmpty() ? headline : Text::tr("What-if: %1").arg(headline);
}

QString withUnbrokenAmounts(QString sentence) {
    static const QRegularExpression inAmount(R"((?<=[≈≥]) |(?<=\d) (?=([kMB]|Tsd|Mio|Mrd)\b|%)| (?=\p{Sc}(?!\d)))");
    return sentence.replace(inAmount, QString(QChar::Nbsp));
}

} // namespace rr
