#pragma once

#include "views/meeting/slide.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace rr {

class DialSlider;

/// The answers, charts and sliders on a whole screen. It is a window of its own, so that none of the main window's
/// commands or messages can reach it, and it deletes itself when it is left.
class MeetingWindow : public QWidget {
    Q_OBJECT

public:
    /// Without prices it shows the current scenario.
    MeetingWindow(Document& document, QWidget& mainWindow, bool hidesPrices);

    bool hidesPrices() const { return m_hidesPrices; }
    /// Whether the figures are those of the sliders as they stand.
    bool isCurrent() const { return m_comparisons.isCurrent(); }
    void hidePrices(ScenarioId shown);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeStage();
    QWidget* makeQuestion();
    void follow();
    void followSliders(const Ranking& ranking, const QList<Lever>& levers);
    DialSlider* makeSlider();
    void followChoices();
    void step(int by);
    void togglePrices();
    /// Covers the screen with a question, and runs `then` if the answer is yes.
    void askFirst(const QString& yes, std::function<void()> then);
    void showPrices();

    Document& m_document;
    QWidget& m_mainWindow;
    Comparisons m_comparisons;
    bool m_hidesPrices = false;
    /// None: all of them.
    ScenarioId m_shown;
    Slide m_slide;
    double m_scale = 1;
    QList<QPointer<QWidget>> m_putAway;
    std::function<void()> m_asked;

    QStackedWidget* m_screens = nullptr;
    QWidget* m_stage = nullptr;
    QComboBox* m_choices = nullptr;
    QPushButton* m_prices = nullptr;
    QPushButton* m_leave = nullptr;
    QPushButton* m_reset = nullptr;
    QPushButton* m_stay = nullptr;
    QPushButton* m_yes = nullptr;
    QWidget* m_side = nullptr;
    QVBoxLayout* m_sliderColumn = nullptr;
    QList<DialSlider*> m_sliders;
};

} // namespace rr
