#include "views/report/previewdialog.h"

#include "model/decide/whatifwords.h"
#include "views/widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollBar>

namespace rr {

namespace {

template <class Enum> QComboBox* comboOfAll(Enum current) {
    auto* combo = new QComboBox;
    for (const Name& name : namesOf<Enum>()) combo->addItem(name.label.toString());
    combo->setCurrentIndex(static_cast<int>(current));
    return combo;
}

} // namespace

PreviewDialog::PreviewDialog(const ReportDesk& desk, ReportKind kind, std::optional<FrozenReport> frozen,
                             QWidget* parent)
    : QDialog(parent), m_desk(desk), m_frozen(std::move(frozen)), m_choices{preferredPaper()}, m_kind(comboOfAll(kind)),
      m_whatIf(new QCheckBox(tr("With the what-if"))), m_scenario(new QComboBox), m_scenarioLabel(makeLabel()),
      m_title(new QLineEdit), m_author(new QLineEdit), m_notes(new QPlainTextEdit), m_sections(new QListWidget),
      m_pages(new PagesView), m_progress(new QProgressBar), m_status(makeLabel()),
      m_worker([this](const Preview& preview) { receive(preview); }) {
    setWindowTitle(m_frozen ? tr("Frozen decision: %1").arg(m_frozen->dossier.frozenAs) : tr("Export a report"));
    const Letterhead head = m_frozen ? m_frozen->dossier.letterhead : desk.document.project().letterhead;
    m_title->setText(head.title);
    m_title->setPlaceholderText(tr("The project’s name"));
    m_author->setText(head.author);
    m_notes->setPlainText(head.notes);
    m_logo = head.logo;
    if (m_frozen) m_dossier = m_frozen->dossier;

    QHBoxLayout* body = row(nullptr, 16);
    body->addWidget(makeChoices());
    body->addWidget(m_pages, 1);
    QVBoxLayout* layout = column(this, 12, 16);
    layout->addLayout(body, 1);
    layout->addLayout(makeFoot());
    resize(QSize(1260, 1300).boundedTo(parent->window()->size() - QSize(80, 56)));

    const auto startOver = [this] {
        m_dossier.reset();
        m_pages->setMessage({});
        refresh();
    };
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this, startOver] {
        m_choices.omitted.clear();
        fillScenarios();
        startOver();
    });
    connect(m_scenario, &QComboBox::currentIndexChanged, this, [this, startOver] {
        if (this->kind() == ReportKind::Decision) m_desk.document.recommend({m_scenario->currentData().toLongLong()});
        startOver();
    });
    connect(m_whatIf, &QCheckBox::toggled, this, startOver);
    connect(m_sections, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const auto topic = static_cast<ReportTopic>(item->data(Qt::UserRole).toInt());
        m_choices.omitted.removeAll(topic);
        if (item->checkState() != Qt::Checked) m_choices.omitted.append(topic);
        refresh();
    });
    m_typing.setSingleShot(true);
    m_typing.setInterval(250);
    // While the report is being worked out, receive() looks again at what was typed.
    connect(&m_typing, &QTimer::timeout, this, [this] {
        if (m_dossier) refresh();
    });
    for (const QLineEdit* line : {m_title, m_author})
        connect(line, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    connect(m_notes, &QPlainTextEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    fillScenarios();
    refresh();
}

PreviewDialog::~PreviewDialog() {
    ++m_round;
}

QWidget* PreviewDialog::makeChoices() {
    QComboBox* paper = comboOfAll(m_choices.paper);
    connect(paper, &QComboBox::currentIndexChanged, this, [this](int index) {
        setPreferredPaper(m_choices.paper = static_cast<Paper>(index));
        refresh();
    });
    m_logoButton = makeButton({}, this, [this] { chooseLogo(); });
    m_logoButton->setAutoDefault(false);
    m_scenario->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(58);
    m_sections->setAccessibleName(tr("Sections"));
    m_sections->setFrameShape(QFrame::NoFrame);
    m_kind->setToolTip(plainTip(tr("A decision compares all scenarios. The other reports describe one.")));
    m_scenario->setToolTip(
        plainTip(tr("The scenario that the report recommends or describes. It need not be the best-ranked.")));
    paper->setToolTip(plainTip(tr("The size of the PDF’s pages.")));
    m_author->setToolTip(plainTip(tr("Printed under the title.")));
    m_logoButton->setToolTip(plainTip(tr("A picture for the first page. It is kept in the project.")));
    m_title->setToolTip(plainTip(tr("A request for quotation does not carry it.")));
    m_notes->setToolTip(
        plainTip(tr("Printed after the contents. Rack sheets and a request for quotation do not carry them.")));

    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    const auto add = [&](QLabel* label, QWidget* field) {
        field->setAccessibleName(label->text());
        label->setMinimumWidth(84);
        form->addRow(label, field);
        if (m_frozen && field != paper) form->setRowVisible(field, false);
    };
    add(makeLabel(tr("Report")), m_kind);
    add(m_scenarioLabel, m_scenario);
    add(makeLabel(tr("Paper")), paper);
    add(makeLabel(tr("Title")), m_title);
    add(makeLabel(tr("Author")), m_author);
    add(makeLabel(tr("Logo")), m_logoButton);
    add(makeLabel(tr("Notes")), m_notes);

    auto* panel = new QWidget;
    panel->setFixedWidth(300);
    QVBoxLayout* layout = column(panel);
    if (m_frozen)
        layout->addWidget(makeNote(
            tr("Frozen on %1. Its words and figures cannot be changed.").arg(dayInWords(m_frozen->dossier.date))));
    layout->addLayout(form);
    m_tried = makeNote(describeWhatIf(m_desk.document.project(), m_desk.document.whatIf()).toString());
    m_whatIf->setChecked(true);
    m_whatIf->setToolTip(
        plainTip(tr("The sliders of the Compare page are moved. Clear this to report the project’s own values.")));
    layout->addWidget(m_whatIf);
    layout->addWidget(m_tried);
    layout->addWidget(makeLabel(tr("Sections"), TypeSize::Body, true));
    layout->addWidget(m_sections, 1);
    return panel;
}

QLayout* PreviewDialog::makeFoot() {
    m_progress->setAccessibleName(tr("Preparing the report"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 8);
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_freeze = makeButton(tr("&Freeze…"), this, [this] {
        keepLetterhead();
        if (!m_desk.askToFreeze(this, order())) return;
        if (m_freeze->isDefault()) return accept();
        say(tr("Frozen as “%1”.").arg(m_desk.document.project().frozen.last().name), false);
    });
    m_freeze->setToolTip(plainTip(tr("Keeps this report in the project, where no later edit changes it.")));
    QPushButton* close = makeButton(tr("Close"), this, [this] { reject(); });
    QPushButton* save = makeButton(tr("&Export…"), this, [this] { exportFile(); });
    save->setToolTip(plainTip(tr("As PDF, or its tables as XLSX, CSV or JSON.")));
    QHBoxLayout* foot = row();
    foot->addWidget(m_progress);
    foot->addWidget(m_status, 1);
    for (QPushButton* button : {m_freeze, close, save}) {
        button->setAutoDefault(false);
        foot->addWidget(button);
    }
    save->setDefault(true);
    return foot;
}

ReportKind PreviewDialog::kind() const {
    return static_cast<ReportKind>(m_kind->currentIndex());
}

ReportOrder PreviewDialog::order() const {
    ReportOrder order = m_desk.order(kind(), {m_scenario->currentData().toLongLong()});
    order.project.letterhead = letterhead();
    if (!m_whatIf->isChecked()) order.whatIf = {};
    return order;
}

Letterhead PreviewDialog::letterhead() const {
    return {m_title->text().trimmed(), m_author->text().trimmed(), m_notes->toPlainText(), m_logo};
}

bool PreviewDialog::isBusy() const {
    return !m_progress->isHidden() || m_typing.isActive();
}

void PreviewDialog::fillScenarios() {
    const QSignalBlocker quiet(m_scenario);
    const Dossier sample{kind()};
    const bool decides = kind() == ReportKind::Decision;
    m_scenarioLabel->setText(decides ? tr("Recommend") : tr("Scenario"));
    m_scenario->setAccessibleName(m_scenarioLabel->text());
    m_scenario->clear();
    if (decides) m_scenario->addItem(tr("The best-ranked"));
    for (const Scenario& scenario : m_desk.document.project().scenarios)
        m_scenario->addItem(scenario.name.simplified(), scenario.id.value);
    const ScenarioId shown = decides ? m_desk.document.recommended() : m_desk.document.scenarioId();
    if (shown) m_scenario->setCurrentIndex(m_scenario->findData(shown.value));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_whatIf, m_tried})
        widget->setVisible(decides && !m_frozen && !m_desk.document.whatIf().isEmpty());
    m_title->setEnabled(sample.takesTitle());
    m_notes->setEnabled(sample.takesNotes());
    m_freeze->setVisible(!m_frozen && (decides || kind() == ReportKind::Plan));
}

