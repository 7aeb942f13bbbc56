#include "model/workload/formats.h"

namespace rr {

template <> const QList<Name>& namesOf<NumberFormat>() {
    static const QList<Name> names{{"fp64", Text::plain("FP64")},   {"fp32", Text::plain("FP32")},
                                   {"bf16", Text::plain("BF16")},   {"fp16", Text::plain("FP16")},
                                   {"fp8", Text::plain("FP8")},     {"int8", Text::plain("INT8")},
                                   {"fp4", Text::plain("FP4")},     {"nvfp4", Text::plain("NVFP4")},
                                   {"mxfp4", Text::plain("MXFP4")}, {"int4", Text::plain("INT4")}};
    return names;
}

double bitsOf(NumberFormat format) {
    switch (format) {
    case NumberFormat::Fp64: return 64;
    case NumberFormat::Fp32: return 32;
    case NumberFormat::Bf16:
    case NumberFormat::Fp16: return 16;
    case NumberFormat::Fp8:
    case NumberFormat::Int8: return 8;
    case NumberFormat::Fp4:
    case NumberFormat::Nvfp4: return 4 + 8.0 / 16;
    case NumberFormat::Mxfp4: return 4 + 8.0 / 32;
    case NumberFormat::Int4: return 4 + 20.0 / 128; // A 16-bit scale and a 4-bit zero point for each group.
    }
    return 16;
}

} // namespace rr
