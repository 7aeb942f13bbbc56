#include "app/gui/header.h"

#include "views/widgets/basics.h"
#include "views/widgets/glossary.h"

#include <QTabBar>

namespace rr {

namespace {

constexpr int headerMargin = 14;
constexpr int headerSpacing = 8;

class PageTabs : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override { return padded(index, 28); }
    QSize minimumTabSizeHint(int index) const override { return padded(index, 12); }

private:
    QSize padded(int index, int padding) const {
        return {QFontMetrics(fontOf(TypeSize::Title, true)).horizontalAdvance(tabText(index)) + padding, 42};
    }
};

} // namespace

WindowHeader::WindowHeader(QWidget* scenarios, QAction* importing, QAction* exporting)
    : m_tabs(new PageTabs), m_scenarios(scenarios) {
    m_tabs->setAccessibleName(Text::tr("Pages").toString());
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setFont(fontOf(TypeSize::Title));
    QLabel* label = makeLabel(Text::tr("Scenario").toString(), TypeSize::Body, false, QPalette::PlaceholderText);
    explainTerm(label, "scenario");
    QPushButton* importButton = makeButton(importing, Text::tr("Import quote…").toString());
    QPushButton* exportButton = makeButton(exporting, Text::tr("Export report").toString());
    exportButton->setProperty("primary", true);
    m_extras = {exportButton, importButton, label};

    QHBoxLayout* layout = row(this, headerSpacing);
    layout->setContentsMargins(headerMargin, 0, headerMargin, 0);
    layout->addWidget(m_tabs);
    layout->addStretch();
    for (QWidget* widget : QList<QWidget*>{label, scenarios, importButton, exportButton}) layout->addWidget(widget);
}

int WindowHeader::essentialWidth() const {
    return 2 * headerMargin + m_tabs->minimumSizeHint().width() + headerSpacing + m_scenarios->minimumWidth();
}

QSize WindowHeader::minimumSizeHint() const {
    return {essentialWidth(), sizeHint().height()};
}

void WindowHeader::resizeEvent(QResizeEvent* event) {
    constexpr int roomToBreathe = 160;
    int spare = width() - essentialWidth();
    for (QWidget* extra : std::as_const(m_extras)) {
        spare -= extra->sizeHint().width() + headerSpacing + (extra == m_extras.last() ? roomToBreathe : 0);
        extra->setVisible(spare >= 0);
    }
    QWidget::resizeEvent(event);
}

} // namespace rr
