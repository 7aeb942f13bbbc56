#pragma once

#include "model/decide/ownorrent.h"
#include "views/document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace rr {

class DemandChart;
class Headline;
class PlotView;
class TableView;
class Tabs;

/// The Cost page's "Own or rent" tab. It follows the document while it is in view.
class RentTab : public QWidget {
    Q_OBJECT

public:
    explicit RentTab(Document& document, QWidget* parent = nullptr);

    /// Whether what is shown is of the document's present project.
    bool isCurrent() const;
    void addFromPriceList();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Studied {
        std::shared_ptr<const Results> results{};
        OwnOrRent study{};
    };

    QWidget* makeDemandPane();
    QWidget* makeDemandTools();
    QWidget* makeRentalsPane();
    QWidget* makeRentalTools();
    void follow();
    void showStudy(const Studied& studied);
    void explain(const QString& key);
    void chooseTelemetry();
    void addPeaks();
    /// The selected rental, unless it is a quote's.
    Result<Rental> changeableRental() const;
    void apply(const QString& text, const Result<Project>& edited);

    Document& m_document;
    QLabel* m_headline;
    QLabel* m_detail;
    QMap<QString, Headline*> m_tiles;
    Tabs* m_tabs;
    QStackedWidget* m_demandPane;
    DemandChart* m_demand;
    QLabel* m_demandNote;
    QPushButton* m_useProfile = nullptr;
    QStackedWidget* m_rentalsPane;
    TableView* m_rentals;
    QLabel* m_waiting;
    TableView* m_ways;
    QLabel* m_mixTitle;
    QStackedWidget* m_mixPane;
    PlotView* m_mix;
    Studied m_shown;
    Comparer m_comparer; // Touched only by the worker's thread.
    LatestOnly<Studied> m_worker;
};

} // namespace rr
