#include "views/cost/costpage.h"

#include "views/cost/pricedialogs.h"
#include "views/cost/renttab.h"
#include "views/paint/chartview.h"
#include "views/widgets/assumptionsform.h"
#include "views/widgets/emptystate.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabs.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QStackedWidget>

namespace rr {

namespace {

constexpr int betweenCards = 10;

Card* cardAround(QWidget* content, const QString& title = {}) {
    auto* card = new Card;
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QVBoxLayout* layout = column(card, 4, 10);
    if (!title.isEmpty()) layout->addWidget(makeLabel(title, TypeSize::Body, true));
    layout->addWidget(content, 1);
    return card;
}

QWidget* toolsWithHint(const QString& hint, const QList<QWidget*>& buttons = {}) {
    auto* tools = new QWidget;
    QHBoxLayout* layout = row(tools, 6);
    layout->addStretch();
    if (!hint.isEmpty()) layout->addWidget(makeLabel(hint, TypeSize::Small, false, QPalette::PlaceholderText));
    for (QWidget* button : buttons) layout->addWidget(button);
    return tools;
}

} // namespace

CostPage::CostPage(Document& document, QWidget* parent)
    : Page(document, tr("Cost"), parent), m_tabs(new Tabs), m_rent(new RentTab(document)) {
    const QString hint = tr("Click an amount to see where it comes from.");
    m_tabs->addTab(tr("Overview"), orInvitation(makeOverview()), toolsWithHint(hint));
    constexpr int unitPriceColumn = 3;
    addLinesTab(tr("Bill of materials"), billBreakdown, unitPriceColumn, Recurrence::Once,
                [this, &document](int index) {
                    const BillLine line = document.results().cost.bill.value(index);
                    editPrice(document, line.line, line.part, this);
                });
    constexpr int eachTimeColumn = 4;
    addLinesTab(tr("Later payments"), paymentsBreakdown, eachTimeColumn, Recurrence::Monthly,
                [this, &document](int index) {
                    editPrice(document, document.results().cost.later.value(index).line, {}, this);
                });
    m_tabs->addTab(tr("By category and month"), orInvitation(makeMonths()), toolsWithHint(hint));
    m_tabs->addTab(tr("Own or rent"), m_rent);
    column(this)->addWidget(m_tabs);
    connect(m_tabs, &Tabs::tabChanged, this, &CostPage::showResults);
}

QWidget* CostPage::orInvitation(QWidget* content) {
    auto* invitation = new EmptyState(
        tr("Nothing is bought or rented yet"),
        tr("Import a quote, put servers into racks on the Plan page, or rent from a cloud. Every payment then shows here, month by month."));
    invitation->addButton(tr("Import quotes…"), [this] { emit quotesWanted(); });
    invitation->addButton(tr("Rent from a cloud…"), [this] { m_rent->addFromPriceList(); });
    auto* states = new QStackedWidget;
    states->addWidget(content);
    states->addWidget(invitation);
    m_followers.prepend({states, [states](const Results& results) {
                             const Scenario& scenario = results.scenario();
                             const bool isBlank =
                                 scenario.racks.isEmpty() && scenario.rentals.isEmpty() && scenario.lines.isEmpty();
                             states->setCurrentIndex(isBlank ? 1 : 0);
                         }});
    return states;
}

QWidget* CostPage::makeOverview() {
    TableView* totals = makeTable(totalsBreakdown);
    totals->horizontalHeader()->hide();
    Card* totalsCard = cardAround(totals, tr("Totals"));
    totalsCard->setFixedWidth(450);
    Card* units = cardAround(makeTable(unitsBreakdown));
    units->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    units->setFixedHeight(160);
    QVBoxLayout* left = column(nullptr, betweenCards);
    left->addWidget(makeChartCard(cashChart), 1);
    left->addWidget(units);
    auto* overview = new QWidget;
    QHBoxLayout* layout = row(overview, betweenCards);
    layout->addLayout(left, 1);
    layout->addWidget(totalsCard);
    return overview;
}

QWidget* CostPage::makeMonths() {
    Card* categories = cardAround(makeTable(categoriesBreakdown));
    categories->setFixedWidth(380);
    QHBoxLayout* top = row(nullptr, betweenCards);
    top->addWidget(makeChartCard(monthlyChart), 1);
    top->addWidget(categories);
    auto* months = new QWidget;
    QVBoxLayout* layout = column(months, betweenCards);
    layout->addLayout(top, 3);
    layout->addWidget(cardAround(makeTable(monthsBreakdown)), 2);
    return months;
}

void CostPage::addLinesTab(const QString& title, BreakdownOf breakdownOf, int priceColumn, Recurrence usual,
                           const Edit& edit) {
    TableView* table = makeTable(breakdownOf, priceColumn, edit);
    QPushButton* change = makeButton(tr("Change price…"), this, [table, edit] { edit(table->currentIndex().row()); });
    change->setToolTip(plainTip(tr("Select a line first, or click its price.")));
    const auto follow = [table, change] { change->setEnabled(table->currentIndex().isValid()); };
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, change, follow);
    connect(table->model(), &QAbstractItemModel::modelReset, change, follow, Qt::QueuedConnection);
    QPushButton* add = makeButton(tr("Add a line…"), this, [this, usual] {
        editLine(document(), {.recurrence = usual, .purpose = Purpose::Other}, this);
    });
    add->setToolTip(plainTip(tr("A cost or a discount of your own, paid once or regularly.")));
    m_tabs->addTab(title, orInvitation(cardAround(table)), toolsWithHint({}, {change, add}));
}

