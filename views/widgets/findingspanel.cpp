#include "views/widgets/findingspanel.h"

#include "model/plan/edits.h"
#include "model/report/report.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/glossary.h"
#include "views/widgets/tablesource.h"

#include <QComboBox>
#include <QListView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rr {

namespace {

/// Every panel of a document shows the same fixes, which are dear to search for.
std::shared_ptr<Remedies> sharedRemediesOf(Document& document) {
    static QHash<const Document*, std::weak_ptr<Remedies>> searches;
    std::shared_ptr<Remedies> remedies = searches.value(&document).lock();
    if (!remedies) searches[&document] = remedies = std::make_shared<Remedies>(document);
    return remedies;
}
enum class Shown { All, Errors, Open, Waived };
constexpr int findingRowHeight = 34;

/// Copied and saved with each finding's code and severity, which its row does not spell out.
class FindingsList : public QListView, public TableSource {
public:
    explicit FindingsList(const QList<Finding>& shown) : m_shown(shown) {}

    Table typedTable() const override { return findingsTable(m_shown); }

private:
    const QList<Finding>& m_shown;
};

} // namespace

class FindingsPanel::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setFindings(const QList<Finding>& findings) {
        beginResetModel();
        m_findings = findings;
        endResetModel();
    }

    const QList<Finding>& findings() const { return m_findings; }
    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
        const Finding& finding = m_findings[index.row()];
        const Text words =
            finding.waiver ? Text::tr("Waived (%1): %2").arg(*finding.waiver).arg(finding.message) : finding.message;
        return role == Qt::DisplayRole
                   ? words.toString()
                   : plainTip(Text::tr("%1: %2").arg(nameOf(finding.severity).label).arg(words).toString());
    }

private:
    QList<Finding> m_findings;
};

class FindingsPanel::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(FindingsPanel& panel) : QStyledItemDelegate(&panel), m_panel(panel) {}

    QString waiveText(const Finding& finding) const {
        return finding.waiver ? FindingsPanel::tr("Reinstate") : FindingsPanel::tr("Waive…");
    }

    QRect waiveButton(const Finding& finding, const QRect& row) const {
        const int width = QFontMetrics(fontOf(TypeSize::Body)).horizontalAdvance(waiveText(finding)) + 16;
        return {row.right() - width, row.top() + 4, width, row.height() - 8};
    }

    QRect fixButton(const Finding& finding, const QRect& row) const {
        const Remedy* remedy = m_panel.m_remedies->of(finding);
        if (!remedy) return {};
        const int width = std::min(
            QFontMetrics(fontOf(TypeSize::Body)).horizontalAdvance(remedy->label.toString()) + 24, row.width() / 2);
        return {waiveButton(finding, row).left() - width - 4, row.top() + 4, width, row.height() - 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Finding& finding = m_panel.m_model->findings()[index.row()];
        const QRect row = option.rect;
        const Answer::Status status = statusOf(finding.severity);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(row, theme().tint(theme().accent, m_panel.m_list->hasFocus() ? 0.14 : 0.07));
        painter->fillRect(QRect(row.topLeft(), QSize(row.width(), 1)), theme().hairline);
        paintStatusMark(*painter, QRectF(row.left() + 5, row.center().y() - 4, 10, 10), status,
                        finding.waiver ? theme().muted : theme().of(status));

        const QRect waive = waiveButton(finding, row);
        const QRect fix = fixButton(finding, row);
        paintLine(*painter, waive, waiveText(finding), fontOf(TypeSize::Body), theme().accent, Qt::AlignHCenter);
        if (!fix.isEmpty()) {
            paintBox(*painter, fix, theme().canvas, theme().outline, 5);
            paintLine(*painter, fix.adjusted(8, 0, -8, 0), m_panel.m_remedies->of(finding)->label.toString(),
                      fontOf(TypeSize::Body), theme().text, Qt::AlignHCenter);
        }
        const QRect text(QPoint(row.left() + 26, row.top() + 1),
                         QPoint((fix.isEmpty() ? waive : fix).left() - 10, row.bottom()));
        paintMessage(*painter, text, index.data().toString(), finding.waiver ? theme().muted : theme().text);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, findingRowHeight};
    }

