#include "views/document/remedies.h"

namespace rr {

namespace {
constexpr int pauseMilliseconds = 80;
constexpr int findingsSearchedUnasked = 12;
} // namespace

Remedies::Remedies(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_searcher([this](const Found& found) {
          m_found.insert(found.first, found.second);
          if (found.second) emit changed();
          searchNext();
      }) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &Remedies::searchNext);
    // A search takes a core from the next edit, and for longer the larger the site.
    connect(&document, &Document::resultsChanged, this, [this] {
        m_pause.start(std::max(pauseMilliseconds, static_cast<int>(m_document.scenario().racks.size() / 10)));
    });
    // A remedy holds a whole project, so one from before an edit would undo that edit.
    connect(&document, &Document::projectChanged, this, [this] {
        m_pause.stop();
        m_searcher.cancel();
        m_wanted.reset();
        if (!std::exchange(m_found, {}).isEmpty()) emit changed();
    });
    m_pause.start();
}

const Remedy* Remedies::of(const Finding& finding) const {
    const auto found = m_found.constFind({finding.code, finding.subject});
    return found == m_found.cend() || !*found ? nullptr : &**found;
}

void Remedies::want(const Finding& finding) {
    if (finding.fixes.isEmpty() || of(finding)) return;
    m_wanted = {finding.code, finding.subject};
    m_pause.start();
}

void Remedies::searchNext() {
    if (m_document.isStale()) return;
    const Finding* next = nullptr;
    for (int index = 0; const Finding& finding : m_document.results().findings) {
        const WaiverKey key(finding.code, finding.subject);
        const bool due = index++ < findingsSearchedUnasked && !next;
        if ((due || m_wanted == key) && !finding.waiver && !finding.fixes.isEmpty() && !m_found.contains(key))
            next = &finding;
    }
    if (!next) return;
    m_searcher.request(
        [finding = *next, results = m_document.sharedResults(), catalog = m_document.catalog(), cache = &m_cache] {
            return Found({finding.code, finding.subject}, remedyFor(*results, finding, catalog, cache));
        });
}

} // namespace rr
