#include "views/workloads/shapedialog.h"

#include "model/workload/typedshape.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"

namespace rr {

ShapeDialog::ShapeDialog(const Model& start, const std::function<Result<void>(const Model&)>& commit, QWidget* parent)
    : QDialog(parent), m_values(dimensionsOf(start)) {
    setWindowTitle(tr("Type in a model’s shape"));
    setMinimumWidth(400);
    m_values["name"] = tr("My model");
    auto* form = new Form({}, 132);
    form->add({.key = "name",
               .label = Text::tr("Name"),
               .help = Text::tr("What the pages and reports call it."),
               .type = Parameter::Type::Words},
              m_values);
    for (const Parameter& parameter : shapeParameters()) form->add(parameter, m_values);
    QVBoxLayout* layout = column(this, 10, 16);
    layout->addWidget(
        makeNote(tr("A plain transformer. Latent attention, sliding windows and shared experts need a config.json.")));
    layout->addWidget(form);
    finishDialog(*this, tr("Use this shape"), [this, form, commit] {
        return form->flush()
            .and_then([&]() -> Result<Model> {
                const QString name = wordsOf(m_values["name"]);
                return name.isEmpty() ? fail(Text::tr("The model needs a name.")) : modelFromShape(name, m_values);
            })
            .and_then(commit);
    });
}

} // namespace rr
