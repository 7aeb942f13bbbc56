#include "views/quotes/offerdialogs.h"

#include "model/core/files.h"
#include "model/decide/offer.h"
#include "model/report/offertables.h"
#include "model/report/report.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace rr {

namespace {

QString said(const Text& text) {
    return text.toString();
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makeLabel(text, TypeSize::Title, true);
    label->setWordWrap(true);
    return label;
}

void listParts(QComboBox& list, ItemKind kind, const Catalog& catalog, const PartId& chosen) {
    list.clear();
    const QList<PartKind> kinds = partKindsOf(kind);
    list.addItem(
        said(kinds.isEmpty() ? Text::tr("None: it counts as money only") : Text::tr("As its description says")));
    for (const Part& part : catalog.parts()) {
        if (kinds.contains(part.kind))
            list.addItem(said(Text::joined({Text::plain(part.name), summaryOf(part, catalog)}, " · ")), part.id.value);
    }
    list.setCurrentIndex(std::max(0, list.findData(chosen.value)));
    list.setEnabled(!kinds.isEmpty());
}

QString matchSummary(const LineMatch& match, const Project& project) {
    Catalog own;
    for (const Part& part : project.parts) own.put(part);
    const Part* part = own.find(match.part);
    const Text how = Text::tr("%1, with a confidence of %2.")
                         .arg(nameOf(match.basis).label)
                         .arg(Amount{match.confidence, Measure::Share});
    return said(part ? Text::tr("Now: %1 (%2). %3").arg(part->name).arg(summaryOf(*part, own)).arg(how) : how);
}

} // namespace

void askAboutMatch(QWidget* parent, Document& document, qsizetype index) {
    const HeldOffer offer = document.scenario().offer;
    const QuoteLine& line = offer->quote.lines.at(index);
    const LineMatch& match = offer->matches.at(index);
    const Correction earlier = offer->corrections.value(lineKey(line), {match.kind, match.part});
    QDialog dialog(parent);
    dialog.setWindowTitle(said(Text::tr("Correct a match")));
    dialog.setMinimumWidth(620);

    auto* kinds = new QComboBox;
    auto* parts = new QComboBox;
    auto* accelerators = new QSpinBox;
    auto* remember = new QCheckBox(said(Text::tr("Remember this for later quotes")));
    kinds->setObjectName("kind");
    parts->setObjectName("part");
    parts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kinds->addItem(said(Text::tr("Whatever the quote’s words say")));
    for (const Name& kind : namesOf<ItemKind>()) kinds->addItem(said(kind.label), kind.id);
    kinds->setCurrentIndex(kinds->findData(nameOf(match.kind).id));
    accelerators->setRange(0, 1024);
    accelerators->setSpecialValueText(said(Text::tr("As read")));
    accelerators->setValue(earlier.accelerators.value_or(0));
    remember->setChecked(true);
    const auto chosenKind = [kinds] { return enumWithId<ItemKind>(kinds->currentData().toString()); };
    const auto followKind = [&] {
        const ItemKind kind = chosenKind().value_or(ItemKind::Unknown);
        listParts(*parts, kind, document.catalog(), earlier.part);
        accelerators->setEnabled(kind == ItemKind::GpuServer || kind == ItemKind::Accelerator ||
                                 kind == ItemKind::Instance);
    };
    followKind();
    QObject::connect(kinds, &QComboBox::currentIndexChanged, &dialog, followKind);

    auto* form = new QFormLayout;
    form->addRow(said(Text::tr("This line is")), kinds);
    form->addRow(said(Text::tr("Part")), parts);
    form->addRow(said(Text::tr("Accelerators in each")), accelerators);
    form->addRow(QString(), remember);
    for (QWidget* field : std::initializer_list<QWidget*>{kinds, parts, accelerators})
        field->setAccessibleName(qobject_cast<QLabel*>(form->labelForField(field))->text());
    kinds->setToolTip(
        plainTip(said(Text::tr("What the line sells decides whether it is racked, and which gap it fills."))));
    parts->setToolTip(plainTip(
        said(Text::tr("The catalog part whose size, power and speed are used. The price stays the quote’s."))));
    accelerators->setToolTip(plainTip(said(Text::tr("In one unit of this line, such as one server."))));
    remember->setToolTip(plainTip(said(Text::tr("Also for other projects on this computer."))));
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(makeHeading(said(Text::tr("Row %1 %2").arg(line.row).arg(line.partNumber))));
    QLabel* words = makeLabel(line.description.simplified().left(600));
    words->setWordWrap(true);
    layout->addWidget(words);
    layout->addWidget(makeNote(matchSummary(match, document.project())));
    layout->addLayout(form);
    finishDialog(dialog, said(Text::tr("Correct", "verb")), [&]() -> Result<void> {
        std::optional<Correction> correction;
        if (const std::optional<ItemKind> kind = chosenKind()) {
            correction = Correction{*kind, {parts->currentData().toString()}};
            if (accelerators->isEnabled() && accelerators->value() > 0)
                correction->accelerators = accelerators->value();
        }
        return document
            .apply(said(Text::tr("Correct a match")),
                   correctMatch(document.project(), document.scenarioId(), index, correction, document.catalog()))
            .and_then([&] {
                return remember->isChecked() ? rememberCorrection(document.library(), lineKey(line), correction)
                                             : Result<void>();
            });
    });
    dialog.exec();
}

void showVendorQuestions(QWidget* parent, const Document& document) {
    QDialog dialog(parent);
    dialog.setWindowTitle(said(Text::tr("Questions for the vendor")));
    dialog.resize(760, 480);
    auto* letter = new QPlainTextEdit(vendorQuestions(document.results()));
    letter->setAccessibleName(dialog.windowTitle());
    letter->setTabChangesFocus(true);
    QPushButton* copy = makeButton(said(Text::tr("Copy the text")), &dialog,
                                   [letter] { QGuiApplication::clipboard()->setText(letter->toPlainText()); });
    copy->setAutoDefault(false);
    QHBoxLayout* top = row();
    top->addWidget(
        makeNote(said(Text::tr("They name no rival and none of the rivals’ prices. Edit them as you like."))), 1);
    top->addWidget(copy);
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addLayout(top);
    layout->addWidget(letter, 1);
    finishDialog(dialog, said(Text::tr("Save…")), [&]() -> Result<void> {
        const QString path = askWhereToWrite(&dialog, document, dialog.windowTitle(), {said(Text::tr("Text (*.txt)"))},
                                             "txt", said(Text::tr("Questions for %1").arg(document.scenario().name)));
        if (path.isEmpty()) return fail(Text::tr("No file was chosen."));
        return writeFile(path, letter->toPlainText().toUtf8());
    });
    dialog.exec();
}

} // namespace rr
