#include "views/compare/whatifstatus.h"

#include "model/decide/whatifwords.h"
#include "views/widgets/basics.h"

namespace rr {

void applyWhatIf(Document& document) {
    document.report(document.settleWhatIf(Text::tr("Apply the what-if").toString(),
                                          adoptWhatIf(document.project(), document.whatIf())));
}

void resetWhatIf(Document& document) {
    document.setWhatIf(Text::tr("Reset the what-if").toString(), {});
}

QWidget* makeWhatIfStatus(Document& document) {
    auto* status = new QWidget;
    status->setObjectName("whatIfStatus");
    QLabel* label = makeLabel({}, TypeSize::Body, true, QPalette::Link);
    QHBoxLayout* layout = row(status, 6);
    layout->setContentsMargins(0, 0, 12, 0);
    layout->addWidget(label);
    const auto add = [&](const Text& text, const Text& tip, void (*run)(Document&)) {
        QPushButton* button = makeButton(text.toString(), status, [&document, run] { run(document); });
        button->setToolTip(plainTip(tip.toString()));
        button->setFont(fontOf(TypeSize::Small));
        // The status bar must not grow as it appears, or a slider would move under the pointer.
        button->setFixedHeight(label->fontMetrics().height());
        layout->addWidget(button);
    };
    add(Text::tr("Apply"), Text::tr("Makes the sliders’ values the project’s, on every page."), applyWhatIf);
    add(Text::tr("Reset"), Text::tr("Puts every slider back to the project’s value."), resetWhatIf);
    const auto follow = [&document, status, label] {
        const QString words = Text::tr("What-if, shown only under Compare: %1")
                                  .arg(describeWhatIf(document.project(), document.whatIf()))
                                  .toString();
        label->setText(label->fontMetrics().elidedText(words, Qt::ElideRight, 560));
        label->setToolTip(plainTip(words));
        status->setHidden(document.whatIf().isEmpty());
    };
    for (const auto signal : {&Document::whatIfChanged, &Document::opened})
        QObject::connect(&document, signal, status, follow);
    status->hide();
    return status;
}

} // namespace rr