void PreviewDialog::fillSections() {
    QList<int> topics;
    for (const Dossier::Section& section : m_dossier ? m_dossier->sections : QList<Dossier::Section>()) {
        if (!topics.contains(static_cast<int>(section.topic))) topics.append(static_cast<int>(section.topic));
    }
    QList<int> listed;
    for (int index = 0; index < m_sections->count(); ++index)
        listed.append(m_sections->item(index)->data(Qt::UserRole).toInt());
    if (listed == topics) return;
    m_sections->clear();
    for (const int number : std::as_const(topics)) {
        const auto topic = static_cast<ReportTopic>(number);
        auto* item = new QListWidgetItem(nameOf(topic).label.toString());
        item->setData(Qt::UserRole, number);
        item->setSizeHint({0, 23});
        item->setCheckState(m_choices.omitted.contains(topic) ? Qt::Unchecked : Qt::Checked);
        m_sections->addItem(item);
    }
}

void PreviewDialog::chooseLogo() {
    Result<QByteArray> logo = QByteArray();
    if (m_logo.isEmpty()) {
        const QString path = QFileDialog::getOpenFileName(this, tr("Choose a logo"), {},
                                                          tr("Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)"));
        if (path.isEmpty()) return;
        logo = logoFrom(path);
    }
    if (!logo) return say(logo.error().message.toString(), true);
    m_logo = *logo;
    refresh();
}

