#include "views/widgets/field.h"

#include "views/widgets/basics.h"
#include "views/widgets/glossary.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace rr {

namespace {

/// A line edit with its unit written inside, at the right.
class UnitLineEdit : public QLineEdit {
public:
    explicit UnitLineEdit(QString unit) : m_unit(std::move(unit)) {
        if (!m_unit.isEmpty())
            setTextMargins(0, 0, QFontMetrics(fontOf(TypeSize::Small)).horizontalAdvance(m_unit) + 4, 0);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        paintLine(painter, rect().adjusted(0, 0, -8, 0), m_unit, fontOf(TypeSize::Small), theme().muted,
                  Qt::AlignRight);
    }

private:
    QString m_unit;
};

/// Shares are set from 0 to 1 but typed as percentages.
double typedScale(const Parameter& parameter) {
    return parameter.measure == Measure::Share ? 100 : 1;
}

QLocale typingLocale() {
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

QString typedText(double number) {
    return typingLocale().toString(QString::number(number, 'g', 14).toDouble(), 'f', QLocale::FloatingPointShortest);
}

/// A German who types the rate "1.150" as a quote prints it would get 1150. Where a small number is expected, that is
/// too likely a slip to take.
bool mayMeanADecimal(const QString& text, const Parameter& parameter, const std::optional<Setting>& shown) {
    const QString mark = typingLocale().groupSeparator();
    if (parameter.type != Parameter::Type::Number || text.count(mark) != 1 ||
        text.contains(typingLocale().decimalPoint()) || mark.trimmed().isEmpty())
        return false;
    const auto* before = shown ? std::get_if<double>(&*shown) : nullptr;
    return text.startsWith(u'0') || (before ? *before > 0 && *before < 10 : parameter.key.startsWith(u"fx."));
}

} // namespace

ParameterField::ParameterField(Parameter parameter, Currency currency, Commit commit, QWidget* parent)
    : QWidget(parent), m_parameter(std::move(parameter)), m_commit(std::move(commit)) {
    if (m_parameter.type == Parameter::Type::Flag && isSet(m_parameter.fallback)) {
        m_flag = new QCheckBox;
        m_flag->setMinimumHeight(28);
        connect(m_flag, &QCheckBox::clicked, this, [this](bool on) { submit(Setting(on ? 1.0 : 0.0)); });
    } else if (m_parameter.type == Parameter::Type::Flag || m_parameter.type == Parameter::Type::Choice) {
        if (m_parameter.type == Parameter::Type::Flag)
            m_parameter.choices = {{"1", Text::tr("Yes")}, {"0", Text::tr("No")}};
        m_choices = new QComboBox;
        m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_choices->setPlaceholderText(tr("Mixed"));
        m_choices->setMaxVisibleItems(24);
        if (!m_parameter.whenUnset.isEmpty()) m_choices->addItem(m_parameter.whenUnset.toString(), QString());
        for (const Name& choice : std::as_const(m_parameter.choices))
            m_choices->addItem(formatAmount({choice}), choice.id);
        connect(m_choices, &QComboBox::activated, this,
                [this] { submit(m_parameter.parse(m_choices->currentData().toString())); });
    } else {
        m_line = new UnitLineEdit(m_parameter.measure == Measure::Share ? tr("%")
                                  : m_parameter.suffix.isEmpty()
                                      ? QString()
                                      : m_parameter.suffix.arg(currency.symbol().trimmed()).toString());
        m_line->setMinimumWidth(70);
        m_line->installEventFilter(this);
        connect(m_line, &QLineEdit::editingFinished, this, [this, self = static_cast<QObject*>(this)] {
            // A field that goes with the focus in it loses that in ~QWidget(), when its own members are gone.
            if (qobject_cast<ParameterField*>(self) && m_line->isModified()) submit(typedValue());
        });
    }
    editor()->setObjectName(m_parameter.key);
    editor()->setAccessibleName(m_parameter.label.toString());
    const QString help = m_parameter.help.toString();
    setToolTip(termTip(m_parameter.key, help));
    editor()->setAccessibleDescription(help.isEmpty() ? meaningOf(m_parameter.key) : help);
    setFocusProxy(editor());
    QVBoxLayout* lines = column(this, 2);
    lines->addWidget(editor());
    lines->addStretch();
}

QWidget* ParameterField::editor() const {
    return m_line ? m_line : m_choices ? static_cast<QWidget*>(m_choices) : m_flag;
}

void ParameterField::display(const std::optional<Setting>& value) {
    const std::optional<Setting> shown = value && !isSet(*value) ? m_parameter.fallback : value;
    if (m_line && m_line->isModified() && shown == m_shown) return;
    if (shown != m_shown && !std::exchange(m_refusal, {}).isEmpty()) showNote();
    m_shown = shown;
    const auto* number = shown ? std::get_if<double>(&*shown) : nullptr;
    const auto* word = shown ? std::get_if<QString>(&*shown) : nullptr;
    if (m_flag) m_flag->setChecked(number && *number != 0);
    if (m_choices)
        m_choices->setCurrentIndex(shown ? m_choices->findData(word     ? *word
                                                               : number ? QString::number(*number)
                                                                        : QString())
                                         : -1);
    if (!m_line) return;
    m_line->setPlaceholderText(shown ? m_parameter.whenUnset.toString() : tr("Mixed"));
    const QString text = word ? *word : number ? typedText(*number * typedScale(m_parameter)) : QString();
    if (text == m_line->text() && !m_line->isModified()) return;
    m_line->setText(text);
    m_line->setCursorPosition(0);
}

void ParameterField::setHint(const QString& hint) {
    if (std::exchange(m_hint, hint) != hint) showNote();
}

void ParameterField::setReadOnly() {
    if (m_line) return m_line->setReadOnly(true);
    editor()->setAttribute(Qt::WA_TransparentForMouseEvents);
    editor()->setFocusPolicy(Qt::NoFocus);
}

void ParameterField::showNote() {
    const QString text = m_refusal.isEmpty() ? m_hint : m_refusal.toString();
    if (!m_note && text.isEmpty()) return;
    if (!m_note) static_cast<QBoxLayout*>(layout())->insertWidget(1, m_note = makeNote());
    m_note->setText(text);
    m_note->setForegroundRole(m_refusal.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
    m_note->setVisible(!text.isEmpty());
}

Result<Setting> ParameterField::typedValue() const {
    QString text = m_line->text().trimmed();
    if (text.isEmpty() || m_parameter.type == Parameter::Type::Words) return m_parameter.parse(text);
    const double scale = typedScale(m_parameter);
    if (scale != 1 && text.endsWith(u'%')) text.chop(1);
    bool isNumber = false;
    const double number = typingLocale().toDouble(text.trimmed(), &isNumber) / scale;
    if (isNumber && mayMeanADecimal(text, m_parameter, m_shown)) {
        return fail(Text::tr("That could be a thousands or a decimal mark. Enter %1 or %2.")
                        .arg(QString::number(qRound64(number * scale)))
                        .arg(typedText(number * scale / 1000)));
    }
    if (isNumber && m_parameter.checked(number)) return Setting(number);
    const QString mark = typingLocale().decimalPoint();
    const QString remarked = QString(text).replace(mark == u"," ? u'.' : u',', mark);
    if (!isNumber && m_parameter.type == Parameter::Type::Number && typingLocale().toDouble(remarked) != 0)
        return fail(Text::tr("The decimal mark here is “%1”. Did you mean %2?").arg(mark).arg(remarked));
    const Text wanted = m_parameter.type == Parameter::Type::Integer ? Text::tr("Enter a whole number from %1 to %2.")
                                                                     : Text::tr("Enter a number from %1 to %2.");
    return fail(
        wanted.arg(typedText(m_parameter.allowed.low * scale)).arg(typedText(m_parameter.allowed.high * scale)));
}

void ParameterField::submit(const Result<Setting>& value) {
    if (m_line) m_line->setModified(false);
    const QString typed = m_line ? m_line->text() : QString();
    const Result<void> outcome = value.and_then(m_commit);
    if (!outcome && m_line) {
        // What was typed stays, to be corrected.
        m_line->setText(typed);
        m_line->setModified(true);
    } else if (!outcome) {
        display(m_shown);
    }
    m_refusal = outcome ? Text() : outcome.error().message;
    showNote();
}

Result<void> ParameterField::flush() {
    if (m_line && m_line->isModified()) submit(typedValue());
    if (!m_line || m_refusal.isEmpty()) return {};
    return fail(Text::tr("%1: %2").arg(m_parameter.label).arg(m_refusal));
}

bool ParameterField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QWidget::eventFilter(watched, event);
    auto* key = static_cast<QKeyEvent*>(event);
    // With nothing typed, undo and redo belong to the project rather than to this line.
    if (event->type() == QEvent::ShortcutOverride)
        return !m_line->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    if (key->key() != Qt::Key_Escape || !m_line->isModified()) return false;
    m_line->setModified(false);
    m_refusal = {};
    showNote();
    display(m_shown);
    return true;
}

} // namespace rr
