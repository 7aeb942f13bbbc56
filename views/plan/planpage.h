#pragma once

#include "views/plan/catalogpanel.h"
#include "views/widgets/findingspanel.h"
#include "views/widgets/page.h"

namespace rr {

/// The catalog, the canvas and the findings.
class PlanPage : public Page {
    Q_OBJECT

public:
    explicit PlanPage(Document& document, QWidget* parent = nullptr);

    QWidget* createSidePanel() override;
    QList<QWidget*> panes() override { return {m_catalog, m_canvas, m_findings}; }

    /// For the menus. A null entry is a separator.
    QList<QAction*> editActions() const;
    QList<QAction*> viewActions() const { return m_commands->viewActions() + m_phaseActions; }

signals:
    /// The user picked something on the canvas, so the inspector should be in view.
    void inspectionWanted();

private:
    QWidget* makeCanvasCard();

    Canvas* m_canvas;
    PlanCommands* m_commands;
    CatalogPanel* m_catalog;
    FindingsPanel* m_findings;
    QList<QAction*> m_phaseActions;
};

} // namespace rr
