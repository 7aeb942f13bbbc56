#include "model/report/freeze.h"

#include "model/core/files.h"
#include "model/plan/offer.h"
#include "model/store/store.h"

#include <QDir>
#include <QRegularExpression>

namespace rr {

namespace {

/// The name comes from the project file, so it may not lead out of the folder or hide itself.
QString freePathFor(const QString& fileName, const QDir& folder) {
    static const QRegularExpression unsafe(QStringLiteral(R"([\\/:*?"<>|\x00-\x1f]|^[. ]+)"));
    constexpr int longestStem = 60;
    const QFileInfo name(QString(fileName).replace(unsafe, "-"));
    const QString stem = name.completeBaseName().isEmpty() ? "quote" : name.completeBaseName().left(longestStem);
    // Anything else was read as text, and must not pass for a program.
    const bool isKnown = QStringList{"csv", "tsv", "txt", "xlsx", "pdf"}.contains(name.suffix(), Qt::CaseInsensitive);
    const QString ending = isKnown ? name.suffix() : "txt";
    QFileInfo path(folder.filePath(stem + u'.' + ending));
    for (int copy = 2; path.exists() || path.isSymLink(); ++copy)
        path.setFile(folder.filePath(stem + u'-' + QString::number(copy) + u'.' + ending));
    return path.filePath();
}

} // namespace

Result<void> checkFrozenName(const Project& project, const QString& name) {
    if (name.trimmed().isEmpty()) return fail(Text::tr("A frozen decision needs a name."));
    if (findFrozenDecision(project, name.trimmed()))
        return fail(Text::tr("A decision is already frozen as “%1”.").arg(name.trimmed()));
    return {};
}

Result<Project> withFrozenDecision(Project project, const WhatIf& whatIf, const QString& name,
                                   const FrozenReport& report) {
    Project snapshot = project;
    snapshot.frozen.clear();
    return checkFrozenName(project, name)
        .and_then([&] { return whatIf.isEmpty() ? snapshot : adoptWhatIf(snapshot, whatIf); })
        .and_then([&](const Project& asReported) { return projectFileOf(asReported, name); })
        .and_then([&](const QByteArray& file) {
            project.frozen.append({name.trimmed(), report.dossier.date, serialised(report), file});
            // Better refused now than found unreadable in a year.
            return reportFrozenIn(project.frozen.last()).map([&](const FrozenReport&) { return project; });
        });
}

Result<FrozenDecision> findFrozenDecision(const Project& project, const QString& name) {
    QStringList names;
    for (const FrozenDecision& each : project.frozen) {
        if (each.name == name) return each;
        names.append(each.name);
    }
    return fail(
        names.isEmpty()
            ? Text::tr("The project has no frozen decision.")
            : Text::tr("There is no frozen decision “%1”. The project has: %2.").arg(name).arg(names.join(", ")));
}

Result<Project> projectFrozenIn(const FrozenDecision& decision) {
    return projectInFile(decision.project, decision.name);
}

Result<QStringList> saveSourceFiles(const FrozenDecision& decision, const QString& folder) {
    const Result<Project> project = projectFrozenIn(decision);
    if (!project) return fail(project.error());
    QSet<QByteArray> saved;
    QStringList paths;
    for (const Scenario& scenario : project->scenarios) {
        if (!scenario.offer) continue;
        for (const Quote& quote : {scenario.offer->quote, scenario.offer->previous.value_or(Quote())}) {
            if (quote.source.isEmpty() || saved.contains(quote.source)) continue;
            saved.insert(quote.source);
            paths.append(freePathFor(quote.fileName, folder));
            if (const Result<void> written = writeFile(paths.last(), quote.source); !written)
                return fail(written.error());
        }
    }
    if (paths.isEmpty()) return fail(Text::tr("“%1” holds no quote, so it has no source files.").arg(decision.name));
    return paths;
}

} // namespace rr
