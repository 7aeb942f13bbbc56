#pragma once

#include "model/report/frozenreport.h"
#include "views/pdf/pages.h"

namespace rr {

// From a project to a report's file. All of it may run off the UI thread, and needs a QGuiApplication for its fonts.

/// What is to be reported on. The same order always gives the same report.
struct ReportOrder {
    Project project{};
    ReportKind kind = ReportKind::Plan;
    /// Of a decision, the one that is recommended. None: the leader, or for other kinds the first.
    ScenarioId scenario{};
    WhatIf whatIf{};
    /// For pricing the quotes' gaps under a what-if.
    Catalog catalog = Catalog::builtIn();
    QDate date{};
};

/// A decision where there is a choice, else a plan.
ReportKind usualReportOf(const Project& project);
Result<Dossier> dossierOf(const ReportOrder& order, const Proceed& proceed = {});
/// What its spreadsheets hold.
Report tablesOf(const ReportOrder& order);
/// The order's project with its report frozen in it.
Result<Project> freeze(const ReportOrder& order, const QString& name, const Proceed& proceed = {});

/// A report that is worked out on demand, or was frozen.
using ReportSource = std::variant<ReportOrder, FrozenReport>;

/// Writes PDF, CSV, XLSX or JSON, by the path's ending. If that fails or is cancelled, an earlier file is unchanged.
Result<void> exportReport(const ReportSource& source, const PrintChoices& choices, const QString& path,
                          const Proceed& proceed = {});

} // namespace rr
