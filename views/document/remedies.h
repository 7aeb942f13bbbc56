#pragma once

#include "model/decide/remedy.h"
#include "views/document/document.h"

#include <QTimer>

namespace rr {

/// Works out the fixes for the current findings in the background. Each is tried on a copy of the project, which is
/// too slow for the path of an edit, so the search starts once editing pauses.
class Remedies : public QObject {
    Q_OBJECT

public:
    explicit Remedies(Document& document, QObject* parent = nullptr);

    /// Null if the finding has none, or none yet.
    const Remedy* of(const Finding& finding) const;
    /// Also looks for the fix of a finding that is too far down the list to be searched unasked.
    void want(const Finding& finding);

signals:
    void changed();

private:
    using Found = std::pair<WaiverKey, std::optional<Remedy>>;

    /// One finding at a time, so that an edit or closing the window waits for no more than one.
    void searchNext();

    Document& m_document;
    /// Empty where the search found none.
    QMap<WaiverKey, std::optional<Remedy>> m_found;
    std::optional<WaiverKey> m_wanted;
    QTimer m_pause;
    StageCache m_cache; // Touched only by the searcher's thread.
    LatestOnly<Found> m_searcher;
};

} // namespace rr
