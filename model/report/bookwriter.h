#pragma once

#include "model/core/error.h"
#include "model/core/money.h"

#include <QHash>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <variant>

namespace rr {

struct CellLook {
    enum class Role { Plain, Title, Heading, Section, Total, Note, Input };

    Role role = Role::Plain;
    /// A spreadsheet's number format.
    QString format{};
    bool wraps = false;
    bool right = false;
};

/// Rows and columns count from 0.
struct CellAt {
    int row = 0;
    int column = 0;

    /// "C7".
    QString name() const;
    /// "C7:C20".
    QString to(CellAt last) const { return name() + u':' + last.name(); }
};

/// "#,##0.00", with the currency's decimals.
QString moneyFormat(Currency currency);

/// Makes an XLSX workbook. The only code that knows libxlsxwriter.
class BookWriter {
public:
    class Tab {
    public:
        /// For a formula on another sheet: "'Cash flow'!".
        QString prefix() const;
        /// It is never run as a formula, whatever it starts with.
        void text(CellAt at, const QString& words, const CellLook& look = {}) const;
        /// Wrapped over several columns, in a row that is high enough for `lines`.
        void paragraph(CellAt at, int columns, const QString& words, int lines, CellLook::Role role) const;
        void number(CellAt at, double value, const CellLook& look = {}) const;
        void flag(CellAt at, bool value, const CellLook& look = {}) const;
        /// `cached` is what readers that do not calculate will show.
        void formula(CellAt at, const QString& formula, const std::variant<double, QString>& cached,
                     const CellLook& look = {}) const;
        void setWidths(const QList<double>& characters) const;
        void setLines(int row, int lines) const;
        /// The rows down to `headings` stay in view, and it is repeated on each printed page.
        void freeze(int headings, int columns = 0) const;
        void filter(CellAt last) const;

    private:
        friend BookWriter;
        Tab(BookWriter& book, lxw_worksheet* sheet, QString name)
            : m_book(&book), m_sheet(sheet), m_name(std::move(name)) {}

        BookWriter* m_book;
        lxw_worksheet* m_sheet;
        QString m_name;
    };

    BookWriter();
    ~BookWriter();
    Q_DISABLE_COPY_MOVE(BookWriter)

    /// The name is made one that spreadsheets accept and that no other sheet has. `suffix` is kept whole.
    Tab addSheet(const QString& name, const QString& suffix = {});
    Result<QByteArray> finish();

private:
    lxw_format* formatOf(const CellLook& look);
    void check(int error);

    // The library writes only to a path, and not safely, so it works in a scratch folder.
    QTemporaryDir m_scratch;
    lxw_workbook* m_book;
    QHash<QString, lxw_format*> m_formats;
    QStringList m_names;
    int m_error = 0;
};

} // namespace rr
