#include "model/decide/whatifwords.h"

#include "model/decide/dials.h"

namespace rr {

Text describeWhatIf(const Project& project, const WhatIf& whatIf) {
    std::vector<Text> tried;
    for (const Lever& lever : whatIf.levers()) {
        const Result<Assumption> assumption = assumptionWithKey(lever.key);
        const Setting setting = whatIf.at(lever);
        const auto* value = std::get_if<double>(&setting);
        if (!assumption || !value) continue;
        Dial dial{lever, assumption->parameter.label, assumption->parameter};
        dial.inForce = Range{*value, *value};
        if (lever.scenario) {
            dial.label = Text::tr("%1 of %2", "an assumption of a scenario")
                             .arg(dial.label)
                             .arg(project.scenarios.value(lever.scenario).name);
        }
        tried.push_back(Text::joined({dial.label, describeValue(dial, project.currency)}, " "));
    }
    return Text::joined(tried);
}

} // namespace rr
