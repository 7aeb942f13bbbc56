#include "tests/access/checks.h"

#include "tests/access/surroundings.h"
#include "views/paint/theme.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QSlider>
#include <QStyleOptionFrame>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QToolTip>

namespace rr::test {

namespace {

template <class... Kinds> bool isOneOf(const QObject* object) {
    return (qobject_cast<const Kinds*>(object) || ...);
}

QString withoutMarkup(const QString& text) {
    return (Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text).simplified();
}

QString spokenName(QWidget* widget) {
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
    if (!spoken) return {};
    if (!isOneOf<QComboBox>(widget)) return spoken->text(QAccessible::Name);
    // On Unix, Qt gives a combo box's value as its name, which would pass for one.
    const auto labels = spoken->relations(QAccessible::Label);
    return labels.isEmpty() ? widget->accessibleName() : labels.first().first->text(QAccessible::Name);
}

/// "no tooltip: SizePage > LimitsForm > QLineEdit “Budget”".
QString fault(const QString& what, QWidget* widget, const QString& words = {}) {
    QStringList path{widget->metaObject()->className()};
    for (const QWidget* outer = widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        const QString kind = outer->metaObject()->className();
        if (kind.startsWith("rr::") && kind != u"rr::MainWindow")
            path.prepend(kind);
        else if (outer->inherits("QDialog"))
            path.prepend("[" + outer->windowTitle() + "]");
    }
    const QString name = words.isEmpty() ? spokenName(widget) : words;
    return QStringLiteral("%1: %2 “%3”").arg(what, path.join(" > ").remove("rr::"), name.simplified().left(90));
}

QList<QWidget*> controlsOf(QWidget& window) {
    QList<QWidget*> controls = shownIn<QWidget>(window);
    controls.removeIf([](const QWidget* widget) {
        const bool isPart = widget->focusProxy() || widget->inherits("QTableCornerButton") ||
                            isOneOf<QScrollBar, QHeaderView>(widget) ||
                            isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar>(widget->parentWidget());
        const bool isControl = isOneOf<QAbstractButton, QAbstractItemView, QSlider>(widget) ||
                               (widget->focusPolicy() != Qt::NoFocus && !isOneOf<QLabel>(widget));
        return isPart || !isControl;
    });
    return controls;
}

QString tooltipAt(QWidget* widget, QPoint at) {
    if (!widget->toolTip().isEmpty()) return withoutMarkup(widget->toolTip());
    // Others are made on demand, or inherited. A tooltip takes a while to go, so the last one is written over.
    const QString none = "-";
    QToolTip::showText(widget->mapToGlobal(at), none);
    QHelpEvent asking(QEvent::ToolTip, at, widget->mapToGlobal(at));
    QApplication::sendEvent(widget, &asking);
    const QString tip = QToolTip::text();
    QToolTip::hideText();
    return tip == none ? QString() : withoutMarkup(tip);
}

struct ColumnHeading {
    QHeaderView* header;
    int section;
    QString text;
};

QList<ColumnHeading> headingsOf(QWidget& window) {
    QList<ColumnHeading> headings;
    for (QHeaderView* header : shownIn<QHeaderView>(window)) {
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section) {
            const QString text = header->model()->headerData(section, Qt::Horizontal).toString();
            if (!text.isEmpty() && !header->isSectionHidden(section)) headings.append({header, section, text});
        }
    }
    return headings;
}

/// Whether a part of it lies outside a widget that holds it, where no scroll bar leads.
bool sticksOut(const QWidget* widget) {
    bool across = true;
    bool down = true;
    for (const QWidget* outer = widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(outer->parentWidget())) {
            across = across && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff;
            down = down && area->verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff;
        }
        const QRect box(widget->mapTo(outer, QPoint()), widget->size());
        if (across && (box.left() < 0 || box.right() >= outer->width())) return true;
        if (down && (box.top() < 0 || box.bottom() >= outer->height())) return true;
    }
    return false;
}

bool isTooSmall(const QLabel* label) {
    if (!label->wordWrap())
        return label->sizeHint().width() > label->width() || label->sizeHint().height() > label->height();
    static const QRegularExpression breaks(R"([ \n/]|(?<=[-–\x{ad}]))");
    const auto isTooWide = [label](const QString& word) {
        return label->fontMetrics().horizontalAdvance(word) > label->contentsRect().width();
    };
    return label->heightForWidth(label->width()) > label->height() ||
           std::ranges::any_of(withoutMarkup(label->text()).split(breaks), isTooWide);
}

int roomForText(const QLineEdit* line) {
    QStyleOptionFrame frame;
    frame.initFrom(line);
    frame.lineWidth = line->style()->pixelMetric(QStyle::PM_DefaultFrameWidth, &frame, line);
    // QLineEdit keeps two pixels free on each side.
    const QRect inside = line->style()->subElementRect(QStyle::SE_LineEditContents, &frame, line);
    return inside.marginsRemoved(line->textMargins()).width() - 4;
}

