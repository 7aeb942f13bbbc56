#include "model/core/files.h"
#include "views/pdf/pages.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPdfWriter>

namespace rr {

Result<QByteArray> toPdf(const Printout& printout, const Proceed& proceed) {
    // QPainter::end() reports success for a truncated file, so the PDF is made in memory.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setResolution(96);
        writer.setPageSize(QPageSize(printout.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
        writer.setPageMargins({});
        writer.setTitle(printout.title.simplified());
        writer.setCreator("Rackreckon");
        QPainter painter(&writer);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        for (qsizetype page = 0; page < printout.pages.size(); ++page) {
            if (proceed && !proceed(static_cast<double>(page) / static_cast<double>(printout.pages.size())))
                return reportCancelled();
            if (page > 0) writer.newPage();
            printout.paint(painter, page);
        }
    }
    return buffer.data();
}

Result<QByteArray> logoFrom(const QString& path) {
    constexpr qint64 largestFile = 32 << 20;
    constexpr QSize kept(900, 276);
    return readFile(path, largestFile).and_then([&](QByteArray contents) -> Result<QByteArray> {
        QBuffer source(&contents);
        QImageReader reader(&source);
        reader.setAutoTransform(true);
        const QSize size = reader.size();
        if (size.isValid() && (reader.format() == "svg" || size.boundedTo(kept) != size))
            reader.setScaledSize(size.scaled(kept, Qt::KeepAspectRatio).expandedTo({1, 1}));
        const QImage image = reader.read();
        QBuffer png;
        if (image.isNull() || !image.save(&png, "png"))
            return fail(Text::tr("“%1” cannot be read as a picture. Use a PNG or JPEG file.")
                            .arg(QDir::toNativeSeparators(path)));
        return png.data();
    });
}

} // namespace rr
