#include "model/workload/answer.h"
#include "model/workload/confidence.h"
#include "model/workload/servingsearch.h"
#include "model/workload/terms.h"

namespace rr {

namespace {

/// A replica can grow only to a pipeline of this many nodes.
constexpr int mostReplicaGrowth = 16;
/// Engines' reserves differ by about this share of the memory.
constexpr double narrowPoolShare = 0.05;

bool servingFits(const Workload& workload, const ServingPins& pins, const Cluster& cluster) {
    const Result<ServingJob> job = servingJobOf(workload, cluster);
    const std::vector<RankedReplica> found = job ? replicasOn(*job, pins, cluster) : std::vector<RankedReplica>();
    return !found.empty() && found.front().fits();
}

/// Each has been tried, and fits.
std::vector<Text> servingRemedies(const JobQuestion& question, const ServingJob& job, const ServingPins& pins,
                                  double largestBatch) {
    std::vector<Text> remedies;
    if (largestBatch >= 1 && job.concurrency > largestBatch) {
        remedies.push_back(Text::tr("at most %n request(s) at once", nullptr, static_cast<int>(largestBatch)));
    }
    const auto fitsWith = [&](const char* key, NumberFormat format) {
        Workload lighter = question.workload;
        lighter.settings[key] = nameOf(format).id;
        return servingFits(lighter, pins, question.cluster);
    };
    if (!isQuantised(job.cache) && fitsWith("kv_precision", NumberFormat::Fp8))
        remedies.push_back(Text::tr("an FP8 KV cache"));
    for (const NumberFormat format : {NumberFormat::Fp8, NumberFormat::Int4}) {
        if (bitsOf(format) >= bitsOf(job.held) || !fitsWith("weight_precision", format)) continue;
        remedies.push_back(Text::tr("%1 weights").arg(nameOf(format).label));
        break;
    }
    if (const auto nodes = fewestNodes(question.cluster, mostReplicaGrowth, [&](const Cluster& larger) {
            return servingFits(question.workload, pins, larger);
        })) {
        remedies.push_back(moreNodes(question.cluster, *nodes));
    }
    return remedies;
}

void addServingFindings(JobAnswer& answer, const JobQuestion& question, const ServingJob& job, const ServingPins& pins,
                        const RankedReplica& replica, double largestBatch) {
    const auto add = [&](const char* code, Severity severity, const Text& message) {
        answer.findings.append(question.finding(code, severity, message));
    };
    if (answer.fits.truth() == false) {
        std::vector<Text> remedies = servingRemedies(question, job, pins, largestBatch);
        const bool unpinningHelps =
            std::ranges::any_of(question.pinned, isSet) && servingFits(question.workload, {}, question.cluster);
        if (unpinningHelps) remedies.insert(remedies.begin(), Text::tr("an automatic layout"));
        answer.findings.append(doesNotFit(question, answer, remedies));
        if (unpinningHelps) answer.findings.last().fixes.append(UnpinLayout{question.workload.id});
    } else if (!replica.meetsTargets) {
        add("serve.target-missed", Severity::Error,
            Text::tr("It misses a latency target: at a batch of %1, the first token takes %2 and each next one %3.")
                .arg(static_cast<int>(replica.batch))
                .arg(Seconds{replica.speed.firstToken})
                .arg(Seconds{replica.speed.nextToken}));
    }
    if (const int longest = job.shape.longestContext; longest > 0 && job.inputTokens + job.outputTokens > longest) {
        add("serve.context-too-long", Severity::Warning,
            Text::tr("A request has %1 tokens, but the model’s config allows %2.")
                .arg(job.inputTokens + job.outputTokens)
                .arg(longest));
    }
}

std::vector<Text> untestedInServing(const ServingJob& job, const ServingLayout& layout, int domain) {
    std::vector<Text> untested;
    if (layout.pipeline > 1) untested.push_back(Text::tr("a pipeline"));
    if (layout.tensor > std::min(domain, 8)) untested.push_back(Text::tr("so many tensor ranks"));
    if (job.migSlices > 0) untested.push_back(Text::plain("MIG"));
    if (job.held == NumberFormat::Int4 || job.held == NumberFormat::Int8) untested.push_back(nameOf(job.held).label);
    if (job.powerCap) untested.push_back(Text::tr("a power cap"));
    return untested;
}

void addDemand(JobAnswer& answer, const JobQuestion& question, double demand, double highestRate, int replicas) {
    const Figure rate = Figure::leaf(
        Text::tr("Requests a second that a replica takes"), {highestRate},
        {Source::Kind::Equation, Text::tr("the highest rate that meets the targets, with queueing")}, true);
    Figure needed = ceilOf(stated<Figure>(Text::tr("Requests a second"), demand, Measure::Number) / rate)
                        .named(Text::tr("Replicas for the stated rate"), Measure::Count);
    if (const std::optional<Range>& speeds = answer.throughput->range; speeds && needed.isKnown()) {
        const double work = demand / highestRate * valueOf(answer.throughput);
        needed = needed.ranged({std::ceil(work / speeds->high), std::ceil(work / speeds->low)});
    }
    answer.figures << rate.keyed("serve.requests_per_s") << needed.keyed("serve.replicas_needed");
    if (valueOf(needed) > replicas) {
        answer.findings.append(
            question.finding("serve.too-few-replicas", Severity::Error,
                             Text::tr("Its request rate needs %1 replicas, and there is room for %2.")
                                 .arg(needed->amount)
                                 .arg(replicas)));
    }
}

} // namespace

Result<JobPlan> planServing(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    const Result<ServingJob> job = pilotedServingJob(workload, pinned, cluster);
    const Result<ServingPins> pins = ServingPins::from(pinned);
    if (!job || !pins) return fail(job ? pins.error() : job.error());
    const std::vector<RankedReplica> found = replicasOn(*job, *pins, cluster);
    if (found.empty()) return fail(whyNoLayout(*job, joinedNodes(cluster) * cluster.acceleratorsPerNode, *pins));

    const RankedReplica& best = found.front();
    const int perNode = cluster.acceleratorsPerNode;
    const int used = replicasIn(cluster, *job, best.layout) / job->instancesPerAccelerator() * best.layout.size();
    JobPlan plan{
        cluster.adapterRate.value > 0 ? (used + perNode - 1) / perNode : cluster.nodes, settingsOf(best.layout), {}};
    for (const Collective collective : {Collective::Tensor, Collective::Pipeline}) {
        Group group = best.layout.group(collective);
        group.accelerators = plan.nodesUsed * perNode;
        if (const auto traffic = trafficOf(group, best.speed.sent[static_cast<size_t>(collective)], perNode))
            plan.traffic.append(*traffic);
    }
    return plan;
}

JobAnswer explainServing(const JobQuestion& question) {
    const Cluster& cluster = question.cluster;
    const Result<ServingJob> job = pilotedServingJob(question.workload, question.pinned, cluster);
    if (!job) return question.refused("workload.invalid", job.error().message);
    const Result<ServingPins> pins = ServingPins::from(question.pinned);
    if (!pins) return question.refused("layout.invalid", pins.error().message);
    const int joined = joinedNodes(cluster) * cluster.acceleratorsPerNode;
    if (question.plan.nodesUsed == 0) return question.refused("layout.invalid", whyNoLayout(*job, joined, *pins));

    const ServingLayout layout = servingLayoutFrom(question.plan.layout);
    const Machine<Figure> machine = servingMachine(*job, cluster, question.conditions);
    const Machine<double> numbers = numbersOf(machine);
    const ServingTerms<double> plainTerms(*job);
    const RankedReplica replica = rateReplica(plainTerms, numbers, layout, joined);
    const int replicaCount = replicasIn(cluster, *job, layout);

    const ServingTerms<Figure> terms(*job);
    const ServingMemory<Figure> memory = servingMemory(terms, machine, layout);
    const Figure batch = replica.batch == valueOf(memory.largestBatch) || !memory.largestBatch.isKnown()
                             ? memory.largestBatch.named(Text::tr("Batch"), Measure::Count)
                             : laidOut<Figure>(Text::tr("Batch"), replica.batch);
    const ServingSpeed<Figure> speed = servingSpeed(terms, machine, layout, batch);
    // An engine gives the cache all that is left, but only what the stated requests take is a need.
    const Figure needed = stated<Figure>(Text::tr("Requests at once"), requestsCharged(*job, layout));
    const Figure cache =
        (needed * memory.cachePerRequest)
            .named(job->concurrency ? Text::tr("KV cache") : Text::tr("KV cache, at the least"), Measure::Bytes)
            .noted(job->concurrency
                       ? Text()
                       : Text::tr("No number of requests is set. The engine fills what is left with more."));
    const Figure held = job->concurrency ? stated<Figure>(Text::tr("Requests at once"), *job->concurrency) : batch;

    JobAnswer answer;
    answer.layout = describeLayout(layout, replicaCount);
    answerMemory(answer,
                 {{"weights", memory.weights},
                  {"kv_cache", cache},
                  {"reserve", memory.reserve},
                  {"unclaimed", memory.unclaimed}},
                 (memory.weights + cache + memory.reserve + memory.unclaimed)
                     .named(Text::tr("Memory needed"), Measure::Bytes)
                     .noted(answer.layout),
                 machine.memory);
    answerTime(answer,
               {{"matrices", speed.matrices},
                {"experts", speed.experts},
                {"attention", speed.attention},
                {"elementwise", speed.elementwise},
                {"links", speed.links},
                {"launches", speed.fixed}},
               speed.nextToken);
    answerBottleneck(answer, numbers, [&](const Machine<double>& changed) {
        return servingSpeed(plainTerms, changed, layout, replica.batch).nextToken;
    });

    const Figure replicas = laidOut<Figure>(Text::tr("Replicas"), replicaCount);
    const Figure longest = Figure::leaf(
        Text::tr("Longest context"), {longestContext(plainTerms, layout, {valueOf(memory.pool)}), Measure::Count},
        {Source::Kind::Equation, Text::tr("the longest single request that the cache holds and the model allows")},
        true);
    const Confidence confidence(question, job->fit, nameOf(job->engine).id, job->pilot,
                                untestedInServing(*job, layout, machine.domain));
    const auto inMilliseconds = [&](const Figure& time, const Text& label, const char* quantity) {
        return confidence.ranged((time * kilo).named(label, Measure::Number), quantity)
            .keyed(QString("serve.") + quantity);
    };
    answer.stepTime = confidence.ranged(answer.stepTime, "tpot_ms");
    const int inUse = replicaCount / job->instancesPerAccelerator() * layout.size();
    answer.accelerators = laidOut<Figure>(Text::tr("Accelerators in use"), inUse);
    answer.throughput =
        confidence
            .ranged((replicas * speed.tokensPerSecond).named(Text::tr("Throughput"), Measure::TokensPerSecond),
                    "output_tokens_per_s")
            .keyed("serve.tokens_per_s");
    answer.roofline = {numbers.peak, {numbers.memoryRate}, {speed.decoding, speed.prompt}};
    answer.findings += confidence.findings();
    answer.figures = {
        answer.throughput,
        confidence.ranged(speed.tokensPerSecond, "output_tokens_per_s").keyed("serve.output_tokens_per_s"),
        confidence.basis(),
        confidence.ranged(speed.firstToken, "ttft_ms").keyed("serve.first_token_time"),
        answer.stepTime.keyed("serve.next_token_time"),
        replicas.keyed("serve.replicas"),
        batch.keyed("serve.batch"),
        memory.largestBatch.keyed("serve.largest_batch"),
        longest.keyed("serve.longest_context"),
        memory.poolTokens.keyed("serve.kv_tokens"),
        (cachedElements<Figure>(job->shape, terms.input + terms.output, 1) * terms.cacheBytes * held)
            .named(Text::tr("KV cache of a replica, without copies"), Measure::Bytes)
            .keyed("serve.kv_bytes"),
    };
    answer.inTableUnits = {
        inMilliseconds(speed.firstToken, Text::tr("Time to first token, in ms"), "ttft_ms"),
        inMilliseconds(speed.nextToken, Text::tr("Time between tokens, in ms"), "tpot_ms"),
        (memory.weights / gibi)
            .named(Text::tr("Weights on an accelerator, in GiB"), Measure::Number)
            .keyed("serve.weights_gib_per_accelerator"),
    };
    if (job->requestRate && replica.fits()) {
        addDemand(answer, question, *job->requestRate, highestRequestRate(plainTerms, numbers, replica), replicaCount);
    }
    addServingFindings(answer, question, *job, *pins, replica, valueOf(memory.largestBatch));
    if (replica.fits() && !job->reserve && valueOf(memory.pool) < narrowPoolShare * numbers.memory) {
        answer.findings.append(question.finding(
            "memory.tight", Severity::Warning,
            Text::tr("Only %1 is left for the KV cache. An engine that reserves more than vLLM 0.19 may not start.")
                .arg(memory.pool->amount)));
    }
    return answer;
}

} // namespace rr
