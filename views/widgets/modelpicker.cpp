#include "views/widgets/modelpicker.h"

#include "model/workload/models.h"
#include "views/widgets/basics.h"

#include <QComboBox>
#include <QFileDialog>

namespace rr {

ModelPicker::ModelPicker(std::function<Result<void>(const Model&)> commit, QWidget* parent)
    : QWidget(parent), m_commit(std::move(commit)), m_choices(new QComboBox), m_error(makeNote()) {
    m_choices->setObjectName("model");
    m_choices->setAccessibleName(tr("Model"));
    m_choices->setToolTip(plainTip(tr("The language model. Any Hugging Face config.json can be loaded too.")));
    m_choices->setMaxVisibleItems(24);
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_error->setForegroundRole(QPalette::BrightText);
    m_error->hide();
    QVBoxLayout* layout = column(this, 2);
    layout->addWidget(m_choices);
    layout->addWidget(m_error);
    setFocusProxy(m_choices);
    connect(m_choices, &QComboBox::activated, this, &ModelPicker::choose);
}

void ModelPicker::display(const Model& model) {
    m_model = model;
    m_choices->clear();
    m_choices->addItem(tr("From a config.json…"));
    for (const Name& each : builtInModels()) m_choices->addItem(formatAmount({each}), each.id);
    if (m_choices->findText(model.name) < 1) m_choices->addItem(model.name);
    m_choices->setCurrentIndex(m_choices->findText(model.name));
}

void ModelPicker::choose() {
    QString source = m_choices->currentData().toString();
    if (m_choices->currentIndex() == 0) {
        source = QFileDialog::getOpenFileName(this, tr("Open a model’s config.json"), {},
                                              tr("Model configuration (*.json);;All files (*)"));
    }
    Model shown = m_model;
    const Result<void> outcome =
        source.isEmpty() ? Result<void>() : loadModel(source).and_then([&](const Model& model) {
            return m_commit(model).map([&] { shown = model; });
        });
    m_error->setText(outcome ? QString() : outcome.error().message.toString());
    m_error->setVisible(!outcome);
    display(shown);
}

} // namespace rr