void listCells(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& texts) {
    for (int row = 0; row < std::min(model.rowCount(parent), 40); ++row) {
        for (int column = 0; model.hasIndex(row, column, parent); ++column)
            texts.append(model.index(row, column, parent).data().toString());
        if (!parent.parent().isValid()) listCells(model, model.index(row, 0, parent), texts);
    }
}

QStringList textsOf(QWidget* widget) {
    QStringList texts{widget->accessibleName()};
    if (widget->isWindow()) texts.append(widget->windowTitle());
    if (isOneOf<QLabel, QAbstractButton>(widget)) texts.append(withoutMarkup(widget->property("text").toString()));
    if (const auto* line = qobject_cast<QLineEdit*>(widget)) texts.append(line->placeholderText());
    if (const auto* choices = qobject_cast<QComboBox*>(widget)) listCells(*choices->model(), {}, texts);
    if (const auto* view = qobject_cast<QAbstractItemView*>(widget);
        view && !isOneOf<QHeaderView>(view) && view->model())
        listCells(*view->model(), {}, texts);
    if (const auto* tabs = qobject_cast<QTabBar*>(widget)) {
        for (int index = 0; index < tabs->count(); ++index) texts.append(tabs->tabText(index));
    }
    for (const QAction* action : commandsOf(*widget)) texts.append(action->text());
    return texts;
}

using KeyOwners = QMap<QString, QString>;

void claim(KeyOwners& owners, const QKeySequence& keys, const QString& owner, QStringList& faults) {
    if (keys.isEmpty()) return;
    const QString name = keys.toString();
    if (owners.contains(name)) faults.append(QStringLiteral("%1 twice: “%2” and “%3”").arg(name, owners[name], owner));
    owners.insert(name, owner);
}

void claimMnemonics(KeyOwners& owners, const QWidget& menu, QStringList& faults) {
    for (const QAction* action : menu.actions()) {
        if (action->isVisible()) claim(owners, QKeySequence::mnemonic(action->text()), action->text(), faults);
        if (KeyOwners own; action->menu()) claimMnemonics(own, *action->menu(), faults);
    }
}

} // namespace

QStringList unnamedControls(QWidget& window) {
    QStringList faults;
    for (QWidget* control : controlsOf(window)) {
        if (std::ranges::none_of(spokenName(control), [](QChar each) { return each.isLetterOrNumber(); }))
            faults.append(fault("no accessible name", control));
    }
    return faults;
}

QStringList keyboardFaults(QWidget& window) {
    QList<QWidget*> controls = controlsOf(window);
    controls.removeIf([](const QWidget* control) { return !control->isEnabled(); });
    const auto pressTab = [&window] {
        QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {}, "\t");
        QApplication::sendEvent(window.focusWidget() ? window.focusWidget() : &window, &tab);
        return window.focusWidget();
    };
    if (controls.isEmpty()) return {};

    const QPointer<QWidget> before = window.focusWidget();
    QList<QWidget*> reached{pressTab()};
    // Tab may step through the links of a text before it leaves.
    constexpr int patience = 100;
    for (int stays = 0; stays < patience;) {
        QWidget* next = pressTab();
        stays = next == reached.last() ? stays + 1 : 0;
        if (stays == 0 && reached.contains(next)) break;
        if (stays == 0) reached.append(next);
        if (stays == patience && next && controls.size() > 1) return {fault("Tab never leaves", next)};
    }
    if (before) before->setFocus();

    QStringList faults;
    for (QWidget* control : std::as_const(controls)) {
        // Tab stops once in a group of buttons, and the arrow keys do the rest.
        const auto* button = qobject_cast<QAbstractButton*>(control);
        const auto leadsThere = [&](QWidget* stop) {
            const auto* other = qobject_cast<QAbstractButton*>(stop);
            if (stop == control || !button || !other) return stop == control;
            if (button->group()) return other->group() == button->group();
            return button->autoExclusive() && other->autoExclusive() && other->parent() == button->parent();
        };
        if (std::ranges::none_of(reached, leadsThere)) faults.append(fault("Tab never reaches", control));
    }
    return faults;
}

QStringList unexplainedTerms(QWidget& window) {
    QStringList faults;
    const auto require = [&](QWidget* widget, const QString& term, const QString& tip) {
        if (tip.isEmpty() || tip == term.simplified()) faults.append(fault("no tooltip", widget, term));
    };
    for (const auto& [header, section, text] : headingsOf(window)) {
        const QString tip = header->model()->headerData(section, Qt::Horizontal, Qt::ToolTipRole).toString();
        const QPoint at(header->sectionViewportPosition(section) + 4, 4);
        require(header->parentWidget(), text, tip.isEmpty() ? tooltipAt(header->viewport(), at) : withoutMarkup(tip));
    }
    const QList<QWidget*> controls = controlsOf(window);
    const auto isField = isOneOf<QLineEdit, QComboBox, QAbstractSpinBox, QCheckBox, QSlider>;
    // A dialog that asks one question is its field's explanation.
    if (window.parentWidget() && std::ranges::count_if(controls, isField) == 1) return faults;
    for (QWidget* control : controls) {
        const bool isTile =
            isOneOf<QAbstractButton>(control) && !isOneOf<QPushButton, QToolButton, QRadioButton>(control);
        if (!isField(control) && !isTile) continue;
        // Showing a tooltip is slow, so each control is asked once.
        if (!control->property("tip").isValid())
            control->setProperty("tip", tooltipAt(control, control->rect().center()));
        require(control, spokenName(control), control->property("tip").toString());
    }
    return faults;
}

