#include "views/widgets/progress.h"

#include "views/widgets/basics.h"

#include <QDialog>
#include <QProgressBar>
#include <QThreadPool>
#include <QTimer>

namespace rr {

std::optional<Result<void>> withProgress(QWidget* parent, const QString& title,
                                         const std::function<Result<void>(const Proceed&)>& work) {
    constexpr int momentMilliseconds = 300;
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
    Result<void> outcome;
    QThreadPool worker;
    worker.start([&] {
        outcome = work([&](double share) {
            percent = static_cast<int>(share * 100);
            return !cancelled;
        });
    });
    if (worker.waitForDone(momentMilliseconds)) return outcome;

    QDialog dialog(parent);
    dialog.setObjectName("progress");
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(360);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(title);
    bar->setTextVisible(false);
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(makeLabel(title));
    layout->addWidget(bar);
    layout->addWidget(makeButton(Text::tr("Cancel").toString(), &dialog, [&] { dialog.reject(); }), 0, Qt::AlignRight);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        bar->setValue(percent);
        if (worker.waitForDone(0)) dialog.accept();
    });
    poll.start(40);
    cancelled = dialog.exec() == QDialog::Rejected;
    worker.waitForDone();
    // Work that ended well before it saw the cancellation has had its effect.
    return cancelled && !outcome ? std::nullopt : std::optional(outcome);
}

} // namespace rr
