// What can be set on each kind of workload and of its layout.

#include "model/catalog/catalog.h"
#include "model/workload/general.h"
#include "model/workload/serving.h"
#include "model/workload/training.h"

namespace rr {

namespace {

using SettingType = Parameter::Type;

/// What holds while nothing is set: a value, or words for what is worked out instead.
using Otherwise = std::variant<double, const char*, Text>;

Parameter withOtherwise(Parameter parameter, const Otherwise& otherwise) {
    if (const auto* number = std::get_if<double>(&otherwise)) parameter.fallback = *number;
    if (const auto* id = std::get_if<const char*>(&otherwise)) parameter.fallback = QString(*id);
    if (const auto* words = std::get_if<Text>(&otherwise)) parameter.whenUnset = *words;
    return parameter;
}

Parameter count(const char* key, Text label, Text help, Range allowed, const Otherwise& otherwise, Text suffix = {}) {
    return withOtherwise(
        {key, std::move(label), std::move(help), SettingType::Integer, Measure::Count, 1, std::move(suffix), allowed},
        otherwise);
}

struct SettingUnit {
    Measure measure = Measure::Number;
    double scale = 1;
    Text suffix{};
};

Parameter amount(const char* key, Text label, Text help, const SettingUnit& unit, Range allowed,
                 const Otherwise& otherwise) {
    return withOtherwise(
        {key, std::move(label), std::move(help), SettingType::Number, unit.measure, unit.scale, unit.suffix, allowed},
        otherwise);
}

Parameter choice(const char* key, Text label, Text help, const QList<Name>& choices, const Otherwise& otherwise) {
    return withOtherwise({.key = key,
                          .label = std::move(label),
                          .help = std::move(help),
                          .type = SettingType::Choice,
                          .choices = choices},
                         otherwise);
}

Parameter toggle(const char* key, Text label, Text help, const Otherwise& otherwise) {
    return withOtherwise(
        {.key = key, .label = std::move(label), .help = std::move(help), .type = SettingType::Flag, .allowed = {0, 1}},
        otherwise);
}

QList<Name> formats(const QList<NumberFormat>& wanted) {
    QList<Name> names;
    for (const NumberFormat format : wanted) names.append(nameOf(format));
    return names;
}

Parameter powerCap() {
    return amount(
        "power_cap_w", Text::tr("Power cap"),
        Text::tr(
            "The most that one accelerator may draw. It lowers the matrix rate and the power together, and must be at least a quarter of the rated power."),
        {Measure::Watts, 1, Text::tr("W")}, {20, 10000}, Text::tr("none"));
}

Parameter deadline() {
    return amount("deadline_days", Text::tr("Deadline"),
                  Text::tr("The longest that the whole run may take, failures and checkpoints included."),
                  {Measure::Seconds, 86400, Text::tr("days")}, {0.001, 36500}, Text::tr("none"));
}

Parameter words(const char* key, Text label, Text help, Text whenUnset) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .type = SettingType::Words,
            .whenUnset = std::move(whenUnset)};
}

QList<Parameter> calibrationParameters() {
    QList<Name> accelerators;
    for (const Part& part : Catalog::builtIn().ofKind(PartKind::Accelerator))
        accelerators.append({part.id.value, Text::plain(part.name)});
    return {
        amount(
            "pilot_tokens_per_s", Text::tr("Pilot’s throughput"),
            Text::tr(
                "Tokens a second for each accelerator that you measured with these settings; for serving, output tokens at the requests at once that are set, or else at as many as fit. Speeds on that accelerator are scaled to agree."),
            {Measure::TokensPerSecond, 1, Text::tr("tokens/s each")}, {1e-3, 1e9}, Text::tr("no pilot")),
        choice("pilot_accelerator", Text::tr("Pilot ran on"), Text::tr("The pilot corrects this accelerator only."),
               accelerators, Text::tr("not said")),
        count("pilot_accelerators", Text::tr("Pilot’s accelerators"), Text::tr("How many the pilot ran on."), {1, 1e6},
              8.0),
        words("constants", Text::tr("Refitted constants"), Text::tr("From calibrating on a table of your own runs."),
              Text::tr("as shipped")),
    };
}