QStringList clippedTexts(QWidget& window) {
    QStringList faults;
    for (QLabel* label : shownIn<QLabel>(window)) {
        if (!label->text().isEmpty() && (isTooSmall(label) || sticksOut(label)))
            faults.append(fault("clipped", label, label->text()));
    }
    for (QAbstractButton* button : shownIn<QAbstractButton>(window)) {
        // A push button can spare most of its padding.
        const int needed = isOneOf<QPushButton>(button)
                               ? button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 6
                               : button->sizeHint().width();
        if (!button->text().isEmpty() && (needed > button->width() || sticksOut(button)))
            faults.append(fault("clipped", button));
    }
    for (QLineEdit* line : shownIn<QLineEdit>(window)) {
        if (line->text().isEmpty() &&
            line->fontMetrics().horizontalAdvance(line->placeholderText()) > roomForText(line))
            faults.append(fault("clipped", line, line->placeholderText()));
    }
    for (QTabBar* tabs : shownIn<QTabBar>(window)) {
        for (int index = 0; index < tabs->count(); ++index) {
            const QRect box = tabs->tabRect(index);
            const int needed = tabs->fontMetrics().size(Qt::TextShowMnemonic, tabs->tabText(index)).width();
            if (tabs->isTabVisible(index) && (needed > box.width() || box.right() >= tabs->width()))
                faults.append(fault("clipped", tabs, tabs->tabText(index)));
        }
    }
    for (const auto& [header, section, text] : headingsOf(window)) {
        // As the style paints a heading.
        if (QFontMetrics(fontOf(TypeSize::Small, true)).size(0, text).width() + 12 > header->sectionSize(section))
            faults.append(fault("clipped", header->parentWidget(), text));
    }
    return faults;
}

QStringList oversized(QWidget& window) {
    constexpr int bars = 64;
    const QSize room = window.screen()->size() - QSize(0, window.isFullScreen() ? 0 : bars);
    const QSize least = window.minimumSize().expandedTo(window.minimumSizeHint());
    if (least.boundedTo(room) == least) return {};
    return {fault(QStringLiteral("at least %1x%2").arg(least.width()).arg(least.height()), &window)};
}

QStringList rawTexts(QWidget& window) {
    static const QRegularExpression unfilled(R"(%L?[1-9n]|\p{L}\(s\)|\b(nan|inf)\b)");
    // Such as horizon_months and cost.tco, but no file's name or web address.
    static const QRegularExpression key(R"((?<![\w./@-])[a-z]{2,}([._][a-z]{2,})+(?![\w/@-]|\.\w))");
    static const QRegularExpression file(
        R"(\.(json|csv|tsv|xlsx|pdf|txt|ya?ml|conf|env|xml|sh|md|png|svg|rackplan|com|org|io|ai)$)");
    QStringList faults;
    const auto examine = [&](QWidget* widget, const QString& text) {
        const QRegularExpressionMatch found = key.match(text);
        if (text.contains(unfilled) || (found.hasMatch() && !found.captured().contains(file)))
            faults.append(fault("raw text", widget, text));
    };
    for (QWidget* widget : shownIn<QWidget>(window) + QList{&window}) {
        for (const QString& text : textsOf(widget)) examine(widget, text);
        // A tooltip may well name a key, for the command line.
        if (widget->toolTip().contains(unfilled)) faults.append(fault("raw text", widget, widget->toolTip()));
    }
    for (const ColumnHeading& heading : headingsOf(window)) examine(heading.header->parentWidget(), heading.text);
    return faults;
}

QStringList ambiguousKeys(QWidget& window) {
    QStringList faults;
    KeyOwners owners;
    QList<QAction*> actions;
    for (QWidget* widget : shownIn<QWidget>(window) + QList{&window}) {
        if (isOneOf<QMenuBar, QMenu>(widget)) claimMnemonics(owners, *widget, faults);
        if (const auto* button = qobject_cast<QAbstractButton*>(widget))
            claim(owners, button->shortcut(), button->text(), faults);
        for (const QShortcut* shortcut : widget->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly)) {
            if (shortcut->context() == Qt::WindowShortcut) claim(owners, shortcut->key(), "a shortcut", faults);
        }
        for (QAction* action : commandsOf(*widget)) {
            if (action->shortcutContext() == Qt::WindowShortcut && !actions.contains(action)) actions.append(action);
        }
    }
    for (const QAction* action : std::as_const(actions)) {
        for (const QKeySequence& keys : action->shortcuts()) claim(owners, keys, action->text(), faults);
    }
    return faults;
}

QStringList allFaults(QWidget& window) {
    return unnamedControls(window) + unexplainedTerms(window) + clippedTexts(window) + oversized(window) +
           rawTexts(window) + ambiguousKeys(window) + keyboardFaults(window);
}

} // namespace rr::test
