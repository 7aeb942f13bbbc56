#pragma once

#include "model/core/error.h"

#include <QList>
#include <QRectF>

#include <functional>

namespace rr::reading {

struct PdfWord {
    QString text{};
    /// In points from the top left of the page, turned so that its text is upright.
    QRectF box{};
};

using PdfPage = QList<PdfWord>;

inline constexpr qint64 mostWordsOnAPage = 20'000;
inline constexpr qint64 mostPdfWords = 1'000'000;
/// Without its pictures, which are never unpacked.
inline constexpr qint64 largestInflatedPdf = 128LL << 20;

/// The words of each page. `progress` is told the share of the pages that is done, and stops the work with false.
Result<QList<PdfPage>> wordsOfPdf(const QByteArray& contents, const QString& fileName, int mostPages,
                                  const std::function<bool(double)>& progress);

} // namespace rr::reading
