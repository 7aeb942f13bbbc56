#include "model/import/columns.h"

namespace rr::reading {

namespace {

/// 1,000 for "$K", "TEUR" or "in thousands"; 1 where the text gives no scale.
double scaleSaid(const QString& text) {
    static const QString code = "(?:usd|eur|gbp|chf|sek|nok|dkk|cad|aud|jpy|inr)";
    static const QString money = "(?:[$€£¥]|\\b" + code + ")";
    const auto pattern = [](const QString& prefixes, const QString& suffixes, const QString& words,
                            const QString& zeros) {
        const QStringList forms{money + " ?(?:" + suffixes + R"x()(?:$|[)\].,;]| [(\p{L}]))x",
                                money + "[ ,(]*(?:in )?(?:" + words + '|' + zeros + R"x()(?!\w|[,.]\d))x",
                                "(?<![\\w&])(?:" + prefixes + ")(?:[$€£]|" + code + "\\b)",
                                "\\b(?:in|en) (?:" + words +
                                    R"x()(?:\W*$|[).;]| (?:of |de |d.)?(?:us )?(?:dollars|euros?|pounds|)x" + money +
                                    "))",
                                "\\((?:" + words + '|' + zeros + ")\\)"};
        // After a number, as in "5 M€", the scale is that number's alone.
        return QRegularExpression("(?<!\\d)(?<!\\d )(?:" + forms.join(u'|') + ')',
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression thousands =
        pattern("k|t|tsd\\.? ?", "k", "thousands?|tausend|milliers|tusen", "['’]?000s?");
    static const QRegularExpression millions =
        pattern("m|mio\\.? ?", "m|mm|mn", "millions?|millionen|millones", "['’]?000,000s?");
    if (text.contains(millions)) return 1e6;
    return text.contains(thousands) ? 1e3 : 1;
}

/// Whether, as printed, one column is the other times a number in the same row.
bool isOnSameScale(const Sheet& sheet, const Block& block, qsizetype first, qsizetype second) {
    constexpr qsizetype enoughRows = 400;
    for (qsizetype index = block.first; index < std::min(block.end, block.first + enoughRows); ++index) {
        const GridRow& row = sheet.rows[index];
        const double one = row.at(first).numeral.under(DecimalMark::Unknown).value_or(0);
        const double other = row.at(second).numeral.under(DecimalMark::Unknown).value_or(0);
        if (one == 0 || other == 0) continue;
        return std::ranges::any_of(row.cells, [&](const GridCell& cell) {
            const double count = cell.numeral.under(DecimalMark::Unknown).value_or(1);
            return isProduct(one, count, other) || isProduct(other, count, one);
        });
    }
    return false;
}

/// By column. A price whose heading gives no scale follows its neighbours' arithmetic, or else the sheet's remark.
QMap<qsizetype, double> scalesOfColumns(const Sheet& sheet, const Block& block, double ofSheet) {
    QMap<qsizetype, double> said;
    QList<qsizetype> unsaid;
    for (qsizetype column = 0; column < block.headings.size(); ++column) {
        const Heading heading = headingOf(block.headings[column]);
        if (const double scale = scaleSaid(block.headings[column]); scale != 1)
            said.insert(column, scale);
        else if (heading.kind == Heading::Kind::Price || heading.role == ColumnRole::Unit)
            unsaid.append(column);
    }
    QMap<qsizetype, double> scales = said;
    for (const qsizetype column : unsaid) {
        if (said.isEmpty() && ofSheet != 1) scales.insert(column, ofSheet);
        for (auto other = said.cbegin(); other != said.cend(); ++other) {
            if (isOnSameScale(sheet, block, column, other.key())) scales.insert(column, *other);
        }
    }
    return scales;
}

} // namespace

void scaleAmounts(Sheet& sheet, const QList<Block>& blocks) {
    constexpr int mostRemarks = 300;
    constexpr qsizetype mostListed = 8;
    double ofSheet = 1;
    int remarks = 0;
    for (const GridRow& row : std::as_const(sheet.rows)) {
        if (row.hasNumber() || headingStrength(row) > 2) continue;
        ofSheet = scaleSaid(row.texts().join(u' ').trimmed());
        if (ofSheet != 1 || ++remarks > mostRemarks) break;
    }
    QStringList scaled;
    for (const Block& block : blocks) {
        const QMap<qsizetype, double> scales = scalesOfColumns(sheet, block, ofSheet);
        for (auto scale = scales.cbegin(); scale != scales.cend(); ++scale) {
            for (qsizetype index = block.first; index < block.end; ++index) {
                if (const Numeral& read = sheet.rows[index].at(scale.key()).numeral;
                    !read || read.percent || read.isScaled)
                    continue;
                Numeral& numeral = sheet.rows[index].cells[scale.key()].numeral;
                if (numeral.underPoint) *numeral.underPoint *= *scale;
                if (numeral.underComma) *numeral.underComma *= *scale;
                if (scaled.size() < mostListed && !scaled.contains(block.headings[scale.key()]))
                    scaled.append(block.headings[scale.key()]);
            }
        }
    }
    if (scaled.isEmpty()) return;
    const Finding finding{
        "quote.scaled", Severity::Note,
        Text::tr("The file gives its prices in thousands or millions. They are multiplied out under: %1.")
            .arg(scaled.join(", "))};
    sheet.findings.append(finding);
}

} // namespace rr::reading
