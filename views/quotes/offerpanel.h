#pragma once

#include "model/core/table.h"
#include "views/document/document.h"
#include "views/widgets/basics.h"

class QStackedWidget;

namespace rr {

class TableView;

/// What has been made of the current scenario's quote: its gaps, its matches, remarks on it and its changed lines.
class OfferPanel : public Card {
    Q_OBJECT

public:
    enum Tab { Missing, Matches, Remarks, Changes };

    explicit OfferPanel(Document& document, QWidget* parent = nullptr);

    /// Of each tab, with its number of rows.
    QStringList titles() const;
    void showTab(Tab tab);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Table tableOf(Tab tab) const;
    void refresh();
    void editGap(int row);
    void editMatch(int row);

    Document& m_document;
    Tab m_tab = Missing;
    QStackedWidget* m_pages;
    QLabel* m_empty;
    QLabel* m_hint;
    QList<TableView*> m_tables;
    Table m_shown;
};

} // namespace rr
