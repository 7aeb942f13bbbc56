#include "model/handover/formats.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

constexpr char gpuWatts[] = "rackreckon:gpu_power:watts";
constexpr char gpuBusy[] = "rackreckon:gpu_busy:ratio";
constexpr char poolBusy[] = "rackreckon:pool_busy:ratio";

bool isMonitored(const Host& host) {
    return host.software == GpuSoftware::Cuda || host.software == GpuSoftware::Rocm;
}

/// What the plan allows one accelerator: its rating, or a lower cap.
std::optional<double> wattsAllowed(const Host& host) {
    const std::optional<double> rated = host.accelerator->number(Field::MaxPower);
    return host.powerCap ? std::min(host.powerCap->value, rated.value_or(host.powerCap->value)) : rated;
}

/// What the plan allows these hosts' accelerators together. DCGM sees only them, so where the whole load would pass
/// `limit`, the excess comes off their allowance.
std::optional<double> wattsAllowed(const QList<const Host*>& hosts, std::optional<double> peak,
                                   std::optional<double> limit) {
    double sum = 0;
    for (const Host* host : hosts) {
        const std::optional<double> each = wattsAllowed(*host);
        if (!each) return std::nullopt;
        sum += *each * host->accelerators;
    }
    return std::max(0.0, sum - (peak && limit ? std::max(0.0, *peak - *limit) : 0));
}

QString onNodes(const char* metric, const QList<const Host*>& hosts) {
    return metric + ("{node=~\"" + hostNames(hosts).join(u'|') + "\"}");
}

/// A series for each accelerator, labelled with the short host name, however the exporter spells its labels.
QString byGpu(const char* aggregate, const QString& readings, GpuSoftware software) {
    const QString named = QStringLiteral(R"(label_replace(%1, "node", "$1", "hostname", "([^.]+).*"))").arg(readings);
    const QString relabel = software == GpuSoftware::Cuda ? R"("node", "$1", "Hostname", "([^.]+).*")"
                                                          : R"x("gpu", "$1", "gpu_id", "(.+)")x";
    return QStringLiteral("%1 by (node, gpu) (label_replace(%2, %3))").arg(aggregate, named, relabel);
}

class RuleFile : public ConfigText {
public:
    using ConfigText::ConfigText;

    void record(const QString& name, const QStringList& alternatives, const QString& label = {}) {
        line("      - record: " + name + "\n        expr: |-\n          " + alternatives.join("\n          or "));
        if (!label.isEmpty()) line("        labels: {" + label + u'}');
    }

    /// Prometheus reads the summary as a template, so it may hold only safe names.
    void alert(const QString& name, const QString& condition, const char* lasting, const QString& labels,
               const Text& summary) {
        line("      - alert: " + name + "\n        expr: |-\n          " + condition + "\n        for: " + lasting +
             "\n        labels: {" + labels +
             "}\n        annotations:\n          summary: " + yamlString(summary.toString()));
    }
};

void recordReadings(RuleFile& file, const Inventory& inventory) {
    QStringList power;
    QStringList busy;
    if (inventory.uses(GpuSoftware::Cuda)) {
        power += byGpu("max", "DCGM_FI_DEV_POWER_USAGE < 1e6", GpuSoftware::Cuda);
        busy += byGpu("avg", "(DCGM_FI_DEV_GPU_UTIL <= 100) / 100", GpuSoftware::Cuda);
        busy += byGpu("avg", "DCGM_FI_PROF_GR_ENGINE_ACTIVE <= 1", GpuSoftware::Cuda);
    }
    if (inventory.uses(GpuSoftware::Rocm)) {
        power += byGpu("max", "gpu_power_usage < 1e6", GpuSoftware::Rocm);
        busy += byGpu("avg", "(gpu_gfx_activity <= 100) / 100", GpuSoftware::Rocm);
    }
    file.comment(Text::tr(
        "A series for each GPU. Huge values stand for missing readings, and each MIG instance repeats its GPU’s power."));
    file.record(gpuWatts, power);
    file.record(gpuBusy, busy);
}

void alertOnPools(RuleFile& file, const Inventory& inventory) {
    const double utilization = inventory.results.assumptions().number(assume::utilization).value_or(0);
    const auto poolOf = [&](const Host& host) {
        return isMonitored(host) ? inventory.poolNames[host.pool] : QString();
    };
    for (const QList<const Host*>& hosts : hostsBy(inventory, poolOf)) {
        const QString pool = poolOf(*hosts.first());
        const QString label = "pool: " + yamlString(pool);
        const qint64 planned = hosts.size() * hosts.first()->accelerators;
        file.section(Text::tr("Pool “%1”").arg(inventory.results.scenario().pools[hosts.first()->pool].name));
        file.record(poolBusy, {"avg(" + onNodes(gpuBusy, hosts) + u')'}, label);
        file.alert(
            "PoolUtilizationBelowPlan",
            QStringLiteral("avg_over_time(%1{pool=\"%2\"}[1d]) < %3").arg(poolBusy, pool, decimalText(utilization, 4)),
            "6h", "severity: info, " + label,
            Text::tr("Over a day, the GPUs of %1 were busy less than the planned %2 of the time.")
                .arg(pool)
                .arg(Amount{utilization, Measure::Share}));
        file.alert("GpusMissing",
                   "(count(" + onNodes(gpuWatts, hosts) + ") or vector(0)) < " + QString::number(planned), "15m",
                   "severity: warning, " + label,
                   Text::tr("Fewer than the planned %1 GPUs of %2 report.").arg(planned).arg(pool));
    }
}

