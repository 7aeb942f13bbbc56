#include "views/widgets/glossary.h"

namespace rr {

GlossaryTopic workloadTerms() {
    return {
        Text::tr("Workloads"),
        {{"accelerators accelerator", Text::tr("Accelerator"),
          Text::tr("A GPU, or a similar chip that does the AI arithmetic.")},
         {"nodes node", Text::tr("Node"), Text::tr("One server with its accelerators, most often eight.")},
         {"pool", Text::tr("Pool"), Text::tr("A named set of nodes of one type, to which workloads are assigned.")},
         {"memory memory.fits fits memory.required memory.available", Text::tr("Memory fit"),
          Text::tr(
              "Whether the model and its working data fit in the memory of each GPU. If they do not, the job cannot run at all.")},
         {"bottleneck", Text::tr("Bottleneck"),
          Text::tr("The resource that holds the job back most: doubling it would save the most time.")},
         {"token train.tokens train.dataset_tokens", Text::tr("Token"),
          Text::tr("A piece of text as a model reads it, about three quarters of an English word.")},
         {"throughput speed size.speed train.tokens_per_s train.tokens_per_s_per_accelerator serve.tokens_per_s serve.output_tokens_per_s tokens_per_s tokens_per_s_per_accelerator",
          Text::tr("Throughput"),
          Text::tr("How much work is done each second, usually in tokens. It is a prediction, with a likely range.")},
         {"train.mfu mfu", Text::tr("MFU"),
          Text::tr(
              "Model FLOPs utilization: the share of the GPUs’ peak arithmetic that goes into the model. Large runs often reach 35% to 50%.")},
         {"step.time step_time general.steps_per_s", Text::tr("Step"),
          Text::tr("One round of a job. In training, the model reads one batch and is updated once.")},
         {"batch global_batch micro_batch train.global_batch serve.batch serve.largest_batch", Text::tr("Batch"),
          Text::tr(
              "The sequences or requests that are worked on together. A larger batch uses a GPU better, and needs more memory.")},
         {"layout", Text::tr("Layout"),
          Text::tr(
              "How the job is split over the GPUs: within layers (TP), by layers (PP), along the text (CP), by experts (EP) and into copies (DP).")},
         {"tp", Text::tr("Tensor parallel (TP)"),
          Text::tr("Each layer is split over several GPUs. They talk all the time, so they should share a node.")},
         {"pp layout.bubble step.bubble bubble", Text::tr("Pipeline parallel (PP)"),
          Text::tr(
              "Groups of layers sit on different GPUs, like an assembly line. The time in which some wait for the others is the bubble.")},
         {"dp zero zero_stage", Text::tr("Data parallel (DP) and ZeRO"),
          Text::tr(
              "Copies of the model work on different data. ZeRO saves memory by sharing out what each copy would otherwise hold whole.")},
         {"recompute", Text::tr("Recompute"),
          Text::tr("Saves memory in training by working some results out a second time instead of keeping them.")},
         {"precision weight_precision kv_precision model.stored_as", Text::tr("Precision"),
          Text::tr(
              "The bits in each number of the model, such as 16 (BF16) or 8 (FP8). Fewer are faster and smaller, and can cost quality.")},
         {"model.parameters model.active_parameters serve.weights_gib_per_accelerator", Text::tr("Parameters"),
          Text::tr(
              "The numbers that a model has learned, also called weights. The active ones are those that each token uses.")},
         {"model.experts model.experts_per_token model.expert_ffn ep", Text::tr("Experts"),
          Text::tr(
              "Parts of a layer of which each token uses only a few. All take memory, but only those in use take time.")},
         {"kv_cache serve.kv_bytes serve.kv_tokens model.kv_bytes_per_token model.kv_heads", Text::tr("KV cache"),
          Text::tr(
              "What a serving model remembers of each conversation in progress. It grows with every token, and limits how many requests fit at once.")},
         {"serve.longest_context seq_len", Text::tr("Context"),
          Text::tr("The tokens that the model sees at once. In serving, that is the prompt and the answer so far.")},
         {"serve.first_token_time serve.ttft_ms ttft ttft_target_ms", Text::tr("Time to first token"),
          Text::tr("How long a user waits before the answer starts.")},
         {"serve.next_token_time serve.tpot_ms tpot tpot_target_ms", Text::tr("Time between tokens"),
          Text::tr("How fast the answer flows once it has started. 50 ms is 20 tokens a second.")},
         {"serve.replicas serve.replicas_needed replicas", Text::tr("Replica"),
          Text::tr("One complete copy of the model that answers requests. More replicas serve more users.")},
         {"mig", Text::tr("MIG"), Text::tr("Cuts one GPU into slices that each serve a small model.")},
         {"train.goodput goodput train.lost_share", Text::tr("Goodput"),
          Text::tr(
              "The share of the time that moves training forward. The rest is lost to checkpoints, failures and restarts.")},
         {"train.checkpoint_bytes train.checkpoint_time train.checkpoint_interval", Text::tr("Checkpoint"),
          Text::tr("A saved copy of a training run, from which it resumes after a failure.")},
         {"train.epoch_time", Text::tr("Epoch"), Text::tr("One pass through the whole data set.")},
         {"general.intensity", Text::tr("Arithmetic intensity"),
          Text::tr(
              "Operations for each byte read from memory. If it is low, memory sets the speed; if high, arithmetic does.")},
         {"speed.basis workloads/basis speeds/basis spread throughput_low range", Text::tr("Basis of a speed"),
          Text::tr(
              "How close the case is to the measured runs that the model was fitted to. The further away, the wider the likely range.")},
         {"systems/name", Text::tr("System"), Text::tr("A server or rack of the catalog, or a cloud’s offer of one.")},
         {"systems/standing systems/why", Text::tr("Verdict"),
          Text::tr(
              "Whether some number of this system meets the need within the limits, and if not, which limit stops it.")},
         {"software stack/support precisions/support", Text::tr("Software stack"),
          Text::tr(
              "The drivers and libraries that your code needs, such as CUDA or ROCm. Moving to another takes engineering time.")}}};
}

} // namespace rr
