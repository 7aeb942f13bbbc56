#include "views/quotes/importer.h"

#include "model/decide/plannedlayout.h"
#include "model/import/matchingwatch.h"
#include "model/plan/edits.h"
#include "views/quotes/shortname.h"

#include <QApplication>
#include <QTimer>

namespace rr {

struct QuoteImporter::Done {
    Project before{};
    QuoteRequest request{};
    Result<QuoteReading> reading{};
    Result<AddedOffer> added{};
};

namespace {

constexpr char revisesKey[] = "revises";

Result<QuoteReading> readRequest(QuoteRequest& request, const Project& project, const Progress& progress) {
    if (!request.path.isEmpty()) {
        const Result<QByteArray> source = readQuoteFile(std::exchange(request.path, {}));
        if (!source) return fail(source.error());
        request.source = *source;
    }
    const HeldOffer offer = project.scenarios.value(request.scenario).offer;
    if (request.kind != QuoteRequest::Kind::Add && !offer)
        return fail(Text::tr("The quote is no longer in the project."));
    const bool again = request.kind == QuoteRequest::Kind::Reread;
    return withEntries({}, amended(again ? entriesOf(offer->quote.choices) : ChoiceEntries(), request.entries))
        .and_then([&](const ReadingChoices& choices) {
            if (again) return readQuote(offer->quote.source, offer->quote.fileName, choices, progress);
            return offer ? readRevision(request.source, request.fileName, offer->quote, choices, progress)
                         : readQuote(request.source, request.fileName, choices, progress);
        });
}

/// A second quote from one vendor would otherwise be ranked against the one that it replaces.
QList<ReadingQuestion> askWhetherItRevises(const Quote& quote, const QuoteRequest& request, const Project& project) {
    const QString vendor = shortNameOfVendor(quote.vendor);
    QList<ReadingAnswer> answers;
    for (const Scenario& scenario : project.scenarios) {
        if (vendor.isEmpty() || !scenario.offer || !request.mayRevise.contains(scenario.id)) continue;
        if (shortNameOfVendor(scenario.offer->quote.vendor).compare(vendor, Qt::CaseInsensitive) == 0)
            answers.append(
                {Text::tr("Revises %1").arg(scenario.name), {{revisesKey, QString::number(scenario.id.value)}}});
    }
    if (answers.isEmpty()) return {};
    if (answers.size() == 1) answers.first().label = Text::tr("A revision");
    answers.append({Text::tr("A separate offer"), {{revisesKey, "0"}}});
    return {{Text::tr("The project already has a quote from %1. A revision takes its place and keeps your corrections.")
                 .arg(vendor),
             {},
             answers}};
}

Result<AddedOffer> projectWith(const Quote& quote, const QuoteRequest& request, const Project& project,
                               const Catalog& catalog, const PersonalLibrary& library) {
    if (request.kind == QuoteRequest::Kind::Add) {
        const QString vendor = shortNameOfVendor(quote.vendor);
        const QString name = vendor.isEmpty() ? vendor : freeScenarioName(project, vendor);
        return rememberedCorrections(library)
            .and_then(
                [&](const Corrections& remembered) { return addOffer(project, quote, catalog, name, remembered); })
            .map([&](const AddedOffer& added) { return laidOutAsPlanned(added, catalog); });
    }
    const auto take = request.kind == QuoteRequest::Kind::Revise ? reviseOffer : rereadOffer;
    return take(project, request.scenario, quote, catalog).map([&](const Project& next) {
        return AddedOffer{next, request.scenario};
    });
}

} // namespace

QuoteImporter::QuoteImporter(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::opened, this, [this] {
        // They were meant for the project that is gone.
        m_queue.clear();
        m_drafts.clear();
        cancel();
    });
}

QuoteImporter::~QuoteImporter() {
    if (m_cancelled) *m_cancelled = true;
    m_pool.waitForDone();
}

void QuoteImporter::start(QuoteRequest request) {
    if (request.kind == QuoteRequest::Kind::Add) request.mayRevise = m_document.project().scenarios.keys();
    enqueue({request});
}

void QuoteImporter::enqueue(const Job& job) {
    m_queue.append(job);
    if (m_queue.size() == 1) runNext();
}

