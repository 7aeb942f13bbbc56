#include "views/quotes/verdictcard.h"

#include "views/quotes/quotelist.h"

#include <QMenu>
#include <QPainter>

namespace rr {

namespace {

class VerdictMark : public QWidget {
public:
    VerdictMark(Answer::Status status, int size) : m_status(status), m_size(size) { setFixedSize(16, size + 5); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintStatusMark(painter, QRectF((width() - m_size) / 2.0, 3, m_size, m_size), m_status, theme().of(m_status));
    }

private:
    Answer::Status m_status;
    int m_size;
};

QHBoxLayout* markedLine(Answer::Status status, const QString& text, bool isHeadline) {
    QLabel* label =
        makeLabel(text, isHeadline ? TypeSize::Title : TypeSize::Body, isHeadline,
                  status == Answer::Status::Plain && !isHeadline ? QPalette::PlaceholderText : QPalette::WindowText);
    label->setObjectName(isHeadline ? "verdict" : "remark");
    label->setWordWrap(true);
    QHBoxLayout* line = row();
    line->addWidget(new VerdictMark(status, isHeadline ? 14 : 10), 0, Qt::AlignTop);
    line->addWidget(label, 1);
    return line;
}

QHBoxLayout* verdictLine(const Quote& quote) {
    const QString sum = wordedTotal(quote.netTotal, quote.recurrence);
    const int lines = countedRows(quote);
    if (!quote.statedTotal)
        return markedLine(Answer::Status::Plain,
                          Text::tr("%Ln line(s) counted: %1 before tax.", nullptr, lines).arg(sum).toString(), true);
    if (quote.statedTotal == quote.netTotal)
        return markedLine(Answer::Status::Good,
                          Text::tr("%Ln line(s) counted: %1 before tax, the printed total to the cent.", nullptr, lines)
                              .arg(sum)
                              .toString(),
                          true);
    return markedLine(Answer::Status::Warning,
                      Text::tr("%Ln line(s) counted: %1, but the printed total is %2.", nullptr, lines)
                          .arg(sum)
                          .arg(formatAmount(*quote.statedTotal, Precision::Exact))
                          .toString(),
                      true);
}

} // namespace

VerdictCard::VerdictCard(QWidget* parent) : Card(parent) {
    column(this)->setContentsMargins(14, 11, 14, 11);
}

void VerdictCard::display(const QuoteReading& reading) {
    constexpr qsizetype mostRemarks = 3;
    constexpr qsizetype mostButtons = 3;
    if (m_contents) {
        // The button that was just pressed may be among them.
        m_contents->hide();
        m_contents->setParent(nullptr);
        m_contents->deleteLater();
    }
    m_contents = new QWidget;
    QVBoxLayout* lines = column(m_contents, 5);
    layout()->addWidget(m_contents);
    if (reading.questions.isEmpty()) {
        lines->addLayout(verdictLine(reading.quote));
        QList<Finding> findings = reading.findings;
        std::ranges::stable_sort(findings, {}, &Finding::severity);
        QStringList rest;
        for (qsizetype index = 0; const Finding& finding : findings) {
            if (index++ < mostRemarks || finding.severity != Severity::Note)
                lines->addLayout(markedLine(statusOf(finding.severity), finding.message.toString(), false));
            else
                rest.append(finding.message.toString());
        }
        if (!rest.isEmpty()) lines->addLayout(markedLine(Answer::Status::Plain, rest.join(u' '), false));
        return;
    }
    lines->addLayout(markedLine(Answer::Status::Warning,
                                tr("This file leaves something open. Nothing is imported until you answer."), true));
    for (const ReadingQuestion& question : reading.questions) {
        QHBoxLayout* line = markedLine(Answer::Status::Plain, question.text.toString(), false);
        line->itemAt(1)->widget()->setForegroundRole(QPalette::WindowText);
        line->setAlignment(line->itemAt(0)->widget(), Qt::AlignVCenter);
        lines->addLayout(line);
        QMenu* menu = nullptr;
        if (question.answers.size() > mostButtons ||
            std::ranges::any_of(question.answers,
                                [](const ReadingAnswer& answer) { return answer.label.toString().size() > 24; })) {
            auto* button = new QPushButton(tr("Choose…"));
            menu = new QMenu(button);
            button->setMenu(menu);
            line->addWidget(button, 0, Qt::AlignTop);
        }
        for (const ReadingAnswer& answer : question.answers) {
            const QString label = answer.label.toString().replace(u'&', "&&");
            const auto give = [this, entries = answer.entries] { emit chosen(entries); };
            if (menu)
                menu->addAction(label, this, give);
            else
                line->addWidget(makeButton(label, this, give), 0, Qt::AlignTop);
        }
    }
}

} // namespace rr
