#include "views/quotes/offerpanel.h"

#include "model/report/offertables.h"
#include "model/report/report.h"
#include "views/quotes/offerdialogs.h"
#include "views/widgets/gapdialog.h"
#include "views/widgets/tableview.h"

#include <QStackedWidget>

namespace rr {

namespace {

Table remarksTable(const Results& results) {
    Table table{"remarks", Text::tr("Remarks"), {{"severity", Text::tr("Kind")}, {"message", Text::tr("Remark")}}};
    for (const Finding& finding : offerRemarks(results)) table.rows.append({nameOf(finding.severity), finding.message});
    return table;
}

} // namespace

OfferPanel::OfferPanel(Document& document, QWidget* parent)
    : Card(parent), m_document(document), m_pages(new QStackedWidget),
      m_empty(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)), m_hint(makeNote()) {
    for (const char* name : {"gaps", "matches", "remarks", "changes"}) {
        m_pages->addWidget(m_tables.emplace_back(new TableView));
        m_tables.last()->setObjectName(name);
    }
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setWordWrap(true);
    m_pages->addWidget(m_empty);
    QPushButton* questions =
        makeButton(tr("Questions for the vendor…"), this, [this] { showVendorQuestions(this, m_document); });
    questions->setToolTip(plainTip(tr("A letter that asks about the gaps and open terms. It names no rival.")));
    QHBoxLayout* foot = row();
    foot->addWidget(m_hint, 1);
    foot->addWidget(questions);
    QVBoxLayout* layout = column(this, 4, 10);
    layout->addWidget(m_pages, 1);
    layout->addLayout(foot);

    connect(&document, &Document::resultsChanged, this, &OfferPanel::refresh);
    connect(m_tables[Missing], &TableView::rowChosen, this, &OfferPanel::editGap, Qt::QueuedConnection);
    connect(m_tables[Matches], &TableView::rowChosen, this, &OfferPanel::editMatch, Qt::QueuedConnection);
}

QStringList OfferPanel::titles() const {
    const auto counted = [this](Tab tab, const QString& title) {
        const qsizetype rows = tableOf(tab).rows.size();
        return rows > 0 ? tr("%1 (%L2)").arg(title).arg(rows) : title;
    };
    return {counted(Missing, tr("Missing")), tr("Matches"), counted(Remarks, tr("Remarks")),
            counted(Changes, tr("Changes"))};
}

Table OfferPanel::tableOf(Tab tab) const {
    const Results& results = m_document.results();
    const HeldOffer& offer = results.scenario().offer;
    if (!offer) return {};
    switch (tab) {
    case Missing: return gapsTable(results);
    case Matches: return matchesTable(offer->quote, offer->matches, results.project.parts);
    case Remarks: return remarksTable(results);
    case Changes: break;
    }
    return changedLinesTable(*offer);
}

void OfferPanel::showTab(Tab tab) {
    m_tab = tab;
    refresh();
}

void OfferPanel::showEvent(QShowEvent* event) {
    Card::showEvent(event);
    refresh();
}

void OfferPanel::refresh() {
    if (!isVisible()) return;
    const Scenario& scenario = m_document.results().scenario();
    m_shown = tableOf(m_tab);
    const QStringList hints{
        tr("Each estimate counts in the comparison. Click one to enter your own price, or to waive it."),
        tr("Click a line to correct it. A line that matches nothing keeps its money."), QString(),
        tr("Since the previous revision. Your corrections, waivers and prices for gaps were kept.")};
    const QStringList whenEmpty{
        !scenario.racks.isEmpty() ? tr("The quote has all that this cluster needs.")
        : scenario.rentals.isEmpty()
            ? tr("No line was recognized as a server. Say what the lines are under Matches.")
            : tr("A rental is not checked for gaps. Ask whether storage, data transfer and support are included."),
        tr("Import a quote to see what each line is."), tr("Nothing is surplus, prepaid or oddly priced."),
        scenario.offer && scenario.offer->previous
            ? tr("No line has changed since the previous revision.")
            : tr("Import the vendor’s next revision to see which lines it changes.")};
    const bool isEmpty = m_shown.rows.isEmpty();
    m_pages->setCurrentWidget(isEmpty ? static_cast<QWidget*>(m_empty) : m_tables[m_tab]);
    m_tables[m_tab]->setTable(m_shown);
    m_tables[m_tab]->setAccessibleName(m_shown.title.toString());
    m_empty->setText(whenEmpty[m_tab]);
    m_hint->setText(isEmpty ? QString() : hints[m_tab]);
}

// A row of a table that is out of date may be another's by now.

void OfferPanel::editGap(int row) {
    if (m_document.isStale() || m_tab != Missing || row >= m_shown.rows.size()) return;
    const Results& results = m_document.results();
    askAboutGap(this, m_document, gapsWithin(*results.scenario().offer, results.assumptions()).at(row));
}

void OfferPanel::editMatch(int row) {
    if (m_document.isStale() || m_tab != Matches || row >= m_shown.rows.size()) return;
    askAboutMatch(this, m_document, static_cast<qsizetype>(*m_shown.rows[row].first().amount.number()));
}

} // namespace rr
