#pragma once

#include "views/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace rr {

/// Picks the month that the racks, tiles and findings show. It is hidden while the scenario has no phases.
class MonthBar : public QWidget {
    Q_OBJECT

public:
    explicit MonthBar(Document& document, QWidget* parent = nullptr);

    /// Goes to the first month of the next phase, or of the one before.
    void stepPhase(int by);

private:
    void follow();

    Document& m_document;
    QPushButton* m_whole;
    QSlider* m_slider;
    QLabel* m_caption;
};

/// The same explanation, of the phase that is in view.
Explanation inShownPhase(const Document& document, const Explanation& explanation);

} // namespace rr
