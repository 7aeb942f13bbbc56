#include "views/workloads/shapedialog.h"

#include "model/workload/typedshape.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"

namespace rr {

namespace {

Text meaningOfDimension(const QString& key) {
    const QMap<QString, Text> meanings{
        {"layers", Text::tr("The blocks that each token passes through in turn.")},
        {"hidden", Text::tr("How many numbers stand for one token between the layers.")},
        {"ffn", Text::tr("The inner width of each layer’s feed-forward network (MLP).")},
        {"heads", Text::tr("Into how many parts each layer’s attention is split.")},
        {"kv_heads", Text::tr("The heads that have keys and values of their own. Fewer make the KV cache smaller.")},
        {"head_dim", Text::tr("How many numbers one attention head works on.")},
        {"vocab", Text::tr("How many different tokens the model knows.")},
        {"gated_mlp", Text::tr("Three matrices in each MLP instead of two, as in Llama.")},
        {"tied_embeddings", Text::tr("Input and output share one table of token weights.")},
        {"experts", Text::tr("The alternative MLPs of a layer, of which each token uses only a few.")},
        {"experts_per_token", Text::tr("How many of a layer’s experts each token uses.")},
        {"expert_ffn", Text::tr("The inner width of one expert.")}};
    return meanings.value(key);
}

} // namespace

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
    for (Parameter parameter : shapeParameters()) {
        if (parameter.help.isEmpty()) parameter.help = meaningOfDimension(parameter.key);
        form->add(parameter, m_values);
    }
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
