#include "views/paint/style.h"

#include "views/paint/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace rr {

namespace {

constexpr int controlHeight = 28;
constexpr double controlRadius = 5;

bool isFilledButton(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool primary = (widget && widget->property("primary").toBool()) ||
                         (button && (button->features & QStyleOptionButton::DefaultButton));
    return (option->state & QStyle::State_Enabled) && (primary || (option->state & QStyle::State_On));
}

void paintControl(QPainter& painter, const QStyleOption& option, bool filled, bool typedInto) {
    const Theme& colours = theme();
    const bool enabled = option.state & QStyle::State_Enabled;
    const bool focused =
        (option.state & QStyle::State_HasFocus) && (typedInto || (option.state & QStyle::State_KeyboardFocusChange));
    const bool lit = enabled && !typedInto && (option.state & (QStyle::State_MouseOver | QStyle::State_Sunken));
    const QColor fill = filled    ? colours.tint(colours.accent, lit ? 0.88 : 1)
                        : enabled ? colours.tint(colours.accent, lit ? 0.08 : 0)
                                  : colours.window;
    paintBox(painter, option.rect, fill,
             focused || filled ? colours.accent
             : enabled         ? colours.outline
                               : colours.hairline,
             controlRadius);
    if (focused)
        paintBox(painter, option.rect.adjusted(1, 1, -1, -1), {}, filled ? colours.canvas : colours.accent,
                 controlRadius - 1);
}

void paintRadioButton(QPainter& painter, const QStyleOption& option) {
    const bool on = option.state & QStyle::State_On;
    const bool focused = option.state & QStyle::State_HasFocus;
    const QRectF ring = QRectF(option.rect).adjusted(1, 1, -1, -1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(on || focused ? theme().accent : theme().muted, focused ? 2 : 1.2));
    painter.setBrush(theme().canvas);
    painter.drawEllipse(ring);
    if (!on) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawEllipse(ring.adjusted(3, 3, -3, -3));
}

void paintTab(QPainter& painter, const QStyleOptionTab& tab) {
    const bool current = tab.state & QStyle::State_Selected;
    const bool lit = current || (tab.state & QStyle::State_MouseOver);
    paintLine(painter, tab.rect, tab.text, fontOf(TypeSize::Title, current), lit ? theme().accent : theme().muted,
              Qt::AlignHCenter);
    if (current) painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - 2, 0, 0), theme().accent);
    if (tab.state & QStyle::State_HasFocus)
        paintBox(painter, tab.rect.adjusted(2, 5, -2, -6), {}, theme().accent, controlRadius);
}

} // namespace

void paintChevron(QPainter& painter, QPointF centre, bool open, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QPolygonF arrow =
        open ? QPolygonF{{-3.5, -1.5}, {0, 2}, {3.5, -1.5}} : QPolygonF{{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}};
    painter.drawPolyline(arrow.translated(centre));
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    painter->save();
    if (element == PE_PanelButtonCommand) {
        paintControl(*painter, *option, isFilledButton(option, widget), false);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        paintControl(*painter, *option, false, true);
    } else if (element == PE_IndicatorBranch) {
        if (option->state & State_Children)
            paintChevron(*painter, {option->rect.center().x() + 1.0, option->rect.top() + 13.0},
                         option->state & State_Open, theme().muted);
    } else if (element == PE_IndicatorCheckBox) {
        paintControl(*painter, *option, option->state & State_On, false);
        if (option->state & State_On)
            paintStatusMark(*painter, option->rect.adjusted(3, 3, -3, -3), Answer::Status::Good, theme().canvas);
    } else if (element == PE_IndicatorRadioButton) {
        paintRadioButton(*painter, *option);
    } else if (element != PE_FrameFocusRect && element != PE_FrameStatusBarItem && element != PE_FrameTabBarBase &&
               element != PE_PanelItemViewRow && element != PE_PanelScrollAreaCorner) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    painter->save();
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        element == CE_PushButtonLabel && isFilledButton(option, widget)) {
        QStyleOptionButton inverted = *button;
        inverted.palette.setColor(QPalette::ButtonText, theme().canvas);
        QProxyStyle::drawControl(element, &inverted, painter, widget);
    } else if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); element == CE_TabBarTab) {
        paintTab(*painter, *tab);
    } else if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option); element == CE_Header) {
        painter->fillRect(option->rect, theme().canvas);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme().outline);
        paintLine(*painter, option->rect.adjusted(6, 0, -6, 0), header->text, fontOf(TypeSize::Small, true),
                  theme().muted, header->textAlignment);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
               element == CE_ComboBoxLabel && combo && !combo->editable) {
        QStyleOptionComboBox shortened = *combo;
        const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - 2;
        shortened.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &shortened, painter, widget);
    } else if (element != CE_Splitter && element != CE_HeaderEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    painter->save();
    if (control == CC_ComboBox) {
        paintControl(*painter, *option, false, false);
        paintChevron(*painter, {option->rect.right() - 12.0, option->rect.center().y() + 1.0}, true, theme().muted);
    } else if (control == CC_ScrollBar) {
        const bool lit = option->state & (State_MouseOver | State_Sunken);
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (bar && bar->maximum > bar->minimum)
            paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                     lit ? theme().muted : theme().outline, {}, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
    painter->restore();
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton: return {size.width() + 24, controlHeight};
    case CT_ComboBox: return {usual.width() + 12, controlHeight};
    case CT_LineEdit:
    case CT_SpinBox: return {usual.width(), controlHeight};
    case CT_TabBarTab: return {usual.width() + 6, 42};
    default: return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? usual.adjusted(5, 0, -5, 0) : usual;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? usual.adjusted(5, 0, 0, 0) : usual;
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // A scroll bar is only its slider, over whatever lies behind it.
    if (widget->inherits("QScrollBar")) widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight: return 17;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup ||
                     hint == SH_UnderlineShortcut || hint == SH_ComboBox_AllowWheelScrolling ||
                     hint == SH_EtchDisabledText;
    return off ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace rr
