#pragma once

#include "views/document/document.h"

#include <QComboBox>

class QMenu;

namespace rr {

/// The scenario chooser, and the Scenario menu: add, copy, rename, delete and switch.
class ScenarioChooser : public QComboBox {
    Q_OBJECT

public:
    explicit ScenarioChooser(Document& document, QWidget* parent = nullptr);

    void fill(QMenu& menu);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void choose(int index);
    void add(bool asCopy);
    void step(int by);

    Document& m_document;
    QList<std::pair<ScenarioId, QString>> m_listed;
};

} // namespace rr
