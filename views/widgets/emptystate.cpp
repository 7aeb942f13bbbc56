#include "views/widgets/emptystate.h"

namespace rr {

EmptyState::EmptyState(const QString& title, const QString& sentence, QWidget* parent)
    : Card(parent), m_title(makeLabel({}, TypeSize::Title, true)),
      m_sentence(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)), m_buttons(row()) {
    auto* words = new QWidget;
    words->setMaximumWidth(560);
    QVBoxLayout* lines = column(words);
    for (QLabel* label : {m_title, m_sentence}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    QHBoxLayout* centred = row();
    centred->addStretch(1);
    centred->addWidget(words, 100);
    centred->addStretch(1);
    m_buttons->setAlignment(Qt::AlignHCenter);
    QVBoxLayout* layout = column(this, 16, 16);
    layout->addStretch(2);
    layout->addLayout(centred);
    layout->addLayout(m_buttons);
    layout->addStretch(3);
    setWords(title, sentence);
}

void EmptyState::setWords(const QString& title, const QString& sentence) {
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    m_sentence->setText(sentence);
    setAccessibleName(title);
    setAccessibleDescription(sentence);
}

QPushButton* EmptyState::addButton(const QString& text, std::function<void()> onClick) {
    return adopt(makeButton(text, this, std::move(onClick)));
}

QPushButton* EmptyState::addButton(QAction* action, const QString& text) {
    return adopt(makeButton(action, text));
}

QPushButton* EmptyState::adopt(QPushButton* button) {
    m_buttons->addWidget(button);
    if (m_buttons->count() == 1) {
        button->setProperty("primary", true);
        setFocusProxy(button);
    }
    return button;
}

} // namespace rr