void QuoteImporter::cancel() {
    if (m_cancelled) *m_cancelled = true;
    for (const Job& job : std::exchange(m_queue, {})) {
        if (job.answered) m_drafts.append(*job.answered);
    }
    m_refusals.clear();
    emit changed(-1);
}

void QuoteImporter::answer(qsizetype draft, const ChoiceEntries& entries) {
    if (draft < 0 || draft >= m_drafts.size()) return;
    Job job{m_drafts[draft].request, m_drafts.takeAt(draft)};
    job.request.entries = amended(job.request.entries, entries);
    if (entries.contains(revisesKey)) {
        job.request.mayRevise.clear();
        job.request.scenario = {job.request.entries.take(revisesKey).toLongLong()};
        if (job.request.scenario) job.request.kind = QuoteRequest::Kind::Revise;
    }
    enqueue(job);
}

void QuoteImporter::discard(qsizetype draft) {
    if (draft >= 0 && draft < m_drafts.size()) m_drafts.removeAt(draft);
    emit changed(-1);
}

void QuoteImporter::runNext() {
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    const QuoteRequest& request = m_queue.first().request;
    emit progressed(request.fileName, 0);
    m_pool.start([this, cancelled = m_cancelled, started = Done{m_document.project(), request},
                  catalog = m_document.catalog(), library = m_document.library()] {
        Done done = started;
        const auto post = [&](const std::function<void()>& deliver) {
            QMetaObject::invokeMethod(
                this,
                [cancelled, deliver] {
                    if (!*cancelled) deliver();
                },
                Qt::QueuedConnection);
        };
        int shown = 0;
        done.reading = readRequest(done.request, done.before, [&](double share) {
            // The last fifth is for matching and racking.
            const int percent = static_cast<int>(share * 80);
            if (std::exchange(shown, percent) != percent)
                post([this, name = started.request.fileName, percent] { emit progressed(name, percent); });
            return !*cancelled;
        });
        if (done.reading && done.reading->questions.isEmpty())
            done.reading->questions = askWhetherItRevises(done.reading->quote, done.request, done.before);
        const MatchingWatch watch([&] { return !*cancelled; });
        if (done.reading && done.reading->questions.isEmpty() && !*cancelled)
            done.added = projectWith(done.reading->quote, done.request, done.before, catalog, library);
        post([this, done] { finish(done); });
    });
}

void QuoteImporter::finish(const Done& done) {
    // An open dialog may go on to apply the project as it found it, which would drop this quote.
    if (QApplication::activeModalWidget()) {
        constexpr int retryMilliseconds = 100;
        return QTimer::singleShot(retryMilliseconds, this, [this, done, cancelled = m_cancelled] {
            if (!*cancelled) finish(done);
        });
    }
    // An edit that was made meanwhile must not be lost.
    if (done.before != m_document.project()) return runNext();
    const Job job = m_queue.takeFirst();
    qsizetype shown = -1;
    if (done.reading && !done.reading->questions.isEmpty()) {
        shown = m_drafts.size();
        m_drafts.append({done.request, *done.reading});
    } else {
        const QString step = done.request.kind == QuoteRequest::Kind::Add      ? tr("Import %1")
                             : done.request.kind == QuoteRequest::Kind::Revise ? tr("Import the revision %1")
                                                                               : tr("Change how %1 is read");
        const Result<void> applied =
            done.reading.and_then([&](const QuoteReading&) { return done.added; })
                .and_then([&](const AddedOffer& added) {
                    return m_document.apply(step.arg(done.request.fileName), added.project, added.scenario);
                });
        if (applied && done.request.kind == QuoteRequest::Kind::Revise) emit revised();
        if (!applied) m_refusals.append(applied.error().message.toString());
        if (!applied && job.answered) {
            shown = m_drafts.size();
            m_drafts.append(*job.answered);
        }
    }
    if (!m_queue.isEmpty())
        runNext();
    else if (!m_refusals.isEmpty())
        m_document.report(fail(Text::plain(std::exchange(m_refusals, {}).join(u'\n'))));
    emit changed(shown);
}

} // namespace rr