void PreviewDialog::refresh() {
    m_logoButton->setText(m_logo.isEmpty() ? tr("Choose…") : tr("Remove"));
    m_progress->setValue(0);
    m_progress->show();
    say(tr("Preparing the report…"), false);
    if (m_dossier && !m_frozen) m_dossier->letterhead = letterhead();
    const Proceed proceed = [this, round = ++m_round](double share) {
        const auto show = [this, round, share] {
            if (round == m_round) m_progress->setValue(static_cast<int>(share * 100));
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
        return round == m_round;
    };
    m_worker.request([known = m_dossier, asked = order(), choices = m_choices, proceed]() -> Preview {
        const Result<Dossier> dossier = known ? *known : dossierOf(asked, stageOf(proceed, 0, 0.8));
        if (!dossier) return {std::nullopt, fail(dossier.error())};
        return {*dossier, layOut(*dossier, choices, stageOf(proceed, 0.8, 1))};
    });
}

void PreviewDialog::receive(const Preview& preview) {
    m_dossier = preview.dossier;
    m_progress->hide();
    fillSections();
    if (preview.printout) {
        m_pages->setPrintout(*preview.printout);
        say(tr("%n page(s)", nullptr, static_cast<int>(preview.printout->pages.size())), false);
    } else {
        m_pages->setMessage(preview.printout.error().message.toString());
        say({}, false);
    }
    if (m_dossier && !m_frozen && m_dossier->letterhead != letterhead()) m_typing.start();
}

void PreviewDialog::say(const QString& message, bool isError) {
    m_status->setForegroundRole(isError ? QPalette::BrightText : QPalette::PlaceholderText);
    m_status->setText(message);
}

void PreviewDialog::keepLetterhead() {
    if (m_frozen) return;
    Project project = m_desk.document.project();
    project.letterhead = letterhead();
    m_desk.document.report(m_desk.document.apply(tr("Change the report’s title, author, logo or notes"), project));
}

void PreviewDialog::exportFile() {
    const QString path = m_desk.askForFile(this, kind(), "pdf", m_frozen ? m_frozen->dossier.frozenAs : QString());
    if (path.isEmpty()) return;
    if (m_dossier && !m_frozen) m_dossier->letterhead = letterhead();
    const bool isInHand = m_dossier && path.endsWith(u".pdf", Qt::CaseInsensitive);
    const ReportSource source = m_frozen ? *m_frozen : isInHand ? FrozenReport{*m_dossier} : ReportSource(order());
    const std::optional<Result<void>> outcome = m_desk.write(this, source, m_choices, path);
    if (!outcome) return;
    if (!*outcome) return say(outcome->error().message.toString(), true);
    accept();
}

int PreviewDialog::execToFreeze() {
    setWindowTitle(tr("Freeze the decision"));
    m_freeze->setDefault(true);
    return exec();
}

void PreviewDialog::done(int result) {
    ++m_round;
    m_worker.cancel();
    keepLetterhead();
    QDialog::done(result);
}

} // namespace rr
