#include "views/facility/rerackdialog.h"

#include "model/decide/offer.h"
#include "model/plan/edits.h"
#include "model/plan/siteassumptions.h"
#include "model/report/facilitytables.h"
#include "views/widgets/basics.h"
#include "views/widgets/progress.h"
#include "views/widgets/tableview.h"

#include <QCheckBox>
#include <QLineEdit>

namespace rr {

namespace {
// What ordinary air cooling takes, and so what rooms most often offer.
constexpr double usualRerackKilowatts = 25;

/// The site's limit if a rack is over it, since that is then the likely wish.
double kilowattsToSuggest(const Results& results) {
    const auto isOver = [](const RackLoad& load) { return load.use(RackLimit::Site).isOver(); };
    const std::optional<double> limit = results.assumptions().number(assume::siteRackPower);
    return limit && std::ranges::any_of(results.facility.racks, isOver) ? *limit / kilo : usualRerackKilowatts;
}

} // namespace

RerackDialog::RerackDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document),
      m_limit(new QLineEdit(QLocale().toString(kilowattsToSuggest(document.results())))), m_outcome(makeLabel()),
      m_trouble(makeLabel({}, TypeSize::Body, false, QPalette::BrightText)), m_changes(new TableView),
      m_asCopy(new QCheckBox(tr("Keep this scenario, and re-rack a copy"))),
      m_trials([this](const Result<Trial>& trial) { showTrial(trial); }, LastPiece::Abandoned) {
    setWindowTitle(tr("Re-rack"));
    resize(600, 540);
    m_limit->setAccessibleName(tr("Power a rack, in kW"));
    m_limit->setFixedWidth(80);
    m_limit->selectAll();
    m_limit->setToolTip(plainTip(tr("The most that one rack may draw. Ordinary air cooling takes about 25 kW.")));
    m_asCopy->setToolTip(plainTip(tr("The Compare page can then set the two side by side.")));
    m_changes->setAccessibleName(tr("What would change"));
    m_outcome->setObjectName("outcome");
    for (QLabel* label : {m_outcome, m_trouble}) label->setWordWrap(true);

    QHBoxLayout* question = row();
    question->addWidget(makeLabel(tr("Re-rack at"), TypeSize::Title, true));
    question->addWidget(m_limit);
    question->addWidget(makeLabel(tr("kW a rack")), 1);
    QVBoxLayout* layout = column(this, 10, 16);
    layout->addLayout(question);
    layout->addWidget(makeNote(
        tr("The same equipment is spread under the new limit, heavy parts low, in as few more racks as will do.")));
    layout->addWidget(m_outcome);
    layout->addWidget(m_trouble);
    layout->addWidget(m_changes, 1);
    layout->addWidget(m_asCopy);
    finishDialog(*this, tr("Re-rack"), [this] { return apply(); });
    connect(m_limit, &QLineEdit::textChanged, this, &RerackDialog::tryOut);
    tryOut();
}

Result<Watts> RerackDialog::typedLimit() const {
    const double kilowatts = QLocale().toDouble(m_limit->text().trimmed());
    if (kilowatts > 0) return Watts{kilowatts * kilo};
    return fail(Text::tr("Enter the power that a rack may draw, in kW."));
}

void RerackDialog::tryOut() {
    m_outcome->setText(tr("Working it out…"));
    m_trials.request([project = m_document.project(), scenario = m_document.scenarioId(),
                      catalog = m_document.catalog(), limit = typedLimit()] {
        return limit.and_then([&](Watts most) { return rerackAt(project, scenario, catalog, most); })
            .map([&](const std::pair<Edited, Reracked>& outcome) {
                const Project priced = withGapsPriced(outcome.first.project, catalog);
                return Trial{outcome.second, std::make_shared<const Results>(evaluate(priced, scenario))};
            });
    });
}

void RerackDialog::showTrial(const Result<Trial>& trial) {
    m_changes->setTable(trial ? rerackTable(m_document.results(), *trial->results)
                              : Table{.title = Text::tr("What would change")});
    Text trouble = trial ? Text() : trial.error().message;
    Text outcome = Text::tr("This cannot be re-racked.");
    if (trial) {
        outcome = trial->done.movedDevices == 0
                      ? Text::tr("No device needs to move; only the limit changes.")
                      : Text::joined({Text::tr("%n device(s) to move", nullptr, trial->done.movedDevices),
                                      Text::tr("%n rack(s) to add", nullptr, trial->done.addedRacks)});
        constexpr size_t mostListed = 3;
        std::vector<Text> errors;
        QSet<QString> codes;
        for (const Finding& finding : trial->results->findings) {
            if (finding.isOpenError() && !codes.contains(finding.code) && errors.size() < mostListed)
                errors.push_back(finding.message);
            codes.insert(finding.code);
        }
        if (!errors.empty()) trouble = Text::tr("Afterwards: %1").arg(Text::joined(errors, " "));
    }
    m_outcome->setText(outcome.toString());
    m_trouble->setText(trouble.toString());
    m_trouble->setVisible(!trouble.isEmpty());
}

Result<void> RerackDialog::apply() {
    const Result<Watts> limit = typedLimit();
    if (!limit) return fail(limit.error());
    const Project& project = m_document.project();
    const QString copyName = Text::tr("%1 at %2").arg(m_document.scenario().name).arg(Amount(*limit)).toString();
    const Result<Project> start =
        m_asCopy->isChecked() ? addScenario(project, freeScenarioName(project, copyName), m_document.scenarioId())
                              : project;
    if (!start) return fail(start.error());
    const ScenarioId scenario = m_asCopy->isChecked() ? start->scenarios.lastKey() : m_document.scenarioId();
    const QString title = Text::tr("Re-rack at %1").arg(Amount(*limit)).toString();
    Result<Project> reracked;
    const auto work = [&, catalog = m_document.catalog()](const Proceed& proceed) {
        reracked = rerackAt(*start, scenario, catalog, *limit).map([](const auto& done) { return done.first.project; });
        return proceed(1) ? Result<void>() : fail(Text());
    };
    if (!withProgress(this, title, work)) return fail(Text::tr("Cancelled: nothing was re-racked."));
    return m_document.apply(title, reracked, scenario);
}

} // namespace rr