private:
    /// On one line if it fits, else on two in smaller type.
    static void paintMessage(QPainter& painter, const QRect& box, const QString& message, const QColor& colour) {
        if (QFontMetrics(fontOf(TypeSize::Body)).horizontalAdvance(message) <= box.width())
            return paintLine(painter, box, message, fontOf(TypeSize::Body), colour);
        const QFont small = fontOf(TypeSize::Small);
        const qsizetype fitting = QFontMetrics(small).elidedText(message, Qt::ElideRight, box.width()).size();
        if (fitting == message.size()) return paintLine(painter, box, message, small, colour);
        const qsizetype split = std::max<qsizetype>(0, message.lastIndexOf(u' ', fitting - 1));
        const QRect upper(box.left(), box.top() + 2, box.width(), box.height() / 2 - 1);
        paintLine(painter, upper, message.left(split), small, colour);
        paintLine(painter, upper.translated(0, upper.height()), message.mid(split), small, colour);
    }

    FindingsPanel& m_panel;
};

FindingsPanel::FindingsPanel(Document& document, QStringList prefixes, QWidget* parent)
    : Card(parent), m_document(document), m_prefixes(std::move(prefixes)), m_remedies(sharedRemediesOf(document)),
      m_model(new Model(this)), m_delegate(new Delegate(*this)), m_list(new FindingsList(m_model->findings())),
      m_counts(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)),
      m_allClear(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)), m_filter(new QComboBox),
      m_fix(makeAction(this, tr("Apply the finding’s fi&x"), {Qt::CTRL | Qt::Key_Period}, [this] { fix(); })),
      m_waive(makeAction(this, tr("Waive or reinstate the findin&g…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W},
                         [this] { waive(); })) {
    m_list->setAccessibleName(tr("Findings"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(m_delegate);
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(findingRowHeight);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(findingActions());
    for (QAction* action : findingActions()) {
        action->setData(action->shortcut());
        if (!m_prefixes.isEmpty()) action->setShortcut({});
    }
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    m_filter->setAccessibleName(tr("Findings to show"));
    m_filter->setToolTip(termTip("waiver", m_filter->accessibleName()));
    m_filter->addItems({tr("All"), tr("Errors"), tr("Not waived"), tr("Waived")});
    m_filter->setFixedHeight(24);
    m_allClear->setParent(m_list->viewport());
    m_allClear->move(0, 8);
    setFirstFocus(this, m_list);

    QHBoxLayout* header = row();
    QLabel* title = makeLabel(tr("Findings"), TypeSize::Body, true);
    explainTerm(title, "finding");
    header->addWidget(title);
    header->addWidget(m_counts, 1);
    header->addWidget(m_filter);
    QVBoxLayout* layout = column(this, 4);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addLayout(header);
    layout->addWidget(m_list, 1);

    connect(m_filter, &QComboBox::currentIndexChanged, this, &FindingsPanel::showFindings);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &FindingsPanel::followCurrent);
    connect(&document, &Document::resultsChanged, this, &FindingsPanel::showFindings);
    connect(m_remedies.get(), &Remedies::changed, this, &FindingsPanel::followCurrent);
    showFindings();
}

void FindingsPanel::showFindings() {
    const Results& results = m_document.monthResults();
    const std::optional<Finding> before = m_list->currentIndex().isValid() ? std::optional(*current()) : std::nullopt;
    const int scrolled = m_list->verticalScrollBar()->value();
    QList<Finding> own = results.findings;
    if (!m_prefixes.isEmpty()) {
        own.removeIf([this](const Finding& each) {
            return std::ranges::none_of(m_prefixes,
                                        [&](const QString& prefix) { return each.code.startsWith(prefix); });
        });
    }
    QList<Finding> findings = own;
    findings.removeIf([shown = static_cast<Shown>(m_filter->currentIndex())](const Finding& each) {
        return (shown == Shown::Errors && !each.isOpenError()) || (shown == Shown::Open && each.waiver) ||
               (shown == Shown::Waived && !each.waiver);
    });
    m_model->setFindings(findings);
    const auto same =
        std::ranges::find_if(findings, [&](const Finding& each) { return before && each.isSameAs(*before); });
    if (same != findings.end()) {
        m_list->setCurrentIndex(m_model->index(static_cast<int>(same - findings.begin())));
        m_list->verticalScrollBar()->setValue(scrolled);
    }

    const auto count = [&](Severity severity, const auto& worded) {
        const auto open =
            std::ranges::count_if(own, [&](const Finding& each) { return each.severity == severity && !each.waiver; });
        return open > 0 ? worded(static_cast<int>(open)) : Text();
    };
    m_counts->setText(
        Text::joined({count(Severity::Error, [](int n) { return Text::tr("%n error(s)", nullptr, n); }),
                      count(Severity::Warning, [](int n) { return Text::tr("%n warning(s)", nullptr, n); })})
            .toString());
    m_allClear->setText(
        !own.isEmpty() ? tr("No finding matches the filter.")
        : m_document.month()
            ? tr("No findings in month %1. Whole plan lists those of every phase.").arg(*m_document.month())
        : results.scenario().racks.isEmpty() ? tr("Nothing to check yet.")
        : !m_prefixes.isEmpty()              ? tr("The plan passes every check on this page.")
                                : tr("The plan passes every check of memory, fabric, power, cooling and space."));
    m_allClear->adjustSize();
    m_allClear->setVisible(findings.isEmpty());
    followCurrent();
}

const Finding* FindingsPanel::current() const {
    // With none chosen, the commands act on the worst.
    return m_model->findings().isEmpty() ? nullptr : &m_model->findings()[std::max(0, m_list->currentIndex().row())];
}

void FindingsPanel::followCurrent() {
    m_fix->setEnabled(current() && m_remedies->of(*current()));
    m_waive->setEnabled(current());
    m_list->viewport()->update();
}

QRect FindingsPanel::fixButtonOf(int row) const {
    return m_delegate->fixButton(m_model->findings()[row], m_list->visualRect(m_model->index(row)));
}

void FindingsPanel::reveal() {
    if (!current()) return;
    const Finding finding = *current();
    m_remedies->want(finding);
    m_document.select(stillPresent(m_document.scenario(), {{finding.racks.begin(), finding.racks.end()},
                                                           {finding.devices.begin(), finding.devices.end()}}));
    emit selectionRevealed();
}

void FindingsPanel::fix() {
    const Remedy* found = current() ? m_remedies->of(*current()) : nullptr;
    if (!found) return;
    const Remedy remedy = *found;
    if (m_document.report(m_document.apply(remedy.label.toString(), remedy.edited))) emit selectionRevealed();
}

void FindingsPanel::waive() {
    if (!current()) return;
    const Finding finding = *current();
    const auto apply = [&](const QString& text, const std::optional<QString>& reason) {
        return m_document.apply(text, setWaiver(m_document.project(), m_document.scenarioId(), finding, reason));
    };
    if (finding.waiver) {
        m_document.report(apply(tr("Reinstate a finding"), std::nullopt));
        return;
    }
    askForText(this, tr("Waive a finding"),
               tr("%1\n\nWhy is this acceptable? The reason is printed in the report.").arg(finding.message.toString()),
               {}, tr("Waive"), [&](const QString& reason) { return apply(tr("Waive a finding"), reason); });
}

bool FindingsPanel::eventFilter(QObject* watched, QEvent* event) {
    // The menus' commands belong to one panel; in the list of any other, the same keys act on that list.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
        for (QAction* action : findingActions()) {
            if (m_prefixes.isEmpty() || action->data() != keys) continue;
            event->accept();
            if (event->type() == QEvent::KeyPress) action->trigger();
            return true;
        }
    }
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) reveal();
    } else if (event->type() == QEvent::MouseButtonRelease && watched == m_list->viewport() &&
               static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        const QPoint at = static_cast<QMouseEvent*>(event)->position().toPoint();
        const QModelIndex index = m_list->indexAt(at);
        if (!index.isValid() || index != m_list->currentIndex()) return false;
        const auto run = fixButtonOf(index.row()).contains(at) ? &FindingsPanel::fix
                         : m_delegate->waiveButton(*current(), m_list->visualRect(index)).contains(at)
                             ? &FindingsPanel::waive
                             : &FindingsPanel::reveal;
        // Once the list has finished with the click, since the edit resets it.
        QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
    }
    return Card::eventFilter(watched, event);
}

} // namespace rr
