#pragma once

#include <QMap>
#include <QString>

namespace rr::test {

/// An XLSX file taken apart by other code than the product's writer and reader.
class OpenedBook {
public:
    struct Entry {
        QString value{};
        QString formula{};
        bool isText = false;
    };
    /// By "C7".
    using Entries = QMap<QString, Entry>;

    explicit OpenedBook(const QByteArray& file);

    QStringList sheetNames() const;
    Entries sheet(const QString& name) const;
    /// Every part of the file, one after another.
    QString wholeText() const;
    /// Types into a cell of the first sheet. Formulas keep the values that they had cached.
    void enter(const QString& cell, const QString& typed);
    QByteArray saved() const;

private:
    QMap<QString, QString> m_parts;
};

/// The number of the first row whose cell in `column` starts with `words`, or 0.
int rowStarting(const OpenedBook::Entries& entries, QChar column, const QString& words);

} // namespace rr::test
