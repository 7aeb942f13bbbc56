#include "model/core/blame.h"

namespace rr {

Text whatIsLacking(const Marks& marks) {
    constexpr qsizetype mostNamed = 3;
    std::vector<Text> names;
    for (const QString& each : marks.blame.mid(0, mostNamed))
        names.push_back(each.startsWith(u"fx.") ? Text::tr("the exchange rate of %1").arg(each.section(u'.', 1))
                                                : Text::plain(each));
    if (marks.blame.size() > mostNamed) names.push_back(Text::plain("…"));
    return Text::joined(names);
}

} // namespace rr
