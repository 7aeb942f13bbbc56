#include "model/report/bookwriter.h"

#include "model/core/files.h"

#include <QRegularExpression>

namespace rr {

namespace {

constexpr char scratchBook[] = "book.xlsx";
constexpr double pointsALine = 15;
constexpr int longestCell = 32767;

QByteArray cellBytes(const QString& words) {
    // A reader takes "_x0041_" for the letter A unless its first character is written that way too.
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    return QString(words).replace(escape, "_x005F_").remove(QChar::Null).left(longestCell).toUtf8();
}

} // namespace

QString CellAt::name() const {
    std::array<char, LXW_MAX_CELL_NAME_LENGTH> written{};
    lxw_rowcol_to_cell(written.data(), row, column);
    return QString::fromLatin1(written.data());
}

QString moneyFormat(Currency currency) {
    return currency.decimals() == 0 ? QString("#,##0") : "#,##0." + QString(currency.decimals(), u'0');
}

QString BookWriter::Tab::prefix() const {
    return u'\'' + QString(m_name).replace(u'\'', "''") + "'!";
}

void BookWriter::Tab::text(CellAt at, const QString& words, const CellLook& look) const {
    if (look.role == CellLook::Role::Title) setLines(at.row, 2);
    m_book->check(
        worksheet_write_string(m_sheet, at.row, at.column, cellBytes(words).constData(), m_book->formatOf(look)));
}

void BookWriter::Tab::paragraph(CellAt at, int columns, const QString& words, int lines, CellLook::Role role) const {
    m_book->check(worksheet_merge_range(m_sheet, at.row, at.column, at.row, at.column + columns - 1,
                                        cellBytes(words).constData(), m_book->formatOf({.role = role, .wraps = true})));
    setLines(at.row, lines);
}

void BookWriter::Tab::number(CellAt at, double value, const CellLook& look) const {
    m_book->check(worksheet_write_number(m_sheet, at.row, at.column, value, m_book->formatOf(look)));
}

void BookWriter::Tab::flag(CellAt at, bool value, const CellLook& look) const {
    m_book->check(worksheet_write_boolean(m_sheet, at.row, at.column, value, m_book->formatOf(look)));
}

void BookWriter::Tab::formula(CellAt at, const QString& formula, const std::variant<double, QString>& cached,
                              const CellLook& look) const {
    const QByteArray written = formula.toUtf8();
    lxw_format* format = m_book->formatOf(look);
    const auto* number = std::get_if<double>(&cached);
    m_book->check(number ? worksheet_write_formula_num(m_sheet, at.row, at.column, written.constData(), format, *number)
                         : worksheet_write_formula_str(m_sheet, at.row, at.column, written.constData(), format,
                                                       std::get<QString>(cached).toUtf8().constData()));
}

void BookWriter::Tab::setWidths(const QList<double>& characters) const {
    for (int column = 0; column < characters.size(); ++column)
        worksheet_set_column(m_sheet, column, column, characters[column], nullptr);
}

void BookWriter::Tab::setLines(int row, int lines) const {
    worksheet_set_row(m_sheet, row, lines * pointsALine + 3, nullptr);
}

void BookWriter::Tab::freeze(int headings, int columns) const {
    worksheet_freeze_panes(m_sheet, headings + 1, columns);
    worksheet_repeat_rows(m_sheet, headings, headings);
}

void BookWriter::Tab::filter(CellAt last) const {
    worksheet_autofilter(m_sheet, 0, 0, last.row, last.column);
}

BookWriter::BookWriter() : m_book(workbook_new(QFile::encodeName(m_scratch.filePath(scratchBook)).constData())) {}

BookWriter::~BookWriter() {
    if (m_book) lxw_workbook_free(m_book);
}

BookWriter::Tab BookWriter::addSheet(const QString& name, const QString& suffix) {
    // The library fails to quote some of what spreadsheets allow, such as an apostrophe, in the ranges that it defines.
    static const QRegularExpression refused(R"([^\p{L}\p{N} ,.&+=()_-]|[^\x{0}-\x{ffff}])");
    const QString plain = QString(name).replace(refused, " ").simplified();
    QString free;
    for (int copy = 1; free.isEmpty() || m_names.contains(free, Qt::CaseInsensitive); ++copy) {
        const QString tail = (copy > 1 ? QStringLiteral(" (%1)").arg(copy) : QString()) + u' ' + suffix;
        free = (plain.left(LXW_SHEETNAME_MAX - tail.size()) + tail).simplified();
    }
    m_names.append(free);
    lxw_worksheet* sheet = workbook_add_worksheet(m_book, free.toUtf8().constData());
    worksheet_set_landscape(sheet);
    worksheet_fit_to_pages(sheet, 1, 0);
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_set_footer(sheet, "&L&A&R&P / &N");
    return {*this, sheet, free};
}

lxw_format* BookWriter::formatOf(const CellLook& look) {
    using enum CellLook::Role;
    const int traits = 4 * static_cast<int>(look.role) + 2 * int{look.wraps} + int{look.right};
    lxw_format*& format = m_formats[QChar(u'A' + traits) + look.format];
    if (format) return format;
    format = workbook_add_format(m_book);
    format_set_align(format, look.role == Heading ? LXW_ALIGN_VERTICAL_CENTER : LXW_ALIGN_VERTICAL_TOP);
    format_set_align(format, look.right ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
    // Keeps a column of words apart from the numbers before it.
    if (!look.right) format_set_indent(format, 1);
    if (look.wraps) format_set_text_wrap(format);
    if (!look.format.isEmpty()) format_set_num_format(format, look.format.toUtf8().constData());
    if (look.role != Plain && look.role != Note && look.role != Input) format_set_bold(format);
    if (look.role == Title) format_set_font_size(format, 16);
    if (look.role == Note) format_set_font_color(format, 0x59636E);
    if (look.role == Heading) format_set_font_color(format, LXW_COLOR_WHITE);
    if (look.role == Heading || look.role == Section || look.role == Input)
        format_set_bg_color(format, look.role == Heading ? 0x0B62A4 : look.role == Section ? 0xE7EFF6 : 0xFFF8DC);
    if (look.role == Total) format_set_top(format, LXW_BORDER_THIN);
    if (look.role == Plain || look.role == Input) {
        format_set_bottom(format, LXW_BORDER_THIN);
        format_set_bottom_color(format, 0xD9DDE3);
    }
    return format;
}

void BookWriter::check(int error) {
    if (m_error == LXW_NO_ERROR) m_error = error;
}

Result<QByteArray> BookWriter::finish() {
    const Text failure = Text::tr("Cannot make the workbook: %1.");
    if (!m_scratch.isValid()) return fail(failure.arg(m_scratch.errorString()));
    check(workbook_close(std::exchange(m_book, nullptr)));
    if (m_error != LXW_NO_ERROR)
        return fail(failure.arg(QString::fromUtf8(lxw_strerror(static_cast<lxw_error>(m_error)))));
    return readFile(m_scratch.filePath(scratchBook), std::numeric_limits<qint32>::max());
}

} // namespace rr
