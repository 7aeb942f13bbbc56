#include "model/decide/renting.h"
#include "model/plan/demandprofile.h"
#include "model/report/renttables.h"
#include "views/cost/rentdialogs.h"
#include "views/cost/renttab.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"
#include "views/widgets/tableview.h"

#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>

namespace rr {

namespace {

using TelemetryAnswer = tl::expected<Telemetry, TelemetryRefusal>;

class TelemetryDialog : public QDialog {
public:
    TelemetryDialog(Document& document, QStringList paths, QWidget* parent)
        : QDialog(parent), m_document(document), m_paths(std::move(paths)) {
        setWindowTitle(RentTab::tr("Import telemetry"));
        setMinimumWidth(520);
        m_status->setObjectName("status");
        m_status->setWordWrap(true);
        m_figures->horizontalHeader()->hide();
        m_figures->setAccessibleName(windowTitle());
        m_figures->setFixedHeight(140);
        m_plan->setChecked(true);
        m_plan->setToolTip(plainTip(
            RentTab::tr("The costs then rest on this week. Otherwise it only informs the advice on this tab.")));
        m_form->add({.key = "accelerators",
                     .label = Text::tr("Stands for"),
                     .help = Text::tr("The profile is the measured use times this many accelerators."),
                     .type = Parameter::Type::Integer,
                     .suffix = Text::tr("accelerators"),
                     .allowed = {1, 1e6}},
                    m_settings);
        ask(*findParameter(telemetryParameters(), "utc-offset"));
        QVBoxLayout* layout = column(this, 10, 16);
        for (QWidget* widget : QList<QWidget*>{m_status, m_figures, m_notes, m_form, m_plan}) layout->addWidget(widget);
        finishDialog(*this, RentTab::tr("Import"),
                     [this] { return m_form->flush().and_then([this] { return adopt(); }); });
        read();
    }

private:
    void ask(const Parameter& parameter) {
        if (m_settings.contains(parameter.key)) return;
        m_settings.insert(parameter.key, {});
        const auto answer = [this, key = parameter.key](const Setting& value) -> Result<void> {
            if (std::exchange(m_settings[key], value) != value) read();
            return {};
        };
        m_form->add(parameter, [this, key = parameter.key] { return m_settings.value(key); }, answer);
    }

    void read() {
        m_answer = tl::unexpected(TelemetryRefusal{Text::tr("The files are still being read.")});
        m_status->setText(RentTab::tr("Reading…"));
        m_reader.request(
            [paths = m_paths, choices = telemetryChoicesOf(m_settings)] { return readTelemetry(paths, choices); });
    }

    void receive(const TelemetryAnswer& answer) {
        m_answer = answer;
        m_figures->setVisible(answer.has_value());
        m_notes->setText(answer ? Text::joined(answer->notes, " ").toString() : QString());
        m_status->setForegroundRole(answer ? QPalette::WindowText : QPalette::BrightText);
        if (answer) {
            const Measured& measured = answer->measured;
            m_status->setText(measured.model.isEmpty() ? measured.files.left(200) : measured.model);
            m_figures->setTable(figuresTable(measuredFigures(measured)));
            const int planned = allAccelerators(m_document.project().parts, m_document.scenario());
            const int count = planned > 0 ? planned : measured.accelerators.value_or(0);
            if (!isSet(m_settings["accelerators"]) && count > 0)
                m_settings["accelerators"] = static_cast<double>(count);
        } else {
            m_status->setText(answer.error().message.toString());
            if (answer.error().question != TelemetryRefusal::Question::None)
                ask(parameterAnswering(answer.error().question));
        }
        findChild<QLabel*>("error")->hide();
        m_form->refresh();
        layout()->activate();
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    Result<void> adopt() {
        if (!m_answer) return fail(m_answer.error().message);
        const std::optional<double> count = numberOf(m_settings["accelerators"]);
        if (!count) return fail(Text::tr("Say how many accelerators the measured use stands for."));
        return m_document.apply(RentTab::tr("Import telemetry"),
                                adoptTelemetry(m_document.project(), m_document.scenarioId(), *m_answer,
                                               static_cast<int>(*count), m_plan->isChecked()));
    }

    Document& m_document;
    QStringList m_paths;
    Settings m_settings;
    TelemetryAnswer m_answer;
    QLabel* m_status = makeLabel({}, TypeSize::Body, true);
    TableView* m_figures = new TableView;
    QLabel* m_notes = makeNote();
    Form* m_form = new Form;
    QCheckBox* m_plan = new QCheckBox(RentTab::tr("Set utilization and average power from it"));
    LatestOnly<TelemetryAnswer> m_reader{[this](const TelemetryAnswer& answer) { receive(answer); },
                                         LastPiece::Abandoned};
};

} // namespace

void importTelemetry(Document& document, const QStringList& paths, QWidget* parent) {
    TelemetryDialog(document, paths, parent).exec();
}

} // namespace rr
