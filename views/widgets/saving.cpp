#include "views/widgets/saving.h"

#include "model/core/files.h"
#include "model/report/writers.h"
#include "views/paint/chartview.h"
#include "views/paint/plotview.h"
#include "views/widgets/banner.h"
#include "views/widgets/filedialogs.h"
#include "views/widgets/picture.h"
#include "views/widgets/saveable.h"
#include "views/widgets/tablesource.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QPointer>
#include <QTableView>
#include <QTreeView>

namespace rr {

namespace {

enum class Saveable { None, Table, Chart, Racks };

Saveable saveableKindOf(const QWidget& widget) {
    if (widget.inherits("rr::RackView")) return Saveable::Racks;
    if (widget.property(pictureProperty).isValid() || dynamic_cast<const ChartView*>(&widget) ||
        dynamic_cast<const PlotView*>(&widget))
        return Saveable::Chart;
    const auto* tree = qobject_cast<const QTreeView*>(&widget);
    const bool isTable =
        dynamic_cast<const TableSource*>(&widget) || widget.inherits("QTableView") || (tree && !tree->isHeaderHidden());
    return isTable ? Saveable::Table : Saveable::None;
}

QString saveableTitleOf(const QWidget& widget) {
    for (const QString& title :
         {widget.property(pictureProperty).toString(), widget.accessibleName(), widget.property("text").toString()}) {
        if (!title.trimmed().isEmpty()) return title.simplified();
    }
    return (saveableKindOf(widget) == Saveable::Table ? Text::tr("Table") : Text::tr("Chart")).toString();
}

void addShownRows(Table& table, const QAbstractItemModel& model, const QModelIndex& parent) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        QList<Cell>& cells = table.rows.emplace_back();
        for (int column = 0; column < table.columns.size(); ++column) {
            const QString words = model.index(row, column, parent).data().toString();
            bool isNumber = false;
            const double number = QLocale().toDouble(words, &isNumber);
            cells.append(isNumber && std::isfinite(number) ? Cell(Amount(number)) : Cell(words));
        }
        addShownRows(table, model, model.index(row, 0, parent));
    }
}

Table tableShownBy(const QAbstractItemView& view) {
    if (const auto* source = dynamic_cast<const TableSource*>(&view)) return source->typedTable();
    const QAbstractItemModel* model = view.model();
    if (!model) return {};
    Table table;
    for (int column = 0; column < model->columnCount(); ++column)
        table.columns.append({{}, Text::plain(model->headerData(column, Qt::Horizontal).toString() + u' ')});
    addShownRows(table, *model, {});
    return table;
}

class CopyAndSave : public QObject {
public:
    CopyAndSave(Document& document, Banner& banner, QWidget* window)
        : QObject(window), m_document(document), m_banner(banner), m_window(window) {
        qApp->installEventFilter(this);
    }

    QAction* menuOfThoseInView(const Text& title, bool saves) {
        auto* menu = new QMenu(title.toString(), m_window);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, saves] {
            menu->clear();
            for (QWidget* widget : m_window->findChildren<QWidget*>()) {
                if (!widget->isVisible() || subjectAt(widget) != widget) continue;
                const QString name =
                    saveableKindOf(*widget) == Saveable::Racks ? racksInWords().toString() : saveableTitleOf(*widget);
                addCommand(*menu, QString(name).replace(u'&', "&&") + (saves ? "…" : ""), widget, saves);
            }
            if (menu->isEmpty())
                menu->addAction(Text::tr("This page has no table or chart").toString())->setEnabled(false);
        });
        return menu->menuAction();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress: return takeKey(watched, static_cast<QKeyEvent&>(*event));
        case QEvent::ContextMenu: return !m_asking && offerMenu(watched, static_cast<QContextMenuEvent&>(*event));
        case QEvent::Polish:
        case QEvent::Show:
            if (auto* menu = m_asked ? qobject_cast<QMenu*>(watched) : nullptr) {
                menu->addSeparator();
                addCommands(*menu, std::exchange(m_asked, nullptr));
            }
            return false;
        default: return false;
        }
    }

