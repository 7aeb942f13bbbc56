#pragma once

#include "views/widgets/basics.h"

#include <QButtonGroup>

namespace rr {

/// As addTabs(), with a tooltip beside each title that says what the tab shows.
inline QButtonGroup* addExplainedTabs(QBoxLayout& layout, QObject* owner,
                                      const QList<std::pair<QString, QString>>& titlesAndTips,
                                      const std::function<void(int)>& chosen) {
    QStringList titles;
    for (const auto& [title, tip] : titlesAndTips) titles.append(title);
    QButtonGroup* tabs = addTabs(layout, owner, titles, chosen);
    for (int index = 0; const auto& [title, tip] : titlesAndTips) tabs->button(index++)->setToolTip(plainTip(tip));
    return tabs;
}

} // namespace rr
