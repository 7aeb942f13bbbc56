#include "views/meeting/meetingwindow.h"

#include "model/plan/siteassumptions.h"
#include "views/compare/dialslider.h"
#include "views/compare/painted.h"
#include "views/widgets/basics.h"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolTip>

namespace rr {

namespace {

/// The screen is laid out as if it were this small, and then magnified.
constexpr QSizeF meetingSheet(1000, 562);
constexpr int sliderColumnWidth = 205;
constexpr int stageScreen = 0;
constexpr int questionScreen = 1;

QList<Lever> leversWithoutPrices(const Results& results) {
    if (results.scenario().racks.isEmpty()) return {};
    QList<Lever> levers{{assume::utilization}, {assume::pue}};
    if (results.assumptions().has(assume::sitePower)) levers.append({assume::sitePower});
    return levers;
}

} // namespace

MeetingWindow::MeetingWindow(Document& document, QWidget& mainWindow, bool hidesPrices)
    : m_document(document), m_mainWindow(mainWindow), m_comparisons(document), m_screens(new QStackedWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Meeting"));
    m_screens->addWidget(makeStage());
    m_screens->addWidget(makeQuestion());
    QVBoxLayout* layout = column(this);
    // Type grows with the window, and must not make the window grow in turn.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_screens);
    addActions({makeAction(this, {}, {Qt::Key_F11}, [this] { close(); }),
                makeAction(this, {}, {Qt::Key_H, Qt::SHIFT | Qt::Key_F11}, [this] { togglePrices(); }),
                makeAction(this, {}, {Qt::Key_PageDown}, [this] { step(1); }),
                makeAction(this, {}, {Qt::Key_PageUp}, [this] { step(-1); })});
    for (const auto signal : {&Comparisons::standingsChanged, &Comparisons::outlookChanged, &Comparisons::valueChosen})
        connect(&m_comparisons, signal, this, &MeetingWindow::follow);
    connect(&mainWindow, &QObject::destroyed, this, [this] { delete this; });

    m_hidesPrices = hidesPrices;
    if (hidesPrices || document.project().scenarios.size() == 1) m_shown = document.scenarioId();
    m_comparisons.setActive(true);
    follow();
    setScreen(mainWindow.screen());
    setGeometry(mainWindow.geometry());
    showFullScreen();
    activateWindow();
    m_stage->setFocus();
    if (hidesPrices) hidePrices(m_shown);
}

QWidget* MeetingWindow::makeStage() {
    m_choices = new QComboBox;
    m_choices->setAccessibleName(tr("What to show"));
    m_choices->setToolTip(plainTip(tr("Page Down and Page Up, or the arrow keys, step through these.")));
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choices->setMinimumContentsLength(24);
    connect(m_choices, &QComboBox::activated, this, [this] { step(0); });
    m_prices = makeButton(QString(), this, [this] { togglePrices(); });
    m_leave = makeButton(tr("Leave (Esc)"), this, [this] { close(); });
    QHBoxLayout* bar = row();
    bar->addWidget(m_choices);
    bar->addStretch();
    bar->addWidget(m_prices);
    bar->addWidget(m_leave);

    m_stage = new Painted([this](QPainter& painter, const QRectF& box) {
        painter.scale(m_scale, m_scale);
        paintSlide(painter, QRectF(QPointF(), box.size() / m_scale), m_slide);
    });
    m_stage->setAccessibleName(tr("Answers and charts"));
    m_stage->setFocusPolicy(Qt::StrongFocus);
    m_reset = makeButton(tr("Reset the sliders"), this, [this] {
        WhatIf kept = m_document.whatIf();
        for (const DialSlider* slider : std::as_const(m_sliders)) kept = kept.with(slider->dial().lever, {});
        m_document.setWhatIf(tr("Reset the what-if"), kept);
    });
    auto* sliders = new QWidget;
    QVBoxLayout* scrolled = column(sliders, 4);
    m_sliderColumn = column(nullptr, 4);
    scrolled->addLayout(m_sliderColumn);
    scrolled->addWidget(m_reset);
    scrolled->addStretch();
    m_side = scrolling(sliders);

    QHBoxLayout* body = row(nullptr, 20);
    body->addWidget(m_stage, 1);
    body->addWidget(m_side);
    auto* screen = new QWidget;
    QVBoxLayout* layout = column(screen, 10, 16);
    layout->addLayout(bar);
    layout->addLayout(body, 1);
    return screen;
}

QWidget* MeetingWindow::makeQuestion() {
    m_stay = makeButton(tr("Keep prices hidden"), this, [this] { m_screens->setCurrentIndex(stageScreen); });
    m_stay->setProperty("primary", true);
    m_yes = makeButton(QString(), this, [this] { std::exchange(m_asked, {})(); });
    QHBoxLayout* buttons = row(nullptr, 16);
    buttons->addStretch();
    buttons->addWidget(m_stay);
    buttons->addWidget(m_yes);
    buttons->addStretch();
    auto* screen = new QWidget;
    QVBoxLayout* layout = column(screen, 24);
    layout->addStretch();
    layout->addWidget(makeLabel(tr("Has the vendor left the room?"), TypeSize::Headline, true), 0, Qt::AlignHCenter);
    layout->addLayout(buttons);
    layout->addStretch();
    return screen;
}

void MeetingWindow::follow() {
    const Standings* standings = m_comparisons.standings();
    const Contender* entry = standings ? standings->comparison.find(m_shown) : nullptr;
    if (entry) {
        Ranking alone = standings->comparison;
        alone.entries = {*entry};
        m_slide = m_hidesPrices ? slideWithoutPrices(*entry->results) : scenarioSlide(alone, standings->breakEvens);
        followSliders(alone, m_hidesPrices ? leversWithoutPrices(*entry->results)
                                           : usualLevers(alone) + m_comparisons.whatIf().levers());
    } else if (standings && !m_hidesPrices) {
        m_slide = overviewSlide(*standings, m_comparisons.outlook(), m_comparisons.isOutlookCurrent());
        // Those that are there stay, though a change of leader would offer another.
        QList<Lever> levers;
        for (const DialSlider* slider : std::as_const(m_sliders)) levers.append(slider->dial().lever);
        followSliders(standings->comparison, (levers.isEmpty() ? usualLevers(standings->comparison) : levers) +
                                                 m_comparisons.whatIf().levers());
    } else {
        m_slide = {standings ? Text::tr("The scenario is gone.") : Text::tr("Working it out…")};
        followSliders({}, {});
    }
    followChoices();
    m_stage->setAccessibleDescription(m_slide.inWords());
    m_stage->update();
}

void MeetingWindow::followSliders(const Ranking& ranking, const QList<Lever>& levers) {
    const WhatIf tried = m_comparisons.whatIf();
    QList<DialSlider*> unused = std::exchange(m_sliders, {});
    QList<Lever> shown;
    bool anyTried = false;
    for (const Lever& lever : levers) {
        const std::optional<Dial> dial = shown.contains(lever) ? std::nullopt : dialOf(ranking, lever);
        if (!dial) continue;
        const auto own =
            std::ranges::find(unused, lever, [](const DialSlider* slider) { return slider->dial().lever; });
        DialSlider* slider = own == unused.end() ? makeSlider() : unused.takeAt(own - unused.begin());
        slider->setDial(*dial, ranking.project.currency);
        slider->setToolTip(plainTip(tr("%1: drag it, or use the arrow keys.").arg(dial->label.toString())));
        slider->showSwitchOvers(m_shown ? QList<SwitchOver>() : m_comparisons.switchOvers(), ranking.project,
                                !m_comparisons.areSwitchOversCurrent());
        anyTried = anyTried || isSet(tried.at(lever));
        m_sliders.append(slider);
        shown.append(lever);
    }
    for (DialSlider* slider : std::as_const(unused)) {
        slider->setParent(nullptr);
        slider->deleteLater();
    }
    m_side->setVisible(!m_sliders.isEmpty());
    m_reset->setEnabled(anyTried);
    m_comparisons.setLevers(m_shown ? QList<Lever>() : shown);
}

DialSlider* MeetingWindow::makeSlider() {
    auto* slider = new DialSlider(m_comparisons);
    slider->setScale(m_scale);
    m_sliderColumn->addWidget(slider);
    setTabOrder(m_sliders.isEmpty() ? static_cast<QWidget*>(m_leave) : m_sliders.last(), slider);
    return slider;
}

void MeetingWindow::followChoices() {
    const QMap<ScenarioId, Scenario>& scenarios = m_document.project().scenarios;
    const bool offersChoice = !m_hidesPrices && scenarios.size() > 1;
    m_prices->setText(m_hidesPrices ? tr("Show prices… (H)") : tr("Hide prices (H)"));
    m_choices->setVisible(offersChoice);
    if (m_choices->count() == (offersChoice ? scenarios.size() + 1 : 0)) return;
    m_choices->clear();
    if (!offersChoice) return;
    m_choices->addItem(tr("All scenarios"));
    for (const Scenario& scenario : scenarios) m_choices->addItem(scenario.name.simplified());
    m_choices->setCurrentIndex(static_cast<int>(scenarios.keys().indexOf(m_shown)) + 1);
}

void MeetingWindow::step(int by) {
    const int count = m_choices->count();
    if (count == 0) return;
    m_choices->setCurrentIndex((m_choices->currentIndex() + by + count) % count);
    m_shown = m_document.project().scenarios.keys().value(m_choices->currentIndex() - 1);
    followSliders({}, {});
    follow();
}

void MeetingWindow::togglePrices() {
    if (m_hidesPrices) return askFirst(tr("Show prices"), [this] { showPrices(); });
    if (m_shown) return hidePrices(m_shown);
    // Even without its prices, one vendor's offer is not for another to see.
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setFont(m_prices->font());
    menu->addAction(tr("Which may the vendor see?"))->setEnabled(false);
    for (const Scenario& scenario : m_document.project().scenarios)
        menu->addAction(scenario.name.simplified().replace(u'&', "&&"), this,
                        [this, id = scenario.id] { hidePrices(id); });
    menu->popup(m_prices->mapToGlobal(m_prices->rect().bottomLeft()));
}

void MeetingWindow::hidePrices(ScenarioId shown) {
    m_hidesPrices = true;
    m_shown = shown;
    QToolTip::hideText();
    followSliders({}, {});
    follow();
    // Another screen or the window switcher would still show them.
    for (QWidget* other : QApplication::topLevelWidgets()) {
        if (other == this || !other->isVisible()) continue;
        if (other->windowType() == Qt::Window || other->windowType() == Qt::Dialog) m_putAway.append(other);
        other->hide();
    }
}

void MeetingWindow::showPrices() {
    m_hidesPrices = false;
    m_screens->setCurrentIndex(stageScreen);
    followSliders({}, {});
    follow();
}

void MeetingWindow::askFirst(const QString& yes, std::function<void()> then) {
    m_asked = std::move(then);
    m_yes->setText(yes);
    m_screens->setCurrentIndex(questionScreen);
    m_stay->setFocus();
}

void MeetingWindow::closeEvent(QCloseEvent* event) {
    if (m_hidesPrices) {
        event->ignore();
        return askFirst(tr("Leave, and show prices"), [this] {
            m_hidesPrices = false;
            close();
        });
    }
    for (const QPointer<QWidget>& other : std::exchange(m_putAway, {})) {
        if (other) other->show();
    }
    m_mainWindow.activateWindow();
}

void MeetingWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        return step(event->key() == Qt::Key_Left ? -1 : 1);
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat()) return QWidget::keyPressEvent(event);
    if (m_screens->currentIndex() == questionScreen) return m_screens->setCurrentIndex(stageScreen);
    close();
}

void MeetingWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_scale = std::max(0.5, std::min(width() / meetingSheet.width(), height() / meetingSheet.height()));
    for (QWidget* control : findChildren<QWidget*>()) {
        const bool isLabel = qobject_cast<QLabel*>(control);
        if (!isLabel && !qobject_cast<QPushButton*>(control) && control != m_choices) continue;
        QFont font = fontOf(isLabel ? TypeSize::Headline : TypeSize::Body, isLabel);
        font.setPixelSize(qRound(font.pixelSize() * m_scale));
        control->setFont(font);
        control->setMinimumHeight(qRound(26 * m_scale));
    }
    m_side->setFixedWidth(qRound(sliderColumnWidth * m_scale));
    for (DialSlider* slider : std::as_const(m_sliders)) slider->setScale(m_scale);
}

} // namespace rr
