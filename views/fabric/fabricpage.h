#pragma once

#include "views/widgets/page.h"

class QLabel;
class QPushButton;

namespace rr {

class FabricDetails;
class Headline;
class NoRacksState;
class TopologyView;

/// The compute, storage and management networks: how each is wired and loaded, and what else it could be.
class FabricPage : public Page {
    Q_OBJECT

public:
    explicit FabricPage(Document& document, QWidget* parent = nullptr);

    QWidget* createSidePanel() override;
    QList<QWidget*> panes() override;

protected:
    void showResults() override;

private:
    QWidget* makeTopologyCard();
    void showNetwork(Network network);
    /// The first selected switch of the network in view.
    const WiredSwitch* chosenSwitch() const;
    void followSelection();
    void toggleFailure(bool failing);
    void explain(const QString& key);

    Network m_network = Network::Compute;
    DeviceId m_failed;
    TopologyView* m_topology;
    QList<Headline*> m_headlines;
    QPushButton* m_fail;
    QLabel* m_failure;
    FabricDetails* m_details;
    NoRacksState* m_noRacks = nullptr;
    QList<QWidget*> m_forms;
};

} // namespace rr
