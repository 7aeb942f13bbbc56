#pragma once

#include "views/widgets/tablesource.h"

#include <QTableView>

namespace rr {

/// Shows a report's table: the columns that people see, and its totals as a last row.
class TableView : public QTableView, public TableSource {
    Q_OBJECT

public:
    explicit TableView(QWidget* parent = nullptr);

    void setTable(const Table& table);
    Table typedTable() const override { return m_table; }

signals:
    /// A row, not the totals, was clicked or had Enter pressed on it.
    void rowChosen(int row);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void fitColumns();

    Table m_table;
    Model* m_model;
};

} // namespace rr
