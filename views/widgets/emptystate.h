#pragma once

#include "views/widgets/basics.h"

namespace rr {

/// Stands in for a view that has nothing to show yet: why, and what to do next.
class EmptyState : public Card {
public:
    explicit EmptyState(const QString& title = {}, const QString& sentence = {}, QWidget* parent = nullptr);

    void setWords(const QString& title, const QString& sentence);
    /// The first button is the primary one, and takes the focus.
    QPushButton* addButton(const QString& text, std::function<void()> onClick);
    QPushButton* addButton(QAction* action, const QString& text = {});

private:
    QPushButton* adopt(QPushButton* button);

    QLabel* m_title;
    QLabel* m_sentence;
    QHBoxLayout* m_buttons;
};

} // namespace rr
