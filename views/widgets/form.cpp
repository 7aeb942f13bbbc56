#include "views/widgets/form.h"

#include "views/widgets/basics.h"

#include <QGridLayout>

namespace rr {

Form::Form(Currency currency, int labelWidth, QWidget* parent)
    : QWidget(parent), m_currency(currency), m_labelWidth(labelWidth), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(1, 1);
    // Spare height goes below the last row. An aligned layout would not grow for a hint that wraps.
    constexpr int pastEveryRow = 200;
    m_grid->setRowStretch(pastEveryRow, 1);
}

void Form::addHeading(const QString& text) {
    QLabel* heading = makeLabel(text, TypeSize::Body, true);
    heading->setWordWrap(true);
    heading->setContentsMargins(0, m_rows == 0 ? 0 : 10, 0, 0);
    addRow({}, heading);
}

void Form::addRow(const QString& text, QWidget* widget) {
    if (text.isEmpty()) return m_grid->addWidget(widget, m_rows++, 0, 1, 2);
    QLabel* label = makeLabel(text, TypeSize::Body, false, QPalette::PlaceholderText);
    label->setWordWrap(true);
    // A long word cannot wrap, and German has many.
    int width = m_labelWidth;
    for (const QString& word : QString(text).replace(u'-', "- ").split(u' '))
        width = std::max(width, label->fontMetrics().horizontalAdvance(word) + 2);
    label->setFixedWidth(width);
    label->setMinimumHeight(std::max(28, label->heightForWidth(width)));
    label->setToolTip(widget->toolTip());
    m_grid->addWidget(label, m_rows, 0, Qt::AlignTop);
    if (widget->layout() && !qobject_cast<ParameterField*>(widget)) widget->layout()->setAlignment(Qt::AlignTop);
    m_grid->addWidget(widget, m_rows++, 1);
}

ParameterField* Form::add(const Parameter& parameter, Read read, ParameterField::Commit write, Hint hint) {
    auto* field = new ParameterField(parameter, m_currency, [this, write = std::move(write)](const Setting& value) {
        return write(value).map([this] { refresh(); });
    });
    addRow(parameter.label.toString(), field);
    field->display(read());
    if (hint) field->setHint(hint());
    m_bindings.append({field, std::move(read), std::move(hint)});
    return field;
}

ParameterField* Form::add(const Parameter& parameter, Settings& settings, Hint hint) {
    const auto write = [&settings, key = parameter.key](const Setting& value) -> Result<void> {
        settings[key] = value;
        return {};
    };
    return add(parameter, [&settings, key = parameter.key] { return settings.value(key); }, write, std::move(hint));
}

void Form::clear(Currency currency) {
    m_currency = currency;
    m_bindings.clear();
    m_rows = 0;
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
        // A field may be in the middle of the edit that brought this about.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void Form::refresh() {
    for (const Binding& binding : std::as_const(m_bindings)) {
        binding.field->display(binding.read());
        if (binding.hint) binding.field->setHint(binding.hint());
    }
}

Result<void> Form::flush() {
    for (const Binding& binding : std::as_const(m_bindings)) {
        if (auto outcome = binding.field->flush(); !outcome) return outcome;
    }
    return {};
}

} // namespace rr