QList<Parameter> stackParameters() {
    return {
        choice("written_for", Text::tr("Code is written for"),
               Text::tr("Running on another stack adds a cost for porting."),
               {{"cuda", Text::plain("CUDA")},
                {"rocm", Text::plain("ROCm")},
                {"xla", Text::plain("XLA")},
                {"gaudi", Text::plain("Gaudi")}},
               Text::tr("the cluster’s stack")),
        choice("also_uses", Text::tr("Also depends on"),
               Text::tr("A further part of the software, to be audited and ported."),
               {{"cuda-kernels", Text::tr("Own CUDA kernels")},
                {"triton-kernels", Text::tr("Triton kernels")},
                {"triton-server", Text::plain("Triton Inference Server")},
                {"onnx-runtime", Text::plain("ONNX Runtime")}},
               Text::tr("nothing")),
        amount("porting_weeks", Text::tr("Porting effort"),
               Text::tr("Counted only on a stack that the code is not written for."),
               {Measure::Number, 1, Text::tr("engineer-weeks")}, {0, 10000}, Text::tr("from the audit")),
        words(
            "stack_corrections", Text::tr("Corrections to the audit"),
            Text::tr("What you know better than the table, such as “sglang on Gaudi = port; fp8 on TPU v5 = native”."),
            Text::tr("none")),
    };
}

QList<ParameterGroup> trainingParameters() {
    using enum NumberFormat;
    const SettingUnit minutes{Measure::Seconds, 60, Text::tr("min")};
    const QList<Parameter> job{
        choice("method", Text::tr("Method"),
               Text::tr("LoRA trains small adapters beside frozen weights; QLoRA also holds those weights in 4 bits."),
               namesOf<Method>(), "full"),
        count("seq_len", Text::tr("Sequence length"), Text::tr("Tokens in one training sequence."), {1, 1 << 24},
              Text::tr("the model’s, up to 8,192"), Text::tr("tokens")),
        count("global_batch", Text::tr("Global batch"),
              Text::tr("Sequences in one optimizer step. An automatic layout may move it by up to 10%."), {1, 1 << 26},
              Text::tr("to suit the cluster"), Text::tr("sequences")),
        choice("precision", Text::tr("Precision"),
               Text::tr("Of the matrix multiplications. Weights and optimizer keep their size."),
               formats({Bf16, Fp16, Fp8, Fp4}), "bf16"),
        amount("dataset_billion_tokens", Text::tr("Data set"),
               Text::tr("Tokens in one epoch, in billions. Unless it is set, 20 tokens for each trained parameter."),
               {Measure::LargeCount, giga, Text::tr("B tokens")}, {1e-6, 1e6}, Text::tr("automatic")),
        amount("epochs", Text::tr("Epochs"), Text::tr("Passes over the data set."), {}, {0.01, 1e4}, 1.0),
        deadline(),
    };
    const QList<Parameter> tuning{
        choice("software", Text::tr("Framework"), Text::tr("Kernels and memory use differ between frameworks."),
               namesOf<Framework>(), Text::tr("Megatron; MaxText on TPU")),
        count("lora_rank", Text::tr("LoRA rank"),
              Text::tr("Of the adapters on attention and dense MLPs, for LoRA and QLoRA."), {1, 4096}, 16.0),
        powerCap(),
        toggle("flash_attention", Text::tr("Fused attention"),
               Text::tr("FlashAttention or the like, which never stores the scores."), 1.0),
        toggle("sequence_parallel", Text::tr("Sequence parallelism"),
               Text::tr("Tensor ranks also split the norms and their activations."), 1.0),
        toggle("tp_overlap", Text::tr("Overlap tensor traffic"),
               Text::tr("Tensor-parallel collectives run beside the matrix multiplications."), 1.0),
        toggle("dp_overlap", Text::tr("Overlap data traffic"),
               Text::tr("Gradients and weights are exchanged beside the passes."), 1.0),
        amount("capacity_factor", Text::tr("Expert capacity"),
               Text::tr("Each expert’s batch is padded to this multiple of an even share."), {}, {0.25, 16},
               Text::tr("no padding")),
    };
    const QList<Parameter> failures{
        amount("failure_rate", Text::tr("Failures"),
               Text::tr("Stops of the job in 1,000 node-days. Llama 3’s training had 3.8."),
               {Measure::Number, 1, Text::tr("in 1,000 node-days")}, {0.001, 1000}, 3.8),
        amount("restart_min", Text::tr("Restart"), Text::tr("From a failure until the job trains again."), minutes,
               {0, 10000}, 10.0),
        amount("checkpoint_interval_min", Text::tr("Checkpoint every"), Text::tr("Training time between checkpoints."),
               minutes, {0.1, 1e6}, Text::tr("the best interval")),
        amount("bytes_per_token", Text::tr("Data read for a token"),
               Text::tr("Four bytes for tokenised text; thousands for images or audio."),
               {Measure::StoredBytes, 1, Text::tr("B", "bytes")}, {0.1, 1e9}, 4.0),
    };
    return {{{}, job}, {Text::tr("Framework and power"), tuning}, {Text::tr("Failures and storage"), failures}};
}