void alertOnPower(RuleFile& file, const Inventory& inventory) {
    const auto limitOf = [](const Host& host) {
        return isMonitored(host) && wattsAllowed(host) ? decimalText(*wattsAllowed(host)) : QString();
    };
    file.section(Text::tr("Each GPU, at its rating or at its workload’s power cap."));
    for (const QList<const Host*>& hosts : hostsBy(inventory, limitOf)) {
        file.alert("GpuPowerOverPlan", onNodes(gpuWatts, hosts) + " > " + limitOf(*hosts.first()), "10m",
                   "severity: warning, limit_watts: " + yamlString(limitOf(*hosts.first())),
                   Text::tr("GPU %1 of %2 draws more than the planned %3.")
                       .arg(QString("{{ $labels.gpu }}"))
                       .arg(QString("{{ $labels.node }}"))
                       .arg(Amount(Watts{*wattsAllowed(*hosts.first())})));
    }
    file.section(Text::tr(
        "The GPUs of each rack, and of the site, together: at the sum of their limits, less what the planned peak exceeds the feeds’ or the site’s limit by."));
    const auto alertOnSum = [&](const char* name, const QList<const Host*>& hosts, std::optional<double> watts,
                                const QString& label, const Text& where) {
        if (!watts) return;
        file.alert(name, "sum(" + onNodes(gpuWatts, hosts) + ") > " + decimalText(*watts, 0), "5m",
                   "severity: critical" + label,
                   Text::tr("The GPUs of %1 draw more than the %2 that the plan leaves them.")
                       .arg(where)
                       .arg(Amount(Watts{*watts})));
    };
    const Facility& facility = inventory.results.facility;
    const auto rackOf = [&](const Host& host) {
        return isMonitored(host) ? inventory.rackNames[host.rack] : QString();
    };
    QList<const Host*> all;
    for (const QList<const Host*>& hosts : hostsBy(inventory, rackOf)) {
        const RackLoad load = facility.racks.value(hosts.first()->rack);
        std::optional<double> limit;
        for (const RackLimit each : {RackLimit::Feeds, RackLimit::Site}) {
            // A rack that has no feeds yet has a limit of zero, which is no threshold.
            if (const std::optional<double> most = load.use(each).most; most > 0.0)
                limit = std::min(*most, limit.value_or(*most));
        }
        const QString rack = rackOf(*hosts.first());
        alertOnSum("RackPowerOverPlan", hosts, wattsAllowed(hosts, load.peak.value, limit),
                   ", rack: " + yamlString(rack), Text::tr("rack %1").arg(rack));
        all += hosts;
    }
    const std::optional<double> siteLimit = inventory.results.assumptions().number(assume::sitePower);
    alertOnSum("SitePowerOverPlan", all, wattsAllowed(all, facility.power.peak.number(), siteLimit), {},
               Text::tr("the site"));
}

} // namespace

Result<Handover> monitoringFiles(const Inventory& inventory) {
    if (std::ranges::none_of(inventory.hosts, isMonitored))
        return fail(Text::tr("The alerts read the metrics of NVIDIA’s and AMD’s GPUs, and the racks hold neither."));
    Handover handover;
    RuleFile file(handover, "alerts.yaml", inventory.heading);
    file.line("\ngroups:\n  - name: rackreckon\n    rules:");
    recordReadings(file, inventory);
    alertOnPools(file, inventory);
    alertOnPower(file, inventory);
    file.finish();

    QList<Text>& notes = handover.notes;
    notes.append(
        Text::tr("List alerts.yaml under rule_files in prometheus.yml. Hosts must report under their names here."));
    notes.append(Text::tr("The metrics cover the GPUs alone. To watch a whole rack’s draw, meter its PDUs."));
    if (inventory.uses(GpuSoftware::Rocm))
        notes.append(
            Text::tr("AMD’s GPUs are read from its Device Metrics Exporter, with no prefix on the metrics’ names."));
    if (inventory.uses(GpuSoftware::Other))
        notes.append(Text::tr("Accelerators that are neither NVIDIA’s nor AMD’s are left out."));
    if (std::ranges::any_of(inventory.hosts, [](const Host& host) { return host.powerCap.has_value(); }))
        notes.append(Text::tr("The plan counts on power caps, which these files watch but do not set."));
    if (std::ranges::any_of(inventory.hosts, [](const Host& host) { return isMonitored(host) && !wattsAllowed(host); }))
        notes.append(
            Text::tr("The rating of some GPUs is unknown, so they, their racks and the site have no power alert."));
    return handover;
}

} // namespace rr
