#include "model/import/pdf/words.h"

#include <poppler-qt6.h>
#include <zlib.h>

#include <array>
#include <mutex>

namespace rr::reading {

namespace {

/// Poppler sets no limit on what it unpacks, so the file's compressed streams are measured first.
bool unpacksTooFar(QByteArray contents) {
    constexpr qsizetype longestDictionary = 1024;
    std::vector<Bytef> window(1 << 16);
    qint64 inflated = 0;
    for (qsizetype at = contents.indexOf("stream"); at >= 0; at = contents.indexOf("stream", at)) {
        const QByteArrayView before = QByteArrayView(contents).first(at).last(std::min(at, longestDictionary));
        at += 6;
        while (at < contents.size() && (contents.at(at) == '\r' || contents.at(at) == '\n')) ++at;
        constexpr int deflated = 8;
        if (at == contents.size() || (contents.at(at) & 0xf) != deflated) continue;
        const QByteArray dictionary =
            before.sliced(std::max<qsizetype>(0, before.lastIndexOf(" obj"))).toByteArray().replace(' ', "");
        z_stream stream{};
        if (dictionary.contains("/Subtype/Image") || inflateInit(&stream) != Z_OK) continue;
        stream.next_in = reinterpret_cast<Bytef*>(contents.data() + at);
        stream.avail_in = static_cast<uInt>(contents.size() - at);
        for (int status = Z_OK; status == Z_OK && inflated <= largestInflatedPdf;) {
            stream.next_out = window.data();
            stream.avail_out = static_cast<uInt>(window.size());
            status = inflate(&stream, Z_NO_FLUSH);
            inflated += static_cast<qint64>(window.size() - stream.avail_out);
        }
        // What is read counts too, or streams within streams could be read over and over.
        inflated += static_cast<qint64>(stream.total_in) + longestDictionary;
        inflateEnd(&stream);
        if (inflated > largestInflatedPdf) return true;
    }
    return false;
}

/// The words that run from left to right once the page is turned so. Stamps and margin notes run otherwise.
PdfPage uprightWords(const Poppler::Page& page, Poppler::Page::Rotation rotation, qsizetype& turned) {
    PdfPage words;
    turned = 0;
    for (const std::unique_ptr<Poppler::TextBox>& word : page.textList(rotation)) {
        const QPointF run = word->charBoundingBox(static_cast<int>(word->text().size()) - 1).center() -
                            word->charBoundingBox(0).center();
        if (run.x() < 0 || std::abs(run.y()) > run.x() + 1)
            ++turned;
        else
            words.append({word->text(), word->boundingBox().normalized()});
    }
    return words;
}

PdfPage wordsOfPage(const Poppler::Page& page) {
    using Page = Poppler::Page;
    PdfPage best;
    for (const Page::Rotation rotation : {Page::Rotate0, Page::Rotate90, Page::Rotate270, Page::Rotate180}) {
        qsizetype turned = 0;
        const PdfPage words = uprightWords(page, rotation, turned);
        if (words.size() > best.size()) best = words;
        if (words.size() >= 2 * turned) break;
    }
    return best;
}

} // namespace

Result<QList<PdfPage>> wordsOfPdf(const QByteArray& contents, const QString& fileName, int mostPages,
                                  const std::function<bool(double)>& progress) {
    // Poppler sets up global state for its first document and tears it down after the last.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    Poppler::setDebugErrorFunction([](const QString&, const QVariant&) {}, {});

    if (unpacksTooFar(contents)) {
        return fail(Text::tr("“%1” unpacks to more than %2 MiB. Print the pages with the prices to a new PDF.")
                        .arg(fileName)
                        .arg(largestInflatedPdf >> 20));
    }
    // Poppler would rebuild some cut files, and silently lose their last pages.
    const bool whole = contents.right(4096).contains("%%EOF");
    const std::unique_ptr<Poppler::Document> document = whole ? Poppler::Document::loadFromData(contents) : nullptr;
    if (!document)
        return fail(
            Text::tr("“%1” is a damaged or incomplete PDF. Download it again, or ask for a new copy.").arg(fileName));
    if (document->isLocked()) {
        return fail(
            Text::tr(
                "“%1” is protected by a password. Open it and print it to a new PDF, or ask for a copy without one.")
                .arg(fileName));
    }
    if (document->numPages() > mostPages) {
        return fail(Text::tr("“%1” has more than %2 pages. Print the pages with the prices to a new PDF.")
                        .arg(fileName)
                        .arg(mostPages));
    }
    QList<PdfPage> pages;
    qint64 words = 0;
    for (int index = 0; index < document->numPages(); ++index) {
        if (!progress(static_cast<double>(index) / document->numPages()))
            return fail(Text::tr("Reading was cancelled."));
        const std::unique_ptr<Poppler::Page> page = document->page(index);
        pages.append(page ? wordsOfPage(*page) : PdfPage());
        words += pages.last().size();
        if (pages.last().size() <= mostWordsOnAPage && words <= mostPdfWords) continue;
        return fail(Text::tr("“%1” has more than %2 words on a page or %3 in all. Ask the vendor for the spreadsheet.")
                        .arg(fileName)
                        .arg(mostWordsOnAPage)
                        .arg(mostPdfWords));
    }
    return pages;
}

} // namespace rr::reading
