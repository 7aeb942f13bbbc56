#include "model/workload/serving.h"
#include "model/workload/terms.h"

namespace rr {

/// One forward pass of a replica.
template <class N> struct Pass {
    N matrices, experts, attention, elementwise, links, fixed;
    AdapterBytes sent{};
    /// Of one rank.
    double flops = 0, bytes = 0;

    N total(const Text& label) const {
        return named(matrices + experts + attention + elementwise + links + fixed, label, Measure::Seconds);
    }
};

namespace {

constexpr double promptChunk = 8192;

template <class N> class PassFormulas {
public:
    PassFormulas(const ServingTerms<N>& terms, const Machine<N>& machine, const ServingLayout& layout);

    /// With `decoding` sequences and `prompt` tokens in the replica.
    Pass<N> pass(const N& decoding, const N& prompt) const;

private:
    using enum ServingConstant;
    N fitted(ServingConstant constant) const { return m_job.fit.template get<N>(constant); }
    static N seconds(const N& time, const Text& label) { return named(time, label, Measure::Seconds); }
    /// A roofline with a rounded ridge: where the two take about as long, neither hides the other fully.
    static N slowerOf(const N& reading, const N& multiplying) {
        const N a = seconds(reading, Text::tr("Reading")), b = seconds(multiplying, Text::tr("Multiplying"));
        return sqrtOf(a * a + b * b);
    }
    void addLinks(Pass<N>& pass, const N& tokens) const;

    const ServingTerms<N>& m_terms;
    const ServingJob& m_job;
    const Sizes<N>& m_sizes;
    const Machine<N>& m_machine;
    const ServingLayout& m_layout;
    N m_tensor, m_weightRate, m_rate16, m_rate, m_denseBytes, m_cacheBytes;
};

template <class N>
PassFormulas<N>::PassFormulas(const ServingTerms<N>& terms, const Machine<N>& machine, const ServingLayout& layout)
    : m_terms(terms), m_job(terms.job), m_sizes(terms.sizes), m_machine(machine), m_layout(layout), m_tensor(),
      m_weightRate(),
      m_rate16(machine.peak16 * machine.bestShare * fitted(m_job.onRocm ? MatmulShareRocm : MatmulShare)), m_rate(),
      m_denseBytes(denseBytesOfRank(terms, layout)), m_cacheBytes() {
    m_tensor = laidOut<N>(Text::tr("Tensor ranks (tp)"), layout.tensor);
    m_weightRate = named(machine.memoryRate * fitted(WeightReadShare), Text::tr("Rate of reading weights"),
                         Measure::BytesPerSecond);
    m_cacheBytes = named(cacheBytesOfRank<N>(terms, layout, terms.input + terms.output / 2),
                         Text::tr("KV cache of a request, halfway through"), Measure::Bytes);
    if (machine.powerShare) {
        const Fit& training = Fit::shipped(WorkloadKind::Training); // No serving run was capped.
        m_rate16 = m_rate16 * powOf(*machine.powerShare, training.get<N>(TrainingConstant::PowerExponent));
    }
    m_rate = m_rate16 = named(m_rate16, Text::tr("16-bit matrix rate"), Measure::FlopPerSecond);
    if (isQuantised(m_job.arithmetic)) {
        const N kept = fitted(LowPrecisionShare);
        m_rate = named(m_rate16 * machine.peak / machine.peak16 * (bitsOf(m_job.arithmetic) < 8 ? kept * kept : kept),
                       Text::tr("Matrix rate at the weights’ precision"), Measure::FlopPerSecond);
    } else if (isQuantised(m_job.held)) {
        m_rate =
            named(m_rate16 * fitted(WeightOnlyShare), Text::tr("Matrix rate with unpacking"), Measure::FlopPerSecond);
    }
}

template <class N> void PassFormulas<N>::addLinks(Pass<N>& pass, const N& tokens) const {
    const Links<N> links{m_machine, fitted(m_machine.topology == Topology::Pcie ? PcieShare : ScaleUpShare)};
    const N hiddenBytes = named(2 * tokens * m_sizes.hidden, Text::tr("Hidden states"), Measure::StoredBytes);
    N time = 0;
    if (m_layout.tensor > 1) {
        // Two all-reduces a layer, or with data-parallel attention two exchanges of half the volume around the experts.
        const Group group = m_layout.group(Collective::Tensor);
        const N exchanges = 2 * (m_layout.attentionData ? m_sizes.expertLayers : m_sizes.layers);
        const N bytes = exchanges * (m_layout.attentionData ? 1 : 2) * (m_tensor - 1) / m_tensor * hiddenBytes;
        pass.sent[static_cast<size_t>(Collective::Tensor)] = valueOf(bytes) * links.ringShareOut(group);
        time = seconds(links.ringTime(group, bytes), Text::tr("Moving")) +
               seconds(exchanges * log2Of(m_tensor) * fitted(ReduceLatency), Text::tr("Latency"));
    }
    if (m_layout.pipeline > 1) {
        const Group group = m_layout.group(Collective::Pipeline);
        const N hops = laidOut<N>(Text::tr("Pipeline stages (pp)"), m_layout.pipeline) - 1;
        pass.sent[static_cast<size_t>(Collective::Pipeline)] =
            valueOf(hops * hiddenBytes / m_tensor) * links.sendShareOut(group);
        time = time + seconds(hops * (links.sendTime(group, hiddenBytes / m_tensor) + fitted(ReduceLatency)),
                              Text::tr("Between stages"));
    }
    pass.links = seconds(time, Text::tr("Traffic"));
}

template <class N> Pass<N> PassFormulas<N>::pass(const N& allDecoding, const N& prompt) const {
    // A pipeline keeps a group of sequences in each stage, and a token must pass them all.
    const N stages = laidOut<N>(Text::tr("Pipeline stages (pp)"), m_layout.pipeline);
    const N decoding = m_layout.pipeline > 1 ? ceilOf(allDecoding / stages) : allDecoding;
    const N tokens = named(decoding + prompt, Text::tr("Tokens in the pass"), Measure::Count);
    const N attentionReplicas = m_layout.attentionData ? m_tensor : N(1);

    Pass<N> pass{};
    const N denseRate = m_job.shape.onlyExpertsQuantised ? m_rate16 : m_rate;
    const N layers = slowerOf(m_denseBytes / m_weightRate,
                              2 * tokens * (m_sizes.attention + m_sizes.denseMlp) / m_tensor / denseRate);
    const N head = slowerOf(2 * m_sizes.embedding / m_tensor / m_weightRate,
                            2 * decoding * m_sizes.embedding / m_tensor / m_rate16);
    pass.matrices = seconds(seconds(layers, Text::tr("Layers")) + seconds(head, Text::tr("Output head")),
                            Text::tr("Dense matrices"));
    pass.experts = 0;
    if (m_job.shape.hasExperts()) {
        const N touched = named(1 - powOf(1 - m_sizes.expertsPerToken / m_sizes.expertCount, tokens),
                                Text::tr("Share of the experts in use"), Measure::Share);
        const N inUse =
            named(touched * m_sizes.experts / m_tensor, Text::tr("Their weights on a rank"), Measure::LargeCount);
        const N flops = 2 * (tokens * m_sizes.activeExperts / m_tensor + fitted(ExpertPaddingTokens) * inUse);
        pass.bytes = valueOf(inUse) * valueOf(m_terms.expertBytes);
        const N narrowness =
            1 + fitted(ExpertHalfSpeedWidth) / dimension<N>(Text::tr("Expert width"), m_job.shape.experts.width);
        pass.experts = slowerOf(inUse * m_terms.expertBytes / m_weightRate, flops * narrowness / m_rate);
    }
    // Where each rank has its own requests and experts, all wait for the busiest.
    const auto ofBusiest = [&](const N& time) { return m_layout.attentionData ? time * fitted(RankImbalance) : time; };
    pass.experts = seconds(ofBusiest(pass.experts), Text::tr("Experts"));

    const N answers = decoding * slowerOf(m_cacheBytes / (m_machine.memoryRate * fitted(CacheReadShare)),
                                          m_terms.decodeFlops / m_tensor / (m_rate16 * fitted(DecodeAttentionShare)));
    const N prompts = prompt * m_terms.prefillFlops / m_tensor / (m_rate16 * fitted(PrefillAttentionShare));
    pass.attention =
        seconds(ofBusiest(seconds(answers, Text::tr("For answers")) + seconds(prompts, Text::tr("For prompts"))),
                Text::tr("Attention"));
    pass.elementwise =
        seconds(fitted(ElementwiseBytes) * tokens / attentionReplicas * m_sizes.layers * m_sizes.hidden / m_weightRate,
                Text::tr("Element-wise work"));
    addLinks(pass, tokens);

    const N fixed = m_sizes.layers * fitted(LayerTime) + m_sizes.expertLayers * fitted(ExpertLayerTime) +
                    decoding / attentionReplicas *
                        fitted(m_job.engine == Engine::TensorRtLlm ? SequenceTimeTensorRt : SequenceTime);
    pass.fixed = seconds(fixed, Text::tr("Launches and scheduling"));
    if (m_job.pilot) {
        for (N* part : {&pass.matrices, &pass.experts, &pass.attention, &pass.elementwise, &pass.links, &pass.fixed}) {
            *part = seconds(corrected(*part, m_job.pilot), Text::tr("As the pilot corrects it"));
        }
    }
    const double weightsMet = valueOf(m_sizes.attention) + valueOf(m_sizes.denseMlp) + valueOf(m_sizes.activeExperts);
    pass.flops = (2 * valueOf(tokens) * weightsMet + valueOf(decoding) * valueOf(m_terms.decodeFlops) +
                  valueOf(prompt) * valueOf(m_terms.prefillFlops)) /
                 m_layout.tensor;
    pass.bytes += valueOf(m_denseBytes) + valueOf(decoding) * valueOf(m_cacheBytes);
    return pass;
}

} // namespace

template <class N>
ServingSpeed<N> servingSpeed(const ServingTerms<N>& terms, const Machine<N>& machine, const ServingLayout& layout,
                             const N& batch) {
    const ServingJob& job = terms.job;
    const auto seconds = [](const N& time, const Text& label) { return named(time, label, Measure::Seconds); };
    const PassFormulas<N> formulas(terms, machine, layout);
    const N stages = laidOut<N>(Text::tr("Pipeline stages (pp)"), layout.pipeline);
    const Pass<N> plain = formulas.pass(batch, N(0));
    const N decodeStep = plain.total(Text::tr("A step that only decodes"));

    // Each token of an answer waits for its share of the other requests' prompts, which come in chunks.
    const N owed = job.arrivals == Arrivals::Static ? N(0) : (batch - 1) / stages * terms.input / terms.output;
    const N chunk =
        named(maxOf(owed, minOf(terms.input, N(promptChunk))), Text::tr("Prompt tokens in a chunk"), Measure::Count);
    const N share = named(owed / chunk, Text::tr("Share of steps that carry a chunk"), Measure::Share);
    const Pass<N> mixed = formulas.pass(batch, chunk);
    const auto mean = [&](N Pass<N>::* part, const Text& label) {
        return seconds((1 - share) * seconds(plain.*part, Text::tr("In a step that only decodes")) +
                           share * seconds(mixed.*part, Text::tr("In a step with a chunk")),
                       label);
    };

    ServingSpeed<N> speed{};
    speed.matrices = mean(&Pass<N>::matrices, Text::tr("Dense matrices"));
    speed.experts = mean(&Pass<N>::experts, Text::tr("Experts"));
    speed.attention = mean(&Pass<N>::attention, Text::tr("Attention"));
    speed.elementwise = mean(&Pass<N>::elementwise, Text::tr("Element-wise work"));
    speed.links = mean(&Pass<N>::links, Text::tr("Traffic"));
    speed.fixed = mean(&Pass<N>::fixed, Text::tr("Launches and scheduling"));
    speed.nextToken =
        seconds(speed.matrices + speed.experts + speed.attention + speed.elementwise + speed.links + speed.fixed,
                Text::tr("Time between tokens"));
    for (size_t index = 0; index < collectiveCount; ++index) {
        speed.sent[index] = std::lerp(plain.sent[index], mixed.sent[index], valueOf(share));
    }

    const bool isStatic = job.arrivals == Arrivals::Static;
    const Pass<N> own =
        isStatic ? formulas.pass(N(0), ceilOf(batch / stages) * terms.input) : formulas.pass(batch - 1, terms.input);
    const N ownStep = own.total(Text::tr("The step that reads the prompt"));
    speed.decoding = {Text::tr("Decoding"), plain.flops, {plain.bytes}, {valueOf(decodeStep)}};
    speed.prompt = {Text::tr("With a prompt"), own.flops, {own.bytes}, {valueOf(ownStep)}};
    speed.prefill = seconds((mixed.total(Text::tr("A step with a chunk")) - decodeStep) * terms.input / chunk / stages,
                            Text::tr("What a prompt adds"));
    N first = ownStep + job.fit.template get<N>(job.engine == Engine::Vllm ? ServingConstant::RequestTimeVllm
                                                                           : ServingConstant::RequestTime);
    if (!isStatic) {
        const N ahead = job.arrivals == Arrivals::Waves
                            ? (batch - 1) / 2
                            : job.fit.template get<N>(ServingConstant::PromptsAhead) *
                                  powOf(batch - 1, job.fit.template get<N>(ServingConstant::PromptsAheadExponent));
        first = first + decodeStep + named(ahead, Text::tr("Prompts ahead"), Measure::Number) * speed.prefill;
    }

    speed.tokensPerSecond =
        named(batch * terms.output /
                  seconds(ownStep + (terms.output - 1) * speed.nextToken, Text::tr("A request in the batch")),
              Text::tr("Output of a replica"), Measure::TokensPerSecond);
    if (job.concurrency > valueOf(batch)) {
        const N queued = stated<N>(Text::tr("Requests at once"), *job.concurrency) - batch;
        first = first + seconds(queued * terms.output / speed.tokensPerSecond, Text::tr("Waiting for room"));
    }
    speed.firstToken = seconds(first, Text::tr("Time to first token"));
    return speed;
}

template ServingSpeed<double> servingSpeed(const ServingTerms<double>&, const Machine<double>&, const ServingLayout&,
                                           const double&);
template ServingSpeed<Figure> servingSpeed(const ServingTerms<Figure>&, const Machine<Figure>&, const ServingLayout&,
                                           const Figure&);

} // namespace rr