TableView* CostPage::makeTable(BreakdownOf breakdownOf, int priceColumn, const Edit& edit) {
    auto* table = new TableView;
    m_followers.append({table, [table, breakdownOf](const Results& results) {
                            const Table shown = breakdownOf(results).table;
                            table->setTable(shown);
                            table->setAccessibleName(shown.title.toString());
                        }});
    const auto open = [this, table, breakdownOf, priceColumn, edit](int index) {
        if (edit && table->currentIndex().column() == priceColumn) return edit(index);
        const auto figures = [breakdownOf, index](const Results& results) {
            return breakdownOf(results).figures.value(index);
        };
        emit document().explanationRequested({[figures](const Results& results) {
                                                  return figures(results).value(0)->label.toString().simplified().left(
                                                      80);
                                              },
                                              figures});
    };
    connect(table, &TableView::rowChosen, this, open, Qt::QueuedConnection);
    return table;
}

QWidget* CostPage::makeChartCard(ChartOf chartOf) {
    auto* view = new ChartView;
    Card* card = cardAround(view, tr("Cost"));
    m_followers.append({card, [view, title = card->findChild<QLabel*>(), chartOf](const Results& results) {
                            const Chart chart = chartOf(results.cost);
                            title->setText(chart.stacked.isEmpty() ? tr("No price is known yet.")
                                                                   : chart.title.toString());
                            view->setAccessibleName(title->text());
                            view->setChart(chart);
                        }});
    return card;
}

QWidget* CostPage::createSidePanel() {
    auto* panels = new QStackedWidget;
    for (const Assumption::Group group : {Assumption::Group::Cost, Assumption::Group::Rent})
        panels->addWidget(scrolling(new AssumptionsForm(document(), {group, Assumption::Group::Operation}, 104)));
    const auto follow = [this, panels] { panels->setCurrentIndex(m_tabs->current() == m_rent ? 1 : 0); };
    connect(m_tabs, &Tabs::tabChanged, panels, follow);
    follow();
    return panels;
}

QList<QWidget*> CostPage::panes() {
    QList<QWidget*> panes{m_tabs};
    for (TableView* table : m_tabs->current()->findChildren<TableView*>()) panes.prepend(table);
    return panes;
}

void CostPage::showResults() {
    for (const auto& [widget, follow] : std::as_const(m_followers)) {
        if (m_tabs->current()->isAncestorOf(widget)) follow(document().results());
    }
}

} // namespace rr