private:
    /// The table or chart of this window that an object is, or is a part of.
    QWidget* subjectAt(QObject* object) const {
        auto* widget = qobject_cast<QWidget*>(object);
        if (!widget || widget->inherits("QLineEdit") || widget->window()->inherits("QFileDialog") ||
            widget->window()->windowType() == Qt::Popup)
            return nullptr;
        QWidget* subject = nullptr;
        for (QWidget* each = widget; each; each = each->parentWidget()) {
            if (each == m_window) return subject;
            if (!subject && each->window() == widget->window() && saveableKindOf(*each) != Saveable::None)
                subject = each;
        }
        return nullptr;
    }

    /// On the racks, Ctrl+C copies equipment.
    bool takeKey(QObject* watched, QKeyEvent& event) {
        QWidget* subject = event.matches(QKeySequence::Copy) ? subjectAt(watched) : nullptr;
        if (!subject || saveableKindOf(*subject) == Saveable::Racks) return false;
        event.accept();
        if (event.type() == QEvent::KeyPress) copy(*subject);
        return true;
    }

    /// A view that has a menu of its own gets the commands at the end of it.
    bool offerMenu(QObject* watched, QContextMenuEvent& event) {
        m_asked = subjectAt(watched);
        if (!m_asked) return false;
        m_asking = true;
        QContextMenuEvent again(event.reason(), event.pos(), event.globalPos(), event.modifiers());
        QApplication::sendEvent(watched, &again);
        m_asking = false;
        if (QWidget* subject = std::exchange(m_asked, nullptr)) {
            auto* menu = new QMenu(subject);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            addCommands(*menu, subject);
            menu->popup(event.globalPos());
        }
        event.accept();
        return true;
    }

    Text racksInWords() const {
        return m_document.selection().isEmpty() ? Text::tr("All racks") : Text::tr("Selected racks");
    }

    void addCommands(QMenu& menu, QWidget* subject) {
        const Saveable kind = saveableKindOf(*subject);
        const bool isPicture = kind == Saveable::Chart || kind == Saveable::Racks;
        addCommand(menu, (isPicture ? Text::tr("Copy as a picture") : Text::tr("Copy the table")).toString(), subject,
                   false);
        addCommand(menu, (isPicture ? Text::tr("Save as PNG or SVG…") : Text::tr("Save as CSV…")).toString(), subject,
                   true);
    }

    void addCommand(QMenu& menu, const QString& text, QWidget* subject, bool saves) {
        // Once the menu is gone, which would otherwise be deleted under the file dialog.
        connect(menu.addAction(text), &QAction::triggered, this, [this, shown = QPointer(subject), saves] {
            QMetaObject::invokeMethod(
                this,
                [this, shown, saves] {
                    if (shown) saves ? save(*shown) : copy(*shown);
                },
                Qt::QueuedConnection);
        });
    }

    static const QAbstractItemView* asTable(const QWidget& subject) {
        return saveableKindOf(subject) == Saveable::Chart ? nullptr : qobject_cast<const QAbstractItemView*>(&subject);
    }

    Result<Picture> picture(QWidget& subject, const Results& results) const {
        return saveableKindOf(subject) == Saveable::Racks ? pictureOfRacks(results, m_document.selection())
                                                          : pictureOf(subject, saveableTitleOf(subject));
    }

    void copy(QWidget& subject) {
        const Results& results = m_document.results();
        if (const QAbstractItemView* view = asTable(subject)) {
            const Table table = tableShownBy(*view);
            QApplication::clipboard()->setText(tableToPaste(table));
            m_banner.say(Answer::Status::Good,
                         Text::tr("Copied %Ln row(s).", nullptr, static_cast<int>(table.rows.size())).toString());
            return;
        }
        m_document.report(picture(subject, results).map([this](const Picture& drawn) {
            QApplication::clipboard()->setImage(drawn.image());
            m_banner.say(Answer::Status::Good, Text::tr("Copied “%1” as a picture.").arg(drawn.title).toString());
        }));
    }

    void save(QWidget& subject) {
        const std::shared_ptr<const Results> results = m_document.sharedResults();
        const QAbstractItemView* view = asTable(subject);
        const Result<Picture> drawn = view ? Picture{saveableTitleOf(subject)} : picture(subject, *results);
        if (!m_document.report(drawn.map([](const Picture&) {}))) return;
        const QPointer<QWidget> alive(&subject);
        const QString path =
            view ? askWhereToWrite(subject.window(), m_document, Text::tr("Save the table").toString(),
                                   {Text::tr("CSV table (*.csv)").toString()}, "csv", drawn->title)
                 : askWhereToWrite(
                       subject.window(), m_document, Text::tr("Save the picture").toString(),
                       {Text::tr("PNG image (*.png)").toString(), Text::tr("SVG drawing (*.svg)").toString()}, "png",
                       drawn->title);
        if (path.isEmpty() || !alive) return;
        const bool isSvg = path.endsWith(".svg", Qt::CaseInsensitive);
        if (!view && !isSvg && !path.endsWith(".png", Qt::CaseInsensitive)) {
            m_document.report(fail(Text::tr("A picture’s name must end in .png or .svg.")));
        } else if (m_document.report(writeFile(path, view    ? tableToCsv(tableShownBy(*view))
                                                     : isSvg ? drawn->svg()
                                                             : drawn->png()))) {
            m_banner.say(Answer::Status::Good, Text::tr("Saved %1.").arg(QFileInfo(path).fileName()).toString());
        }
    }

    Document& m_document;
    Banner& m_banner;
    QWidget* m_window;
    /// While a view is given the chance to open its own menu, and until it does.
    bool m_asking = false;
    QWidget* m_asked = nullptr;
};

} // namespace

QList<QAction*> installCopyAndSave(Document& document, Banner& banner, QWidget* window) {
    auto* commands = new CopyAndSave(document, banner, window);
    return {commands->menuOfThoseInView(Text::tr("&Copy a table or chart"), false),
            commands->menuOfThoseInView(Text::tr("&Save a table or chart"), true)};
}

} // namespace rr
