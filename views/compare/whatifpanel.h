#pragma once

#include "views/compare/comparisons.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QPushButton;
class QVBoxLayout;

namespace rr {

class DialSlider;

/// The criterion and the sliders, beside the comparison that they move.
class WhatIfPanel : public QWidget {
    Q_OBJECT

public:
    WhatIfPanel(Document& document, Comparisons& comparisons, QWidget* parent = nullptr);

    /// Null if it has none.
    DialSlider* sliderOf(const Lever& lever) const;
    void addSlider(const Lever& lever);

signals:
    void kept(rr::ScenarioId original, rr::ScenarioId copy);

private:
    QWidget* makeButtons();
    void follow();
    void followCriterion(const Ranking& comparison);
    void showMarks();
    void makeSlider(const Lever& lever);
    void removeSlider(DialSlider* slider);
    void fillMenu(QMenu& menu);
    void askForValue(const Dial& dial);
    void rankBy(int choice);
    void keep();

    Document& m_document;
    Comparisons& m_comparisons;
    QComboBox* m_criterion;
    QPushButton* m_add;
    QVBoxLayout* m_column = nullptr;
    QList<DialSlider*> m_sliders;
    /// The usual levers that have been given a slider once, so that one that is removed stays away.
    QStringList m_offered;
    QList<QPushButton*> m_needWhatIf;
};

} // namespace rr
