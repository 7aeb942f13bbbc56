#include "views/handover/devicetypedialog.h"

#include "model/catalog/fields.h"
#include "model/handover/devicetypes.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"

#include <QDate>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollArea>

namespace rr {

namespace {

/// The few values that a part needs to be planned with. The catalog's own form has the rest.
class DeviceTypeForm : public Form {
public:
    DeviceTypeForm(const DeviceType& type, const Catalog& catalog)
        : Form({}, 150), m_type(type), m_catalog(catalog), m_kind(type.likelyKind()) {
        build();
    }

    Result<Part> part() {
        return flush().and_then([&] { return partFrom(m_type, m_kind, m_answers, m_catalog, QDate::currentDate()); });
    }

private:
    void build() {
        clear({});
        Parameter kinds{.key = "kind", .label = Text::tr("Kind"), .type = Parameter::Type::Choice};
        for (const PartKind kind : importableKinds()) kinds.choices.append(nameOf(kind));
        const auto chooseKind = [this](const Setting& kind) -> Result<void> {
            m_kind = enumFrom<PartKind>(kind);
            QMetaObject::invokeMethod(this, [this] { build(); }, Qt::QueuedConnection);
            return {};
        };
        add(
            kinds, [this] { return nameOf(m_kind).id; }, chooseKind,
            [] { return Text::tr("The file does not say. For a node with GPUs, choose “GPU server”.").toString(); })
            ->setFocus();
        const QList<Field> needed = requiredFieldsOf(m_kind);
        const QList<Field> usual{Field::RackUnits,      Field::Weight,   Field::MaxPower, Field::TypicalPower,
                                 Field::UsableCapacity, Field::ReadRate, Field::Price};
        for (Parameter parameter : answerParameters(m_kind)) {
            const std::optional<Field> field = fieldWithKey(parameter.key);
            if (field && !needed.contains(*field) && !usual.contains(*field)) continue;
            if (field && needed.contains(*field)) parameter.whenUnset = Text::tr("needed");
            if (field == Field::Accelerator) {
                parameter.type = Parameter::Type::Choice;
                for (const Part& part : m_catalog.ofKind(PartKind::Accelerator))
                    parameter.choices.append({part.id.value, Text::plain(part.name)});
            }
            addAnswer(parameter, field == Field::MaxPower);
        }
    }

    void addAnswer(const Parameter& parameter, bool isPower) {
        const Setting stated = answersIn(m_type, m_kind).value(parameter.key);
        const auto read = [this, key = parameter.key, stated] { return m_answers.value(key, stated); };
        const auto write = [this, key = parameter.key](const Setting& value) -> Result<void> {
            m_answers[key] = value;
            return {};
        };
        add(parameter, read, write, [this, isPower] {
            if (!isPower) return QString();
            return Text::tr("%1 Enter the datasheet’s maximum, or leave it unknown.")
                .arg(m_type.powerNote())
                .toString();
        });
    }

    const DeviceType& m_type;
    const Catalog& m_catalog;
    PartKind m_kind;
    /// What the planner has changed.
    Settings m_answers;
};

enum DeviceTypeChoice { StopImporting = QDialog::Rejected, ImportType = QDialog::Accepted, SkipType };

int askAboutType(Document& document, const DeviceType& type, int number, int count, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(
        (count == 1 ? Text::tr("Import a part") : Text::tr("Import part %1 of %2").arg(number).arg(count)).toString());
    const bool isKnown = document.catalog().find(partIdOf(type));
    QLabel* title = makeLabel(type.manufacturer + u' ' + type.model, TypeSize::Title, true);
    title->setWordWrap(true);
    const Text fate = isKnown
                          ? Text::tr("From %1. It replaces the one under “My parts”; projects keep their own copies.")
                          : Text::tr("From %1. It is kept under “My parts”, where its other values can be added.");
    auto* form = new DeviceTypeForm(type, document.catalog());
    form->layout()->setContentsMargins(0, 0, 8, 0);
    QVBoxLayout* layout = column(&dialog, 8, 16);
    layout->addWidget(title);
    layout->addWidget(makeNote(fate.arg(type.source).toString()));
    layout->addWidget(scrolling(form), 1);
    finishDialog(dialog, (isKnown ? Text::tr("Replace in my parts") : Text::tr("Save to my parts")).toString(), [&] {
        return form->part().and_then([&](const Part& part) { return document.library().put(part); }).and_then([&] {
            return document.reloadCatalog();
        });
    });
    if (count > 1) {
        dialog.findChild<QDialogButtonBox*>()->addButton(
            makeButton(Text::tr("Skip").toString(), &dialog, [&] { dialog.done(SkipType); }),
            QDialogButtonBox::ActionRole);
    }
    dialog.resize(540, 600);
    return dialog.exec();
}

} // namespace

Result<int> importDeviceTypes(Document& document, const QStringList& paths, QWidget* parent) {
    QList<DeviceType> types;
    for (const QString& path : paths) {
        const Result<QList<DeviceType>> read = readDeviceTypeFile(path);
        if (!read) return fail(read.error());
        types += *read;
    }
    int imported = 0;
    for (int number = 0; const DeviceType& type : std::as_const(types)) {
        const int choice = askAboutType(document, type, ++number, static_cast<int>(types.size()), parent);
        if (choice == StopImporting) break;
        if (choice == ImportType) ++imported;
    }
    return imported;
}

} // namespace rr
