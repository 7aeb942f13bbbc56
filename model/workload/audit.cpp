#include "model/workload/audit.h"

#include "model/workload/answer.h"
#include "model/workload/general.h"
#include "model/workload/serving.h"
#include "model/workload/terms.h"
#include "model/workload/training.h"

namespace rr {

namespace {

/// The software and the precision that a workload comes to on an accelerator.
struct StackUse {
    std::optional<Name> software;
    NumberFormat precision = NumberFormat::Bf16;
};

std::optional<StackUse> stackUseOf(const Workload& workload, const Part& accelerator) {
    const Cluster one{accelerator, 1, 1, 1, {}};
    if (workload.kind == WorkloadKind::Training) {
        const Result<TrainingJob> job = trainingJobOf(workload, one);
        return job ? std::optional(StackUse{nameOf(job->framework), job->precision}) : std::nullopt;
    }
    if (workload.kind == WorkloadKind::Serving) {
        const Result<ServingJob> job = servingJobOf(workload, one);
        return job ? std::optional(StackUse{nameOf(job->engine), job->weights}) : std::nullopt;
    }
    const Result<NumberFormat> precision = generalPrecisionOf(workload);
    return precision ? std::optional(StackUse{std::nullopt, *precision}) : std::nullopt;
}

StackTable stackTableOf(const Workload& workload) {
    const SettingsReader settings(workloadParameters(workload.kind), workload.settings);
    return StackTable::withCorrections(settings.word("stack_corrections")).value_or(StackTable());
}

/// Rough planning figures, which the workload's own porting effort replaces.
double weeksToPort(Support support) {
    switch (support) {
    case Support::Native: return 2;
    case Support::Port: return 8;
    case Support::Unknown: return 16;
    default: return 26;
    }
}

std::optional<Figure> portingWeeksOf(const SettingsReader& settings, const Part& accelerator,
                                     const QList<StackAudit::Line>& software) {
    const QString writtenFor = settings.word("written_for");
    if (writtenFor.isEmpty() || writtenFor.compare(stackOf(accelerator), Qt::CaseInsensitive) == 0) return std::nullopt;
    const Text label = Text::tr("Engineer-weeks of porting");
    if (const auto own = settings.number("porting_weeks")) return stated<Figure>(label, *own, Measure::Number);
    std::vector<Figure> weeks;
    for (const StackAudit::Line& line : software) {
        weeks.push_back(cited<Figure>(Text::tr("%1: %2").arg(line.subject.label).arg(nameOf(line.entry.support).label),
                                      weeksToPort(line.entry.support), Measure::Number,
                                      Text::tr("a rough planning figure")));
    }
    return total(weeks, label, Measure::Number);
}

std::optional<Finding> precisionFinding(const Workload& workload, const Part& accelerator,
                                        const StackAudit::Line& line) {
    const auto finding = [&](const char* code, Severity severity, const Text& pattern) {
        return findingAbout(workload, code, severity, pattern.arg(accelerator.name).arg(line.subject.label));
    };
    const bool serves = workload.kind == WorkloadKind::Serving;
    const Support support = line.entry.support;
    if (support == Support::Native || support == Support::Port) return std::nullopt;
    if (support == Support::Unknown) {
        return finding("stack.precision.unknown", Severity::Warning, Text::tr("Whether %1 runs %2 is not known."));
    }
    if (workload.kind == WorkloadKind::General) {
        return finding("stack.precision.unsupported", Severity::Error, Text::tr("%1 has no %2 arithmetic."));
    }
    if (serves && support == Support::WeightOnly) {
        return finding("stack.precision.emulated", Severity::Note,
                       Text::tr("%1 keeps %2 weights small but multiplies them at 16 bits."));
    }
    return serves ? finding("stack.precision.expanded", Severity::Warning,
                            Text::tr("%1 cannot hold %2 weights, so they are counted at 16 bits."))
                  : finding("stack.precision.emulated", Severity::Warning,
                            Text::tr("%1 has no %2 arithmetic, so the speed is that of BF16."));
}

} // namespace

Table StackAudit::table() const {
    Table table{"stack",
                Text::tr("Stack audit"),
                {{"role", Text::tr("Part", "of the software")},
                 {"subject", Text::tr("Uses")},
                 {"on", Text::tr("On")},
                 {"support", Text::tr("Support", "whether software runs")},
                 {"note", Text::tr("Note")},
                 {"source", Text::tr("Source")}},
                {},
                {}};
    for (const Line& line : lines) {
        const StackEntry& entry = line.entry;
        const bool isCorrection = entry.source.isEmpty() && entry.support != Support::Unknown;
        table.rows.append({line.role, line.subject, entry.on, nameOf(entry.support), entry.note,
                           isCorrection ? Cell(Text::tr("Your correction")) : Cell(entry.source)});
    }
    return table;
}

StackAudit auditStack(const Workload& workload, const Part& accelerator) {
    const std::optional<StackUse> use = stackUseOf(workload, accelerator);
    if (!use || accelerator.kind != PartKind::Accelerator) return {};
    const QList<Parameter>& parameters = workloadParameters(workload.kind);
    const SettingsReader settings(parameters, workload.settings);
    const StackTable table = stackTableOf(workload);

    StackAudit audit;
    const auto addSoftware = [&](const Text& role, const Name& software) {
        audit.lines.append({role, software, table.softwareOn(software.id, accelerator)});
        if (audit.lines.last().entry.support != Support::Unsupported) return;
        audit.findings.append(
            findingAbout(workload, "stack.software.unsupported", Severity::Warning,
                         Text::tr("%1 does not run on %2. The speed is that of other software that does.")
                             .arg(software.label)
                             .arg(accelerator.name)));
    };
    if (use->software)
        addSoftware(workload.kind == WorkloadKind::Training ? Text::tr("Framework") : Text::tr("Engine"),
                    *use->software);
    for (const Name& further : findParameter(parameters, "also_uses")->choices) {
        if (further.id == settings.word("also_uses")) addSoftware(Text::tr("Dependency"), further);
    }
    addSoftware(Text::tr("Library"), {"collectives", Text::tr("Collectives")});
    audit.portingWeeks = portingWeeksOf(settings, accelerator, audit.lines);
    if (audit.portingWeeks) {
        audit.findings.append(findingAbout(
            workload, "stack.software.port", Severity::Warning,
            Text::tr("Port to %1: the code is written for another stack. The bill counts %2 engineer-weeks.")
                .arg(stackOf(accelerator))
                .arg((*audit.portingWeeks)->amount)));
    }

    audit.lines.append({Text::tr("Precision"), nameOf(use->precision), table.precisionOn(use->precision, accelerator)});
    if (const auto finding = precisionFinding(workload, accelerator, audit.lines.last()))
        audit.findings.append(*finding);
    return audit;
}

QList<Finding> stackDrift(const Workload& training, const Part& trainsOn, const Workload& serving,
                          const Part& servesOn) {
    const std::optional<StackUse> trained = stackUseOf(training, trainsOn), served = stackUseOf(serving, servesOn);
    if (!trained || !served || training.model.config != serving.model.config) return {};
    QList<Finding> findings;
    if (stackOf(trainsOn) != stackOf(servesOn)) {
        findings.append(findingAbout(
            serving, "stack.drift.software", Severity::Note,
            Text::tr(
                "The model is trained on %1 and served on %2, whose kernels round differently. Check its answers after the move.")
                .arg(stackOf(trainsOn))
                .arg(stackOf(servesOn))));
    }
    if (!isQuantised(trained->precision)) return findings;
    const StackEntry there = stackTableOf(training).precisionOn(trained->precision, trainsOn);
    const StackEntry here = stackTableOf(serving).precisionOn(served->precision, servesOn);
    const bool otherEncoding = trained->precision == served->precision
                                   ? !there.note.isEmpty() && !here.note.isEmpty() && there.note != here.note
                                   : isQuantised(served->precision);
    if (otherEncoding) {
        const auto describe = [](NumberFormat format, const StackEntry& entry) {
            return Text::joined({nameOf(format).label, Text::plain(entry.note)}, " ");
        };
        findings.append(findingAbout(
            serving, "stack.drift.precision", Severity::Warning,
            Text::tr(
                "The model is trained in %1 and served in %2, whose ranges differ, so its weights must be quantised again.")
                .arg(describe(trained->precision, there))
                .arg(describe(served->precision, here))));
    }
    return findings;
}

} // namespace rr
