#include "views/help/commandsearch.h"

#include "views/widgets/basics.h"

#include <QFrame>
#include <QLineEdit>
#include <QTimer>

namespace rr {

void openCommandSearch(const QList<SearchEntry>& entries, QWidget& window) {
    auto* box = new QFrame(&window, Qt::Popup);
    box->setObjectName("commandSearch");
    box->setAccessibleName(Text::tr("Search commands").toString());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setFrameStyle(QFrame::Box | QFrame::Plain);
    box->setForegroundRole(QPalette::Dark);
    box->setBackgroundRole(QPalette::Base);
    box->setAutoFillBackground(true);
    auto* query = new QLineEdit;
    query->setPlaceholderText(Text::tr("Type a command, page, figure, assumption or term").toString());
    query->setAccessibleName(box->accessibleName());
    auto* list = new SearchList(*query);
    list->setFocusPolicy(Qt::NoFocus);
    list->setFocusProxy(query);
    QVBoxLayout* layout = column(box, 8, 10);
    layout->addWidget(query);
    layout->addWidget(list, 1);
    layout->addWidget(makeNote(Text::tr("↑ and ↓ choose, Enter runs, Esc closes").toString()));

    const auto search = [entries, list](const QString& typed) { list->setEntries(entriesMatching(entries, typed)); };
    QObject::connect(query, &QLineEdit::textChanged, list, search);
    QObject::connect(list, &SearchList::chosen, box, [box, &window](const SearchEntry& entry) {
        box->close();
        // Once the focus is back where it was, since some commands act on what has it.
        QTimer::singleShot(0, &window, entry.run);
    });
    search({});

    const QSize size = QSize(640, 508).boundedTo(window.size() - QSize(32, 56));
    box->setGeometry({window.mapToGlobal(QPoint((window.width() - size.width()) / 2, 40)), size});
    box->show();
    query->setFocus();
}

} // namespace rr
