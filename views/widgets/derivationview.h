#pragma once

#include "views/document/document.h"
#include "views/widgets/tablesource.h"

#include <QTreeWidget>

class QLabel;

namespace rr {

/// Figures as a tree, each row with its value and its formula or source. Rows are built as they are opened, and
/// stay open when the figures change.
class DerivationView : public QTreeWidget, public TableSource {
    Q_OBJECT

public:
    explicit DerivationView(QWidget* parent = nullptr);

    /// `afresh` forgets which rows were open, and opens the first `opened` figures.
    void setFigures(const QList<Figure>& figures, bool afresh, int opened = 1);
    /// The rows that are open.
    Table typedTable() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addRows(QTreeWidgetItem* parent, const std::vector<Figure>& figures);

    QSet<QString> m_open;
};

/// The side panel that a click on a figure opens.
class DerivationPanel : public QWidget {
    Q_OBJECT

public:
    explicit DerivationPanel(Document& document, QWidget* parent = nullptr);

    void open(const Explanation& explanation);

signals:
    void closed();

private:
    void follow(bool afresh);

    Document& m_document;
    Explanation m_explanation;
    QLabel* m_title;
    DerivationView* m_view;
};

} // namespace rr
