#pragma once

#include "views/pdf/ink.h"

namespace rr {

/// A slice of a block that is never split: a line, a row or a picture.
struct Strip {
    Drawing drawing{};
    /// Above it, unless it starts a page.
    double gap = 0;
    bool keepsNext = false;
    /// What goes above it if it starts a page: its table's headings.
    std::shared_ptr<const Drawing> heading{};

    double height() const { return drawing.size.height(); }
};

/// `tight` sets it closer, for a page that has much to hold.
QList<Strip> stripsOf(const Dossier::Block& block, double width, bool tight = false);
QList<Strip> tableStrips(const Dossier::Block& block, double width, bool tight);

/// Sets an entry's mark, text and detail from the top of `box`, and returns their height.
double setEntry(Drawing& onto, const Dossier::Entry& entry, const QRectF& box, const Typeface& main,
                const Typeface& small, Qt::Alignment alignment = Qt::AlignLeft);
/// The room that an entry's mark takes.
double markWidthOf(const Dossier::Entry& entry, const Typeface& main);
/// Keeps a short run of strips whole, and a long one from leaving one or two alone on a page.
void keepTogether(QList<Strip>& strips);

} // namespace rr
