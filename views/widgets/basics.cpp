#include "views/widgets/basics.h"

#include <QAction>
#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>

namespace rr {

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // Smoothing is slow over a large area, and only the corners need it.
    constexpr int radius = 8;
    const QRect middle = rect().adjusted(1, radius, -1, -radius);
    painter.fillRect(middle, theme().canvas);
    painter.setClipRegion(QRegion(rect()) - middle);
    paintBox(painter, rect(), theme().canvas, theme().hairline, radius);
}

QLabel* makeLabel(const QString& text, TypeSize size, bool bold, QPalette::ColorRole role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(fontOf(size, bold));
    label->setForegroundRole(role);
    return label;
}

QLabel* makeNote(const QString& text) {
    QLabel* label = makeLabel(text, TypeSize::Small, false, QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> onClick) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, context, std::move(onClick));
    return button;
}

QPushButton* makeButton(QAction* action, const QString& text) {
    QPushButton* button = makeButton(text.isEmpty() ? action->text() : text, action, [action] { action->trigger(); });
    button->setCheckable(action->isCheckable());
    button->setFocusPolicy(Qt::TabFocus);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    button->setToolTip(keys.isEmpty() ? action->toolTip() : QStringLiteral("%1 (%2)").arg(action->toolTip(), keys));
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, button, follow);
    return button;
}

QAction* makeAction(QObject* parent, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> onTrigger) {
    auto* action = new QAction(text, parent);
    action->setShortcuts(keys);
    QObject::connect(action, &QAction::triggered, parent, std::move(onTrigger));
    return action;
}

QButtonGroup* addTabs(QBoxLayout& layout, QObject* owner, const QStringList& texts,
                      const std::function<void(int)>& chosen) {
    auto* group = new QButtonGroup(owner);
    for (int index = 0; index < texts.size(); ++index) {
        auto* button = new QPushButton(texts[index]);
        button->setCheckable(true);
        button->setChecked(index == 0);
        group->addButton(button, index);
        layout.addWidget(button);
    }
    QObject::connect(group, &QButtonGroup::idClicked, owner, chosen);
    return group;
}

Card* makeCard(QLayout* tools, QWidget* body) {
    auto* card = new Card;
    QVBoxLayout* layout = column(card, 6, 10);
    layout->addLayout(tools);
    layout->addWidget(body, 1);
    return card;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

namespace {

template <class Layout> Layout* boxLayout(QWidget* parent, int spacing, int margin) {
    auto* layout = new Layout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margin, margin, margin, margin);
    return layout;
}

} // namespace

QVBoxLayout* column(QWidget* parent, int spacing, int margin) {
    return boxLayout<QVBoxLayout>(parent, spacing, margin);
}

QHBoxLayout* row(QWidget* parent, int spacing, int margin) {
    return boxLayout<QHBoxLayout>(parent, spacing, margin);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

void finishDialog(QDialog& dialog, const QString& acceptText, std::function<Result<void>()> accept) {
    QLabel* error = makeLabel({}, TypeSize::Body, false, QPalette::BrightText);
    error->setObjectName("error");
    error->setWordWrap(true);
    error->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->addButton(acceptText, QDialogButtonBox::AcceptRole)->setDefault(true);
    dialog.layout()->addWidget(error);
    dialog.layout()->addWidget(buttons);
    // Else Tab jumps to the default button, past the others.
    buttons->setFocusProxy(nullptr);
    buttons->setFocusPolicy(Qt::NoFocus);
    for (const QLineEdit* line : dialog.findChildren<QLineEdit*>())
        QObject::connect(line, &QLineEdit::textChanged, error, &QLabel::hide);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&dialog, error, accept = std::move(accept)] {
        const Result<void> outcome = accept();
        if (outcome) return dialog.accept();
        error->setText(outcome.error().message.toString());
        error->show();
        dialog.layout()->activate();
        dialog.resize(dialog.width(),
                      std::max(dialog.height(), dialog.layout()->minimumHeightForWidth(dialog.width())));
    });
}

bool askForText(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
                const QString& acceptText, const std::function<Result<void>(const QString&)>& accept) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(420);
    QLabel* label = makeLabel(prompt);
    label->setWordWrap(true);
    auto* field = new QLineEdit(initial);
    field->setAccessibleName(prompt);
    field->selectAll();
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(label);
    layout->addWidget(field);
    finishDialog(dialog, acceptText, [&] { return accept(field->text()); });
    return dialog.exec() == QDialog::Accepted;
}

bool askForCount(QWidget* parent, const QString& title, const QString& prompt, int initial, int most,
                 const QString& acceptText, const std::function<Result<void>(int)>& accept) {
    return askForText(parent, title, prompt, QString::number(initial), acceptText,
                      [&](const QString& text) -> Result<void> {
                          const int count = QLocale().toInt(text.trimmed());
                          if (count < 1 || count > most)
                              return fail(Text::tr("Enter a whole number from 1 to %1.").arg(most));
                          return accept(count);
                      });
}

} // namespace rr
