#pragma once

#include "model/report/dossier.h"
#include "model/report/likeracks.h"
#include "model/report/recommendation.h"

namespace rr {

// Which words, tables and pictures go in which section.

/// One scenario, with what its sections share.
struct ReportSubject {
    ReportSubject(const Results& evaluated, const Catalog& parts);

    const Results& results;
    /// What growth would be bought from.
    const Catalog& catalog;
    Report report;
    QList<LikeRacks> groups;
};

/// Every section of a plan report, in order. Some may be empty.
QList<Dossier::Section> planSections(const ReportSubject& subject);
/// The same for `chosen`, with what is compared put in.
QList<Dossier::Section> decisionSections(const Deliberation& deliberation, const Contender& chosen,
                                         const Catalog& catalog, QDate today);
/// They hold no price.
QList<Dossier::Section> rackSheetSections(const ReportSubject& subject);
QList<Dossier::Section> requestSections(const Report& request);

} // namespace rr
