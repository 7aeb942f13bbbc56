#pragma once

#include "model/decide/uncertainty.h"
#include "model/report/dossier.h"

#include <QImage>

class QPainter;

namespace rr {

enum class Paper { A4, Letter };
template <> const QList<Name>& namesOf<Paper>();

struct PrintChoices {
    Paper paper = Paper::A4;
    QList<ReportTopic> omitted{};
};

/// A report laid out on pages. The preview and the PDF both play it, so they cannot differ.
struct Printout {
    Paper paper = Paper::A4;
    QString title{};
    QList<Drawing> pages{};
    /// On the first page.
    QImage logo{};
    QRectF logoBox{};

    void paint(QPainter& painter, qsizetype page) const;
};

/// No row is split, headings repeat, and the summary is set smaller until it fits one page. Any thread may call it.
Result<Printout> layOut(const Dossier& dossier, const PrintChoices& choices, const Proceed& proceed = {});
Result<QByteArray> toPdf(const Printout& printout, const Proceed& proceed = {});

/// Reads a picture in any format that Qt knows, as a PNG that is small enough to keep in a project.
Result<QByteArray> logoFrom(const QString& path);
/// What work returns once its `proceed` has ended it.
tl::unexpected<Error> reportCancelled();
/// Reports a stage's progress as part of the whole.
Proceed stageOf(const Proceed& whole, double from, double to);

} // namespace rr
