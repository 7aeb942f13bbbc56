#include "views/report/frozendialog.h"

#include "model/report/freeze.h"
#include "views/report/previewdialog.h"
#include "views/widgets/basics.h"
#include "views/widgets/projectsaver.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QListWidget>

namespace rr {

namespace {

class FrozenDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(rr::FrozenDialog)

public:
    FrozenDialog(const ReportDesk& desk, QWidget* parent) : QDialog(parent), m_desk(desk) {
        setWindowTitle(tr("Frozen decisions"));
        m_list->setAccessibleName(windowTitle());
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_gist->setWordWrap(true);
        m_status->setObjectName("status");
        m_status->setWordWrap(true);
        QHBoxLayout* buttons = row();
        const auto add = [&](const QString& text, const QString& tip, Result<void> (FrozenDialog::*run)()) {
            QPushButton* button = makeButton(text, this, [this, run] {
                m_status->clear();
                if (const Result<void> outcome = (this->*run)(); !outcome)
                    say(outcome.error().message.toString(), QPalette::BrightText);
            });
            button->setToolTip(plainTip(tip));
            buttons->addWidget(button);
            return button;
        };
        QPushButton* report = add(tr("&Report…"), tr("Shows and exports it as it was."), &FrozenDialog::showReport);
        add(tr("Save &source files…"), tr("Writes the quotes as they were received to a folder."),
            &FrozenDialog::saveSources);
        add(tr("&Open as a copy"), tr("Opens the project as it was, to be evaluated with today’s model."),
            &FrozenDialog::openCopy);
        add(tr("Re&move"), tr("Undo brings it back."), &FrozenDialog::remove);
        buttons->addStretch();
        buttons->addWidget(makeButton(tr("Close"), this, [this] { reject(); }));
        QVBoxLayout* layout = column(this, 12, 16);
        layout->addWidget(m_list, 1);
        layout->addWidget(m_gist);
        layout->addWidget(m_status);
        layout->addLayout(buttons);
        report->setDefault(true);
        resize(660, 380);

        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showGist(); });
        connect(m_list, &QListWidget::itemDoubleClicked, report, &QPushButton::click);
        for (const FrozenDecision& each : desk.document.project().frozen) {
            auto* item = new QListWidgetItem(dayInWords(each.date) + "  ·  " + each.name.simplified(), m_list);
            item->setSizeHint({0, 28});
        }
        m_list->setCurrentRow(m_list->count() - 1);
    }

private:
    FrozenDecision chosen() const { return m_desk.document.project().frozen.value(m_list->currentRow()); }

    void say(const QString& message, QPalette::ColorRole role) {
        m_status->setForegroundRole(role);
        m_status->setText(message);
    }

    void showGist() {
        constexpr int longest = 400;
        const Result<FrozenReport> report = reportFrozenIn(chosen());
        m_gist->setText(report ? report->dossier.sections.first().blocks.value(0).text.simplified().left(longest)
                               : report.error().message.toString());
    }

    Result<void> showReport() {
        return reportFrozenIn(chosen()).map([this](const FrozenReport& report) {
            if (PreviewDialog(m_desk, report.dossier.kind, report, parentWidget()).exec() == QDialog::Accepted)
                accept();
        });
    }

    Result<void> saveSources() {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Save the source files in"),
                                                                 QFileInfo(m_desk.document.path()).path());
        if (folder.isEmpty()) return {};
        return saveSourceFiles(chosen(), folder).map([&](const QStringList& paths) {
            say(tr("Wrote %n file(s) to %1.", nullptr, static_cast<int>(paths.size()))
                    .arg(QDir::toNativeSeparators(folder)),
                QPalette::PlaceholderText);
        });
    }

    /// The copy takes the open project's place, and the decision may be among its unsaved changes.
    Result<void> openCopy() {
        Document& document = m_desk.document;
        const FrozenDecision decision = chosen();
        Result<Project> copy = projectFrozenIn(decision);
        if (!copy) return fail(copy.error());
        if (!ProjectSaver::of(document).mayDiscard(this)) return {};
        copy->name = tr("%1, copy of %2").arg(copy->name, decision.name);
        document.reset(*copy, {}, true);
        accept();
        return {};
    }

    Result<void> remove() {
        Project project = m_desk.document.project();
        const int index = m_list->currentRow();
        const QString name = project.frozen.takeAt(index).name;
        return m_desk.document.apply(tr("Remove “%1”").arg(name), project).map([&] {
            delete m_list->takeItem(index);
            if (m_list->count() == 0) return accept();
            showGist();
        });
    }

    ReportDesk m_desk;
    QListWidget* m_list = new QListWidget;
    QLabel* m_gist = makeLabel();
    QLabel* m_status = makeLabel();
};

} // namespace

void showFrozenDecisions(const ReportDesk& desk, QWidget* parent) {
    if (!desk.document.project().frozen.isEmpty()) {
        FrozenDialog(desk, parent).exec();
        return;
    }
    desk.banner.say(Answer::Status::Plain, Text::tr("No decision is frozen in this project yet.").toString(),
                    {{Text::tr("Freeze one").toString(), [desk, parent] {
                          PreviewDialog(desk, usualReportOf(desk.document.project()), {}, parent).execToFreeze();
                      }}});
}

} // namespace rr