QList<ParameterGroup> servingParameters() {
    using enum NumberFormat;
    const SettingUnit milliseconds{Measure::Seconds, 1e-3, Text::tr("ms")};
    const QList<Parameter> job{
        choice("weight_precision", Text::tr("Weights"), Text::tr("Embeddings and the output head stay at 16 bits."),
               formats({Bf16, Fp16, Fp8, Int8, Fp4, Nvfp4, Mxfp4, Int4}), Text::tr("as the checkpoint")),
        choice("kv_precision", Text::tr("KV cache"), Text::tr("The precision of cached keys and values."),
               formats({Bf16, Fp16, Fp8, Int8, Fp4, Int4}), "bf16"),
        count("input_tokens", Text::tr("Prompt"), Text::tr("The mean length of a prompt."), {1, 1 << 24}, 1024.0,
              Text::tr("tokens")),
        count("output_tokens", Text::tr("Answer"), Text::tr("The mean length of an answer."), {1, 1 << 24}, 1024.0,
              Text::tr("tokens")),
        count("concurrency", Text::tr("Requests at once"), Text::tr("In one replica. Their KV cache must fit."),
              {1, 1e6}, Text::tr("as many as fit")),
        amount("request_rate", Text::tr("Request rate"),
               Text::tr("The demand over all replicas, from which their number is worked out."),
               {Measure::Number, 1, Text::tr("a second")}, {1e-4, 1e8}, Text::tr("none")),
        amount("ttft_target_ms", Text::tr("First token within"), Text::tr("The batch is lowered until this is met."),
               milliseconds, {1, 1e7}, Text::tr("no target")),
        amount("tpot_target_ms", Text::tr("Next token within"),
               Text::tr("The mean time between tokens, the first left out. The batch is lowered until this is met."),
               milliseconds, {0.1, 1e6}, Text::tr("no target")),
    };
    const QList<Parameter> tuning{
        choice("software", Text::tr("Engine"), Text::tr("The serving software."), namesOf<Engine>(), "vllm"),
        choice("arrivals", Text::tr("Arrivals"),
               Text::tr("Requests come evenly, all at once into a running engine, or as one fixed batch."),
               namesOf<Arrivals>(), "steady"),
        choice("mig", Text::tr("MIG slice"),
               Text::tr("Cuts each accelerator into instances that each serve a small model."),
               {{"1g", Text::tr("One slice (1g)")},
                {"2g", Text::tr("Two slices (2g)")},
                {"3g", Text::tr("Three slices (3g)")}},
               Text::tr("whole accelerators")),
        powerCap(),
        amount("memory_fraction", Text::tr("Memory fraction"), Text::tr("The share of memory that the engine may use."),
               {Measure::Share}, {0.05, 1}, 0.9),
        amount("reserve_gib", Text::tr("Engine’s reserve"),
               Text::tr("Activations and buffers. Older engines take 5 to 8 GiB."),
               {Measure::Bytes, gibi, Text::tr("GiB")}, {0, 1000}, Text::tr("as vLLM 0.19")),
    };
    return {{{}, job}, {Text::tr("Engine, MIG and power"), tuning}};
}

QList<Parameter> generalParameters() {
    using enum NumberFormat;
    QList<Name> presets;
    for (const GeneralJob& preset : generalPresets()) presets.append(preset.name);
    const Text preset = Text::tr("the preset’s");
    const auto gigabytes = [&](const char* key, const Text& label, const Text& help) {
        return amount(key, label, help, {Measure::StoredBytes, giga, Text::tr("GB")}, {0, 1e12}, preset);
    };
    return {
        choice("preset", Text::tr("Illustrative preset"),
               Text::tr("Orders of magnitude for whatever is not set below. Replace them with your own profile."),
               presets, "vision"),
        choice("precision", Text::tr("Precision"), Text::tr("Of the arithmetic."), formats({Fp64, Fp32, Bf16, Fp8}),
               preset),
        amount("step_tflop", Text::tr("Arithmetic a step"), Text::tr("Over all accelerators."),
               {Measure::Flop, tera, Text::tr("TFLOP")}, {1e-9, 1e12}, preset),
        gigabytes("step_gb", Text::tr("Memory traffic a step"), Text::tr("Read and written, over all accelerators.")),
        gigabytes("memory_gb", Text::tr("Working set"), Text::tr("Memory that is divided among the accelerators.")),
        gigabytes("copied_gb", Text::tr("Held by each"), Text::tr("Memory that every accelerator holds a copy of.")),
        gigabytes("exchange_gb", Text::tr("Sent by each a step"), Text::tr("To its neighbours, or around a ring.")),
        gigabytes("read_gb", Text::tr("Read a step"), Text::tr("From storage, by the whole job.")),
        amount("steps", Text::tr("Steps"), Text::tr("In one run."), {Measure::Count}, {1, 1e15}, preset),
        deadline(),
        amount("efficiency", Text::tr("Share of peak"), Text::tr("What its arithmetic reaches when memory keeps up."),
               {Measure::Share}, {0.001, 1}, preset),
        toggle("matrix_algebra", Text::tr("Dense matrix algebra"),
               Text::tr("Only this uses FP64 matrix units; other work runs at the vector rate."), preset),
        powerCap(),
    };
}

} // namespace

