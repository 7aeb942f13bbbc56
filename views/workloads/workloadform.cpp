#include "views/workloads/workloadform.h"

#include "model/core/derivation.h"
#include "model/decide/newplan.h"
#include "model/plan/edits.h"
#include "model/workload/general.h"
#include "model/workload/models.h"
#include "views/widgets/basics.h"
#include "views/widgets/modelpicker.h"
#include "views/workloads/shapedialog.h"

#include <QFileDialog>
#include <QToolButton>

namespace rr {

WorkloadForm::WorkloadForm(Document& document, WorkloadId id, QWidget* parent)
    : QWidget(parent), m_document(document), m_id(id),
      m_refits([this](const Result<Calibration>& calibration) { takeRefit(calibration); }) {
    QVBoxLayout* sections = column(this, 4);
    const QList<ParameterGroup>& groups = workloadParameterGroups(workload().kind);
    Form* first = addSection({}, {});
    addIdentity(*first);
    addSettings(*first, groups.first().parameters);
    addPlacement();
    addLayout();
    for (const ParameterGroup& group : groups.mid(1)) {
        Form* form = addSection(group.title.toString(), [this, parameters = group.parameters] {
            return static_cast<int>(std::ranges::count_if(
                parameters, [&](const Parameter& each) { return workload().settings.contains(each.key); }));
        });
        addSettings(*form, group.parameters);
        if (findParameter(group.parameters, "constants")) addRefitting(*form);
    }
    sections->addStretch();
    follow();
}

void WorkloadForm::follow() {
    if (m_picker) {
        m_picker->display(workload().model);
        const QList<Figure> figures = describeModel(workload().model).value_or(QList<Figure>(2));
        m_modelNote->setText(
            valueOf(figures[0]) == valueOf(figures[1])
                ? tr("%1 parameters").arg(formatFigure(figures[0]))
                : tr("%1 parameters, %2 active").arg(formatFigure(figures[0]), formatFigure(figures[1])));
    }
    for (const Section& section : std::as_const(m_sections)) {
        section.form->refresh();
        if (!section.heading) continue;
        const int count = section.countSet();
        section.heading->setText(count > 0 ? tr("%1 (%n set)", nullptr, count).arg(section.title) : section.title);
    }
}

Result<void> WorkloadForm::change(const Text& label, const std::function<void(Workload&)>& edit) {
    if (!m_document.project().workloads.contains(m_id)) return {};
    Workload edited = workload();
    const bool namedForItself = edited.name == usualNameOf(edited);
    const QString before = edited.name;
    edit(edited);
    if (namedForItself && edited.name == before) edited.name = usualNameOf(edited);
    return m_document.apply(tr("Set %1").arg(label.toString()), putWorkload(m_document.project(), edited));
}

Result<void> WorkloadForm::reassign(const Text& label, const std::function<void(Assignment&)>& edit) {
    Assignment edited = assignment();
    edit(edited);
    return m_document.apply(tr("Set %1").arg(label.toString()),
                            assign(m_document.project(), m_document.scenarioId(), m_id, edited));
}

Result<void> WorkloadForm::setModel(const Model& model) {
    return change(Text::tr("Model"), [&](Workload& edited) {
        // A pilot measured the model that it ran.
        if (edited.model != model) edited.settings.remove("pilot_tokens_per_s");
        edited.model = model;
    });
}

Form* WorkloadForm::addSection(const QString& title, std::function<int()> countSet) {
    auto* form = new Form(m_document.project().currency, 132);
    QToolButton* heading = nullptr;
    if (!title.isEmpty()) {
        heading = new QToolButton;
        heading->setAutoRaise(true);
        heading->setFont(fontOf(TypeSize::Body, true));
        heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        heading->setArrowType(Qt::RightArrow);
        heading->setIconSize({9, 9});
        connect(heading, &QToolButton::clicked, form, [heading, form] {
            form->setVisible(form->isHidden());
            heading->setArrowType(form->isHidden() ? Qt::RightArrow : Qt::DownArrow);
        });
        layout()->addWidget(heading);
        form->hide();
    }
    layout()->addWidget(form);
    m_sections.append({form, heading, title, std::move(countSet)});
    return form;
}

void WorkloadForm::addIdentity(Form& form) {
    form.add(
        {.key = "name",
         .label = Text::tr("Name"),
         .help = Text::tr("What the pages and reports call it."),
         .type = Parameter::Type::Words},
        [this] { return workload().name; },
        [this](const Setting& name) {
            return change(Text::tr("Name"), [&](Workload& edited) { edited.name = wordsOf(name); });
        });
    form.add(
        enumParameter<WorkloadKind>(
            "kind", Text::tr("Kind"),
            Text::tr(
                "Training makes a model, and serving answers requests with one. A general job is given by its arithmetic and its data.")),
        [this] { return nameOf(workload().kind).id; },
        [this](const Setting& kind) {
            return change(Text::tr("Kind"), [&](Workload& edited) {
                if (edited.kind == enumFrom<WorkloadKind>(kind)) return;
                edited.kind = enumFrom<WorkloadKind>(kind);
                edited.settings.clear();
                if (edited.model.config.isEmpty()) edited.model = loadModel(usualModel).value();
            });
        });
    if (workload().kind == WorkloadKind::General) return;

    const auto commit = [this](const Model& model) { return setModel(model); };
    m_picker = new ModelPicker(commit);
    m_modelNote = makeNote();
    auto* model = new QWidget;
    QHBoxLayout* choice = row(nullptr, 4);
    choice->addWidget(m_picker, 1);
    QPushButton* type =
        makeButton(tr("Shape…"), this, [this, commit] { ShapeDialog(workload().model, commit, this).exec(); });
    type->setToolTip(tr("Type in a model that has no config.json."));
    choice->addWidget(type, 0, Qt::AlignTop);
    QVBoxLayout* lines = column(model, 2);
    lines->addLayout(choice);
    lines->addWidget(m_modelNote);
    model->setToolTip(
        plainTip(tr("The language model. Its size decides how much memory and arithmetic the job needs.")));
    form.addRow(tr("Model"), model);
}

QString WorkloadForm::valueChosenFor(const QString& key) const {
    static const QMap<QString, QString> figureKeys{{"global_batch", "train.global_batch"},
                                                   {"dataset_billion_tokens", "train.dataset_tokens"},
                                                   {"checkpoint_interval_min", "train.checkpoint_interval"},
                                                   {"concurrency", "serve.batch"}};
    const JobResult* job = m_document.results().jobOf(m_id);
    if (workload().settings.contains(key)) return {};
    Amount chosen;
    if (workload().kind == WorkloadKind::General) chosen = presetValueOf(workload(), key);
    if (job && figureKeys.contains(key)) chosen = job->answer.figure(figureKeys[key])->amount;
    return chosen.isKnown() ? tr("Taken as %1").arg(formatAmount(chosen)) : QString();
}

void WorkloadForm::addSettings(Form& form, const QList<Parameter>& parameters) {
    for (const Parameter& parameter : parameters) {
        form.add(
            parameter, [this, key = parameter.key] { return workload().settings.value(key); },
            [this, parameter](const Setting& value) {
                return change(parameter.label, [&](Workload& edited) { edited.settings[parameter.key] = value; });
            },
            [this, key = parameter.key] { return valueChosenFor(key); });
    }
}

void WorkloadForm::addPlacement() {
    Form* form = addSection(tr("Pool and share in this scenario"),
                            [this] { return (assignment().pool ? 1 : 0) + (assignment().share ? 1 : 0); });
    Parameter pool{.key = "pool",
                   .label = Text::tr("Pool"),
                   .type = Parameter::Type::Choice,
                   .whenUnset = Text::tr("The largest")};
    for (const Pool& each : m_document.scenario().pools) {
        if (workload().kind != WorkloadKind::General &&
            partOf(m_document.project().parts, each.part).accelerators() == 0)
            continue;
        pool.choices.append({QString::number(each.id.value), Text::plain(each.name)});
    }
    for (const Rental& each : m_document.scenario().rentals)
        pool.choices.append({QString::number(each.id.value), Text::plain(each.name)});
    form->add(
        pool, [this] { return assignment().pool ? Setting(QString::number(assignment().pool.value)) : Setting(); },
        [this, pool](const Setting& id) {
            return reassign(pool.label, [&](Assignment& edited) { edited.pool = {wordsOf(id).toLongLong()}; });
        });
    const Parameter share{.key = "share",
                          .label = Text::tr("Share of the pool"),
                          .help = Text::tr("The part of the pool’s nodes that this workload may use."),
                          .measure = Measure::Share,
                          .allowed = {0.001, 1},
                          .whenUnset = Text::tr("an equal part")};
    form->add(
        share, [this] { return assignment().share ? Setting(*assignment().share) : Setting(); },
        [this, share](const Setting& value) {
            return reassign(share.label, [&](Assignment& edited) { edited.share = numberOf(value); });
        });
}

void WorkloadForm::addLayout() {
    const QList<Parameter>& parameters = layoutParameters(workload().kind);
    if (parameters.isEmpty()) return;
    Form* form = addSection(tr("Layout in this scenario"), [this] {
        return static_cast<int>(std::ranges::count_if(assignment().pinnedLayout, isSet));
    });
    for (const Parameter& parameter : parameters) {
        form->add(
            parameter, [this, key = parameter.key] { return assignment().pinnedLayout.value(key); },
            [this, parameter](const Setting& value) {
                return reassign(parameter.label,
                                [&](Assignment& edited) { edited.pinnedLayout[parameter.key] = value; });
            });
    }
}

void WorkloadForm::addRefitting(Form& form) {
    m_refitNote = makeNote(
        tr("The table has a row for each run, in the columns of “rackreckon-cli train --runs” or “serve --runs”."));
    m_refitNote->setObjectName("refitNote");
    form.addRow({}, makeButton(tr("Refit to a table of runs…"), this, [this] {
                    const QString path = QFileDialog::getOpenFileName(this, tr("Open a table of measured runs"), {},
                                                                      tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
                    if (!path.isEmpty()) refitTo(path);
                }));
    form.addRow({}, m_refitNote);
}

void WorkloadForm::refitTo(const QString& path) {
    m_refitNote->setText(tr("Fitting…"));
    m_refits.request([path, kind = workload().kind, catalog = m_document.catalog()] {
        return readRuns(path, std::nullopt, catalog).and_then([&](const RunTable& runs) -> Result<Calibration> {
            if (runs.kind != kind)
                return fail(Text::tr("“%1” holds runs of another kind: %2.").arg(path).arg(nameOf(runs.kind).label));
            return calibrate(runs);
        });
    });
}

void WorkloadForm::takeRefit(const Result<Calibration>& calibration) {
    const Result<void> taken = calibration.and_then([&](const Calibration& each) {
        return change(Text::tr("Refitted constants"),
                      [&](Workload& edited) { edited.settings["constants"] = each.fit.toText(); });
    });
    m_refitNote->setForegroundRole(taken ? QPalette::PlaceholderText : QPalette::BrightText);
    if (!taken) return m_refitNote->setText(taken.error().message.toString());
    QStringList lines;
    for (const Figure& figure : calibration->figures())
        lines.append(tr("%1: %2").arg(figure->label.toString(), formatFigure(figure)));
    for (const Finding& finding : calibration->findings) lines.append(finding.message.toString());
    m_refitNote->setText(lines.join(u'\n'));
}

} // namespace rr
