#pragma once

#include <QAbstractButton>

namespace rr {

/// Something to start with: a title and a sentence, as a card of its own or as a row of a list.
class StartChoice : public QAbstractButton {
public:
    enum class Look { Primary, Card, Row, Path };

    StartChoice(const QString& title, const QString& sentence, Look look, QWidget* parent = nullptr);

    /// For a file that is gone.
    void dim();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look m_look;
    bool m_dimmed = false;
};

} // namespace rr
