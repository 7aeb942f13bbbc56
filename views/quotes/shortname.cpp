#include "views/quotes/shortname.h"

#include <QRegularExpression>

namespace rr {

QString shortNameOfVendor(const QString& vendor) {
    static const QRegularExpression ending(
        R"([ ,]+(& ?Co|Co|Inc|LLC|LLP|L\.?P|Ltd|Limited|PLC|Pte|Pty|Corp(oration)?|GmbH|AG|KG|SE|S\.?A(\.?S|RL)?|[BN]\.?V|)"
        R"(AB|Oy|S\.?p\.?A|S\.?r\.?l|K\.?K|System[se]|Technolog(y|ies)|Solutions|Comput(ers?|ing)|\w*technik)\.?$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype shortest = 3;
    QString name = vendor.simplified();
    for (qsizetype at = name.indexOf(ending); at >= shortest; at = name.indexOf(ending)) name.truncate(at);
    return name;
}

} // namespace rr