template <> const QList<Name>& namesOf<Method>() {
    static const QList<Name> names{
        {"full", Text::tr("Full training")}, {"lora", Text::plain("LoRA")}, {"qlora", Text::plain("QLoRA")}};
    return names;
}

template <> const QList<Name>& namesOf<Framework>() {
    static const QList<Name> names{{"megatron", Text::plain("Megatron")},
                                   {"pytorch", Text::plain("PyTorch FSDP")},
                                   {"maxtext", Text::plain("MaxText (JAX)")},
                                   {"other", Text::tr("Other")}};
    return names;
}

template <> const QList<Name>& namesOf<Recompute>() {
    static const QList<Name> names{
        {"none", Text::tr("None")}, {"selective", Text::tr("Selective")}, {"full", Text::tr("Full")}};
    return names;
}

template <> const QList<Name>& namesOf<Arrivals>() {
    static const QList<Name> names{
        {"steady", Text::tr("Steady")}, {"waves", Text::tr("In waves")}, {"static", Text::tr("Static batch")}};
    return names;
}

template <> const QList<Name>& namesOf<Engine>() {
    static const QList<Name> names{{"vllm", Text::plain("vLLM")},
                                   {"sglang", Text::plain("SGLang")},
                                   {"tensorrt-llm", Text::plain("TensorRT-LLM")},
                                   {"atom", Text::plain("ATOM")},
                                   {"other", Text::tr("Other")}};
    return names;
}

const QList<ParameterGroup>& workloadParameterGroups(WorkloadKind kind) {
    static const ParameterGroup calibration{Text::tr("Your own measurements"), calibrationParameters()};
    static const ParameterGroup stack{Text::tr("Software stack and porting"), stackParameters()};
    static const QList<ParameterGroup> byKind[] = {trainingParameters() << calibration << stack,
                                                   servingParameters() << calibration << stack,
                                                   {{{}, generalParameters()}, stack}};
    return byKind[static_cast<int>(kind)];
}

const QList<Parameter>& workloadParameters(WorkloadKind kind) {
    static const QList<QList<Parameter>> byKind = [] {
        QList<QList<Parameter>> all;
        for (const WorkloadKind each : allValues<WorkloadKind>()) {
            all.emplace_back();
            for (const ParameterGroup& group : workloadParameterGroups(each)) all.last() += group.parameters;
            // In no group, so that no form shows it.
            if (each != WorkloadKind::General)
                all.last() += words("pilot_measured_for", Text::tr("What the pilot measured"), {}, {});
        }
        return all;
    }();
    return byKind[static_cast<int>(kind)];
}

const QList<Parameter>& layoutParameters(WorkloadKind kind) {
    const Text automatic = Text::tr("automatic");
    const Range ranks{1, 4096};
    static const Parameter tensor =
        count("tp", Text::tr("Tensor (tp)"), Text::tr("Accelerators that split each matrix."), ranks, automatic);
    static const Parameter pipeline =
        count("pp", Text::tr("Pipeline (pp)"), Text::tr("Stages that split the layers."), ranks, automatic);
    static const Parameter expert =
        count("ep", Text::tr("Expert (ep)"), Text::tr("Accelerators that share out the experts."), ranks, automatic);
    static const QList<Parameter> byKind[] = {
        {tensor, pipeline,
         count("cp", Text::tr("Context (cp)"), Text::tr("Accelerators that split each sequence."), ranks, automatic),
         expert,
         count("virtual_stages", Text::tr("Virtual stages"),
               Text::tr("Interleaving shrinks the pipeline’s bubble, for more traffic."), {1, 1024}, automatic),
         count("micro_batch", Text::tr("Micro-batch"), Text::tr("Sequences in one pass of a data-parallel rank."),
               {1, 65536}, automatic),
         count("zero_stage", Text::tr("ZeRO stage"),
               Text::tr("1 shards the optimizer, 2 also the gradients, 3 also the weights."), {0, 3}, automatic),
         count("shard_group", Text::tr("Shard group"),
               Text::tr("Ranks that ZeRO shards over; further ranks hold copies."), {1, 1 << 24}, Text::tr("all")),
         choice("recompute", Text::tr("Recompute"), Text::tr("Trades time for the memory of activations."),
                namesOf<Recompute>(), automatic)},
        {tensor, pipeline, expert,
         toggle("attention_dp", Text::tr("Data-parallel attention"),
                Text::tr("Each tensor rank attends to its own requests; only the experts are split."), automatic)},
        {},
    };
    return byKind[static_cast<int>(kind)];
}

} // namespace rr
