#include "model/workload/models.h"
#include "tests/fuzz/target.h"

namespace rr::fuzz {

namespace {

bool checkConfig(const QByteArray& input) {
    const Result<QList<Figure>> figures = describeModel({"model", input});
    if (!accepted(figures)) return false;
    // All the parameters, then those that a token passes.
    require(figures->at(0).number() >= figures->at(1).number() && figures->at(1).number() > 0.0,
            "a model has parameters, and no more are active than there are");
    for (const Figure& figure : *figures) require(figure.number().value_or(0) >= 0, "no dimension is negative");
    return true;
}

QByteArrayList configSeeds() {
    return filesIn(":/models");
}

} // namespace

const bool hasConfig = addTarget("config", {checkConfig, configSeeds});

} // namespace rr::fuzz
