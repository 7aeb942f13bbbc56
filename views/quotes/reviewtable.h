#pragma once

#include "model/import/reader.h"
#include "views/widgets/tablesource.h"

#include <QTableView>

namespace rr {

/// Every row of a quote's source with its role and what it counts for. Rows and columns open a menu of roles.
class ReviewTable : public QTableView, public TableSource {
    Q_OBJECT

public:
    enum FixedColumn { RowColumn, RoleColumn, AmountColumn, FirstSourceColumn };

    explicit ReviewTable(QWidget* parent = nullptr);

    void display(const Quote& quote, const SourceTable& table, bool isProvisional);
    /// The lines as they were read, rather than the file’s own cells.
    Table typedTable() const override;

signals:
    void chosen(const rr::ChoiceEntries& entries);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void offerRowRoles(QPoint at);
    void offerColumnRoles(int section);
    void fitColumns();

    Model* m_model;
};

} // namespace rr
