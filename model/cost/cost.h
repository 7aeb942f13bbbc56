#pragma once

#include "model/cost/cashflow.h"
#include "model/cost/usage.h"

namespace rr {

/// Each has the theme's series colour of the same index. Discounts come off Compute.
enum class CostGroup { Compute, Network, Storage, Racks, OneOff, Energy, Space, Support, Staff, Recurring };
CostGroup groupOf(Category category);

struct Cost {
    /// What is bought: up front, and as later phases arrive. Resales are negative lines.
    QList<BillLine> bill{};
    /// All else that is paid, up to the horizon.
    QList<Payment> later{};
    /// Each category's total over the horizon, in the order of Category.
    QList<Figure> categories{};
    /// The same in the order of CostGroup, few enough to tell apart in a chart.
    QList<Figure> groups{};
    QList<MonthlyCash> cashFlow{};
    int horizon = 0;
    Figure capital{};
    Figure operating{};
    Figure cash{};
    /// The same cash in three other parts.
    Figure quoted{};
    Figure missing{};
    Figure running{};
    Figure prepaidBeyondHorizon{};
    Figure estimatedShare{};
    /// Of the hardware's price, at the horizon.
    Figure shareLeft{};
    Figure residual{};
    Figure tco{};
    Figure presentValue{};
    /// Those in service, on average over the horizon.
    Figure meanAccelerators{};
    Figure perAcceleratorHour{};
    Figure cashPerAcceleratorHour{};
    /// Of a used accelerator-hour. Unknown where capacity is rented.
    Figure energyPerAcceleratorHour{};
    Figure carbonPerAcceleratorHour{};
    /// Further keyed figures, for reports and scripts.
    QList<Figure> figures{};
    QList<Finding> findings{};

    const Figure& of(Category category) const { return categories[static_cast<int>(category)]; }
};

Cost assessCost(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions, const Usage& usage);
/// Of a phased scenario. `demand` is as in Usage.
Cost assessCost(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions, QList<Stage> stages,
                const QList<double>& demand);

} // namespace rr
