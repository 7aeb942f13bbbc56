#include "model/store/migration.h"

#include "model/store/store.h"

#include <array>

namespace rr {

std::span<const Migration> migrations() {
    static constexpr std::array<Migration, 0> steps{};
    static_assert(steps.size() + 1 == projectFormatVersion, "Each new format needs its step.");
    return steps;
}

Result<void> migrate(Database& plain, int format, std::span<const Migration> steps) {
    plain.execute("BEGIN");
    for (const Migration step : steps.subspan(format - 1)) {
        step(plain);
        if (const QString failure = plain.takeFailure(); !failure.isEmpty()) {
            plain.execute("ROLLBACK");
            return fail(Text::tr("It cannot be taken from format %1 to the next: %2.").arg(format).arg(failure));
        }
        ++format;
    }
    plain.execute("COMMIT");
    return {};
}

} // namespace rr
