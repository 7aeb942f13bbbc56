#pragma once

#include "model/catalog/catalog.h"
#include "model/plan/rack.h"

namespace rr {

// How a request for quotation words a part. The matcher reads the same words, so a line that comes back unchanged is
// the very part that was asked for, and a line that the vendor has changed is read like any other. The workbook
// is written, and read, in English whatever the user's language.

struct RequestedPart {
    /// "GPU server: NVIDIA DGX H100".
    QString description{};
    /// "8x H100 SXM5 80 GB, 8U, 10.2 kW maximum". Metric and in the C locale, since it is read back.
    QString specification{};
};

/// `accelerator` is the part's own, if it has any. With an empty `name`, only its kind and figures tell what it is.
RequestedPart requestedPart(const Part& part, const Part* accelerator, const QString& name);
/// With its maker's: "NVIDIA DGX H100".
QString fullNameOf(const Part& part);
/// What ends a switch's specification: "; compute network, spine".
QString requestedUse(Network network, SwitchRole role);

/// What stands for the amount of a line until its price is filled in.
QString openPriceWords();

/// Knows the lines of a request again. Every text is folded.
class RequestIndex {
public:
    explicit RequestIndex(const Catalog& catalog) : m_catalog(catalog) {}

    /// Null unless the text is, word for word, that of a part of the catalog.
    const Part* find(const QString& text) const;
    static std::optional<std::pair<Network, SwitchRole>> useIn(const QString& text);

private:
    const Catalog& m_catalog;
    /// Built when a line first looks like a request's.
    mutable QHash<QString, const Part*> m_parts;
};

} // namespace rr
