#include "views/plan/inspector.h"

#include "model/plan/placement.h"
#include "views/plan/selectionform.h"
#include "views/widgets/basics.h"
#include "views/widgets/derivationview.h"
#include "views/widgets/firstfocus.h"

#include <QScrollArea>

namespace rr {

namespace {
// Building a form takes longer than a frame, so the tiles and the canvas go first, and a rubber band stays smooth.
constexpr int followAfterMilliseconds = 30;
} // namespace

Inspector::Inspector(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_title(makeLabel({}, TypeSize::Title, true)), m_subtitle(makeNote()),
      m_scroller(scrolling(new QWidget)), m_whyTitle(makeLabel({}, TypeSize::Body, true)), m_why(new DerivationView) {
    m_title->setWordWrap(true);
    m_whyTitle->setWordWrap(true);
    m_whyTitle->setContentsMargins(0, 8, 0, 0);
    m_why->setMinimumHeight(150);
    QVBoxLayout* layout = column(this, 4);
    layout->addWidget(m_title);
    layout->addWidget(m_subtitle);
    layout->addSpacing(6);
    layout->addWidget(m_scroller, 100);
    layout->addWidget(m_whyTitle);
    layout->addWidget(m_why, 1);

    m_later.setSingleShot(true);
    m_later.setInterval(followAfterMilliseconds);
    // Figures that are on their way go first; their arrival starts the timer again.
    connect(&m_later, &QTimer::timeout, this, [this] {
        if (!m_document.isStale()) follow();
    });
    for (const auto signal : {&Document::selectionChanged, &Document::projectChanged, &Document::resultsChanged}) {
        connect(&document, signal, &m_later, qOverload<>(&QTimer::start));
    }
    connect(&document, &Document::contextChanged, this, [this] { m_shape.reset(); });
}

void Inspector::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    follow();
}

RackId Inspector::explainedRack() const {
    QSet<RackId> racks = m_document.selection().racks;
    for (const RackedDevice& each : looseDevices(m_document.scenario(), m_document.selection()))
        racks.insert(each.rack->id);
    return racks.size() == 1 ? *racks.cbegin() : RackId();
}

void Inspector::follow() {
    if (!isVisible()) return;
    const QStringList shape = shapeOfSelectionForm(m_document);
    const bool afresh = std::exchange(m_shape, shape) != shape;
    if (afresh) {
        rebuild();
    } else {
        m_form->refresh();
    }
    showHeading();
    const RackId explained = explainedRack();
    const QList<Figure> why = explainRack(m_document.shownResults(), explained);
    m_whyTitle->setVisible(!why.isEmpty());
    m_why->setVisible(!why.isEmpty());
    m_form->layout()->invalidate();
    m_scroller->setMaximumHeight(why.isEmpty() ? QWIDGETSIZE_MAX
                                               : m_form->layout()->totalHeightForWidth(width() - 12) + 2);
    if (why.isEmpty()) return;
    const QString rack = m_document.scenario().racks[explained].name;
    m_whyTitle->setText(why.first().isKnown() ? tr("Why %1 in %2?").arg(formatAmount(why.first()->amount), rack)
                                              : tr("Power in %1").arg(rack));
    m_why->setFigures(why, afresh, 2);
}

void Inspector::rebuild() {
    if (QWidget* old = m_scroller->takeWidget()) old->deleteLater();
    m_form = makeSelectionForm(m_document);
    m_form->setContentsMargins(0, 0, 2, 0);
    m_scroller->setWidget(m_form);
    m_form->setAutoFillBackground(false);
    if (auto* first = m_form->findChild<ParameterField*>()) setFirstFocus(this, first);
}

void Inspector::showHeading() {
    const Parts& parts = m_document.project().parts;
    const Selection& selection = m_document.selection();
    const QList<RackedDevice> devices = looseDevices(m_document.scenario(), selection);
    if (selection.isEmpty()) {
        m_title->setText(m_document.project().name);
        m_subtitle->setText(tr("Select a rack or a device to edit it."));
    } else if (selection.racks.isEmpty() && devices.size() == 1) {
        const auto& [rack, device] = devices.first();
        m_title->setText(device->name);
        m_subtitle->setText(
            tr("%1 · rack %2, %3")
                .arg(partOf(parts, device->part).name, rack->name, unitsLabel(parts, *rack, *device).toString()));
    } else if (selection.racks.size() == 1 && devices.isEmpty()) {
        const Rack rack = m_document.scenario().racks[*selection.racks.cbegin()];
        m_title->setText(rack.name);
        m_subtitle->setText(partOf(parts, rack.part).name);
    } else {
        const auto racks = static_cast<int>(selection.racks.size());
        const auto loose = static_cast<int>(devices.size());
        m_title->setText(Text::joined({racks ? Text::tr("%n rack(s)", nullptr, racks) : Text(),
                                       loose ? Text::tr("%n device(s)", nullptr, loose) : Text()})
                             .toString());
        m_subtitle->setText(tr("A change applies to all of them."));
    }
}

} // namespace rr
