#pragma once

#include "tests/driver/driver.h"

namespace rr::bench {

/// The real window at 1920x1080, with a cluster open.
class BenchWindow : public test::Driver {
public:
    explicit BenchWindow(int accelerators);

    /// From just before `act` until a paint of `widget`, made while `counts` holds, has been sent to the display.
    static double untilPainted(QWidget* widget, const std::function<void()>& act,
                               const std::function<bool()>& counts = {});
    /// Until the tiles show the figures of the project that `act` leaves, which must be another than before.
    double untilFiguresShown(const std::function<void()>& act);
    /// The racks of nodes, in floor order.
    QList<Rack> nodeRacks() const;
};

} // namespace rr::bench
