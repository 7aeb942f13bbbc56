#include "views/compare/outlookcard.h"

#include "views/compare/painted.h"
#include "views/paint/chartcomparison.h"
#include "views/widgets/glossary.h"
#include "views/widgets/saveable.h"

#include <QButtonGroup>
#include <QPainter>

namespace rr {

OutlookCard::OutlookCard(Comparisons& comparisons, QWidget* parent)
    : Card(parent), m_comparisons(comparisons), m_odds(new QPushButton(tr("Odds"))),
      m_stop(makeButton(tr("Stop"), this, [this] { m_comparisons.stopLookingAhead(); })),
      m_resume(makeButton(tr("Work it out"), this, [this] { m_comparisons.lookAhead(); })),
      m_bar(new Painted([this](QPainter& painter, const QRectF& box) {
          const QRectF bar(0, box.center().y() - 2, box.width(), 4);
          paintBox(painter, bar, theme().hairline, {}, 2);
          paintBox(painter, {bar.topLeft(), QSizeF(bar.width() * m_progress, bar.height())}, theme().accent, {}, 2);
      })) {
    auto* chart = new Painted([this](QPainter& painter, const QRectF& box) { paintChart(painter, box); });
    auto* tornado = new QPushButton(tr("Drivers"));
    tornado->setToolTip(plainTip(tr("How far each assumption, over its plausible range, moves the lead.")));
    m_odds->setToolTip(
        plainTip(tr("100,000 samples over the estimates’ ranges and the measured error of the predicted speeds.")));
    m_stop->setToolTip(plainTip(tr("Stops the search for what could change the winner.")));
    m_resume->setToolTip(plainTip(tr("Searches for what could change the winner.")));
    auto* choices = new QButtonGroup(this);
    QHBoxLayout* tools = row(nullptr, 4);
    tools->addStretch();
    m_bar->setFixedWidth(48);
    m_bar->setAccessibleName(tr("Progress"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_bar, m_stop, m_resume}) tools->addWidget(widget);
    for (QPushButton* button : {tornado, m_odds}) {
        button->setCheckable(true);
        choices->addButton(button);
        tools->addWidget(button);
    }
    tornado->setChecked(true);
    for (QPushButton* button : {tornado, m_odds, m_stop, m_resume}) {
        button->setFont(fontOf(TypeSize::Small));
        button->setFixedSize(button->fontMetrics().horizontalAdvance(button->text()) + 22, 22);
    }
    auto* title = new Painted([this](QPainter& painter, const QRectF& box) {
        const QFont font = fontOf(TypeSize::Body, true);
        const bool fits = QFontMetrics(font).horizontalAdvance(chartTitle()) <= box.width();
        paintLine(painter, box, fits || m_odds->isChecked() ? chartTitle() : tr("What moves the lead"), font,
                  theme().text);
    });
    tools->insertWidget(0, title, 1);
    QVBoxLayout* layout = column(this, 4);
    layout->setContentsMargins(14, 8, 12, 8);
    layout->addLayout(tools);
    layout->addWidget(chart, 1);

    const auto repaint = [this, chart, title] {
        offerAsPicture(chart, chartTitle());
        chart->setAccessibleName(chartTitle());
        for (QWidget* widget : {chart, title})
            widget->setToolTip(termTip(m_odds->isChecked() ? "chance_cheapest" : "compare.lead", chartTitle()));
        update();
    };
    repaint();
    connect(choices, &QButtonGroup::buttonToggled, this, repaint);
    connect(&comparisons, &Comparisons::standingsChanged, this, repaint);
    connect(&comparisons, &Comparisons::outlookChanged, this, repaint);
    connect(&comparisons, &Comparisons::progressed, this, &OutlookCard::showProgress);
    connect(&comparisons, &Comparisons::stopped, this, [this] {
        showProgress(1);
        m_resume->show();
    });
    showProgress(1);
}

QString OutlookCard::chartTitle() const {
    const Outlook* outlook = m_comparisons.outlook();
    if (!outlook) return tr("What moves the lead");
    return (m_odds->isChecked() ? oddsChart(outlook->comparison, {}) : tornadoChart(outlook->comparison, {}))
        .title.toString();
}

void OutlookCard::showProgress(double share) {
    m_progress = share;
    m_bar->setVisible(share < 1);
    m_bar->update();
    m_stop->setVisible(share < 1);
    m_resume->hide();
}

void OutlookCard::paintChart(QPainter& painter, const QRectF& box) const {
    const Outlook* outlook = m_comparisons.outlook();
    if (!outlook) return;
    if (!m_comparisons.isOutlookCurrent()) painter.setOpacity(0.4);
    const SpanChart chart = m_odds->isChecked() ? oddsChart(outlook->comparison, outlook->odds)
                                                : tornadoChart(outlook->comparison, outlook->swings);
    paintSpans(painter, box, chart, theme());
}

} // namespace rr
