#include "views/handover/handoverdialog.h"

#include "model/core/files.h"
#include "views/handover/filepreview.h"
#include "views/widgets/basics.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStyledItemDelegate>

namespace rr {

namespace {

enum HandoverRole { PurposeRole = Qt::UserRole, HasBlanksRole };

/// A name, with its purpose beneath it or a dot if it has something to fill in.
class HandoverDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRectF box = QRectF(option.rect).adjusted(0, 1, 0, -1);
        const bool selected = option.state & QStyle::State_Selected;
        const QString purpose = index.data(PurposeRole).toString();
        painter->save();
        if (selected || (option.state & QStyle::State_MouseOver)) {
            paintBox(*painter, box, theme().tint(theme().accent, selected ? 0.14 : 0.06),
                     selected && option.widget->hasFocus() ? theme().accent : QColor(), 6);
        }
        const QRectF name = purpose.isEmpty() ? box.adjusted(10, 0, -22, 0) : box.adjusted(10, 4, -6, -19);
        paintLine(*painter, name, index.data().toString(), fontOf(TypeSize::Body, !purpose.isEmpty()), theme().text);
        paintLine(*painter, name.translated(0, 16), purpose, fontOf(TypeSize::Small), theme().muted);
        if (index.data(HasBlanksRole).toBool())
            paintBox(*painter, QRectF(box.right() - 17, box.center().y() - 4, 8, 8), theme().warning, {}, 4);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {100, index.data(PurposeRole).isValid() ? 44 : 24};
    }
};

QListWidget* makeChooser(const char* objectName, const QString& accessibleName) {
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setItemDelegate(new HandoverDelegate(list));
    list->setFixedWidth(240);
    list->viewport()->setAutoFillBackground(false);
    list->viewport()->setAttribute(Qt::WA_Hover);
    return list;
}

} // namespace

HandoverDialog::HandoverDialog(const Document& document, QWidget* parent)
    : QDialog(parent),
      m_results(document.isStale()
                    ? std::make_shared<const Results>(evaluate(document.project(), document.scenarioId()))
                    : document.sharedResults()),
      m_worker(
          [this](const Prepared& made) {
              m_prepared.insert(made);
              std::exchange(m_next, {})();
          },
          LastPiece::Abandoned) {
    setWindowTitle(tr("Files for the builders"));
    QVBoxLayout* layout = column(this, 12, 16);
    layout->addLayout(makeHeading());
    QHBoxLayout* middle = row(nullptr, 12);
    layout->addLayout(middle, 1);
    middle->addLayout(makeChoosers());
    middle->addWidget(makePreview(), 1);
    layout->addLayout(makeFooter(document));
    resize(QSize(1160, 820).boundedTo(screen()->availableSize() - QSize(60, 70)));
    m_formats->setCurrentRow(0);
    m_formats->setFocus();
}

QLayout* HandoverDialog::makeHeading() {
    QLabel* title = makeLabel(tr("Hand over “%1”").arg(m_results->scenario().name), TypeSize::Title, true);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* heading = row();
    heading->addWidget(title, 1);
    if (m_results->phases.isEmpty()) return heading;
    m_phases = new QComboBox;
    m_phases->setAccessibleName(tr("Phase"));
    m_phases->setToolTip(plainTip(tr("The files describe the racks that are in service in these months.")));
    for (const Phase& phase : m_results->phases)
        m_phases->addItem(monthsOfPhase(phase.period).toString(), phase.period.first);
    m_phases->setCurrentIndex(m_phases->findData((*phaseToHandOver(*m_results, {}))->period.first));
    connect(m_phases, &QComboBox::currentIndexChanged, this, [this] {
        m_prepared.clear();
        chooseFormat();
    });
    heading->addWidget(makeLabel(tr("Phase"), TypeSize::Body, false, QPalette::PlaceholderText));
    heading->addWidget(m_phases);
    return heading;
}

QLayout* HandoverDialog::makeChoosers() {
    m_formats = makeChooser("formats", tr("Formats"));
    for (const HandoverFormat each : allValues<HandoverFormat>())
        (new QListWidgetItem(nameOf(each).label.toString(), m_formats))
            ->setData(PurposeRole, purposeOf(each).toString());
    m_formats->setFixedHeight(m_formats->count() * m_formats->sizeHintForRow(0) + 2);
    m_files = makeChooser("files", tr("Files"));
    connect(m_formats, &QListWidget::currentRowChanged, this, &HandoverDialog::chooseFormat);
    connect(m_files, &QListWidget::currentRowChanged, this, &HandoverDialog::showFile);
    QVBoxLayout* choosers = column(nullptr, 12);
    for (QListWidget* list : {m_formats, m_files}) {
        auto* card = new Card;
        column(card, 0, 6)->addWidget(list);
        choosers->addWidget(card, list == m_files ? 1 : 0);
    }
    return choosers;
}

QWidget* HandoverDialog::makePreview() {
    m_fileName = makeLabel({}, TypeSize::Body, true);
    m_extent = makeLabel({}, TypeSize::Small, false, QPalette::PlaceholderText);
    m_preview = new FilePreview;
    m_preview->setAccessibleName(tr("Preview"));
    QHBoxLayout* caption = row();
    caption->addWidget(m_fileName, 1);
    caption->addWidget(m_extent);
    m_advice = scrolling(new QWidget);
    m_advice->setFocusPolicy(Qt::TabFocus);
    m_advice->setAccessibleName(tr("What to fill in, and notes"));
    auto* advice = new Card;
    column(advice, 0, 10)->addWidget(m_advice);
    advice->setFixedHeight(180);
    auto* filled = new QWidget;
    QVBoxLayout* stack = column(filled, 12);
    stack->addWidget(makeCard(caption, m_preview), 1);
    stack->addWidget(advice);

    m_message = makeLabel({}, TypeSize::Title, false, QPalette::PlaceholderText);
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    auto* empty = new Card;
    column(empty, 0, 60)->addWidget(m_message);
    m_body = new QStackedWidget;
    m_body->addWidget(empty);
    m_body->addWidget(filled);
    return m_body;
}

QLayout* HandoverDialog::makeFooter(const Document& document) {
    const QFileInfo project(document.path());
    const QString folder = document.path().isEmpty()
                               ? QDir::home().filePath(tr("hand-over"))
                               : project.absoluteDir().filePath(tr("%1 hand-over").arg(project.completeBaseName()));
    m_folder = new QLineEdit(QDir::toNativeSeparators(folder));
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(tr("Folder"));
    m_folder->setToolTip(plainTip(tr("Each format goes into a folder of its own inside this one.")));
    m_error = makeLabel({}, TypeSize::Body, false, QPalette::BrightText);
    m_error->setObjectName("error");
    m_error->setWordWrap(true);
    m_error->hide();
    connect(m_folder, &QLineEdit::textChanged, m_error, &QLabel::hide);
    const auto browse = [this] {
        const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder for the files"), m_folder->text());
        if (!chosen.isEmpty()) m_folder->setText(QDir::toNativeSeparators(chosen));
    };
    QPushButton* all = makeButton(tr("Write &all formats"), this, [this] { write(allValues<HandoverFormat>()); });
    all->setEnabled(!m_results->scenario().racks.isEmpty());
    m_write = makeButton(tr("&Write these files"), this, [this] { write({format()}); });
    QHBoxLayout* buttons = row();
    buttons->addWidget(makeLabel(tr("Folder"), TypeSize::Body, false, QPalette::PlaceholderText));
    buttons->addWidget(m_folder, 1);
    buttons->addWidget(makeButton(tr("&Choose…"), this, browse));
    buttons->addSpacing(24);
    buttons->addWidget(makeButton(tr("Cancel"), this, [this] { reject(); }));
    buttons->addWidget(all);
    buttons->addWidget(m_write);
    m_write->setDefault(true);
    QVBoxLayout* footer = column();
    footer->addWidget(m_error);
    footer->addLayout(buttons);
    return footer;
}

HandoverFormat HandoverDialog::format() const {
    return static_cast<HandoverFormat>(m_formats->currentRow());
}

void HandoverDialog::prepare(const QList<HandoverFormat>& formats, std::function<void()> next) {
    QList<HandoverFormat> missing = formats;
    missing.removeIf([this](HandoverFormat each) { return m_prepared.contains(each); });
    m_worker.cancel();
    if (missing.isEmpty()) return next();
    m_files->clear();
    m_message->setText(tr("Preparing the files…"));
    m_body->setCurrentIndex(0);
    m_next = std::move(next);
    const std::optional<int> month = m_phases ? std::optional(m_phases->currentData().toInt()) : std::nullopt;
    m_worker.request([results = m_results, missing, month] {
        Prepared made;
        for (const HandoverFormat each : missing) made.insert(each, handOver(*results, each, month));
        return made;
    });
}

void HandoverDialog::chooseFormat() {
    m_error->hide();
    prepare({format()}, [this] { showFormat(); });
}

void HandoverDialog::showFormat() {
    const Result<Handover> handover = m_prepared.value(format());
    m_files->clear();
    m_write->setEnabled(handover.has_value());
    m_body->setCurrentIndex(handover ? 1 : 0);
    if (!handover) return m_message->setText(handover.error().message.toString());
    for (const HandoverFile& file : handover->files) {
        auto* item = new QListWidgetItem(file.name, m_files);
        if (std::ranges::count(handover->placeholders, file.name, &Placeholder::file) == 0) continue;
        item->setData(HasBlanksRole, true);
        item->setToolTip(tr("Has values to fill in"));
    }
    m_files->setCurrentRow(0);
    showAdvice(*handover);
}

void HandoverDialog::showFile() {
    const Result<Handover> handover = m_prepared.value(format());
    const int index = m_files->currentRow();
    if (!handover || index < 0 || index >= handover->files.size()) return;
    const HandoverFile& file = handover->files[index];
    const auto [shown, all] = m_preview->display(file.name, file.contents);
    m_fileName->setText(nameOf(format()).id + QDir::separator() + file.name);
    m_extent->setText((shown < all ? Text::tr("The first %1 of %2 lines").arg(shown).arg(all)
                                   : Text::tr("%n line(s)", nullptr, static_cast<int>(all)))
                          .toString());
}

void HandoverDialog::showAdvice(const Handover& handover) {
    auto* content = new QWidget;
    QHBoxLayout* sides = row(content, 24);
    const auto addSide = [&](const QString& title) {
        QVBoxLayout* side = column(nullptr, 3);
        side->setAlignment(Qt::AlignTop);
        side->addWidget(makeLabel(title, TypeSize::Body, true));
        sides->addLayout(side, 1);
        return side;
    };
    const auto addLine = [](QVBoxLayout* side, const Text& text) {
        QLabel* label = makeNote(text.toString());
        label->setForegroundRole(QPalette::WindowText);
        label->setMinimumWidth(1); // A long list of hosts has no space to wrap at.
        side->addWidget(label);
    };
    if (!handover.placeholders.isEmpty()) {
        QVBoxLayout* side = addSide(tr("To fill in on the installed machine"));
        for (const Placeholder& each : handover.placeholders)
            addLine(side, Text::tr("• %1 in %2: %3").arg(each.setting).arg(each.file).arg(each.whereToFind));
    }
    if (!handover.notes.isEmpty()) {
        QVBoxLayout* side = addSide(tr("Notes"));
        for (const Text& note : handover.notes) addLine(side, Text::tr("• %1").arg(note));
    }
    m_advice->setWidget(content);
    content->setAutoFillBackground(false);
}

bool HandoverDialog::mayReplace(const QString& folder, const QList<HandoverFile>& files) {
    QStringList changed;
    for (const HandoverFile& file : files) {
        const QString path = QDir(folder).filePath(file.name);
        if (QFileInfo::exists(path) && readFile(path, file.contents.size()) != file.contents) changed.append(file.name);
    }
    if (changed.isEmpty()) return true;
    QDialog question(this);
    question.setWindowTitle(tr("Replace files"));
    question.setMinimumWidth(460);
    QLabel* text =
        makeLabel(tr("The folder has other versions of these files. Whatever was filled in there will be lost."));
    text->setWordWrap(true);
    QVBoxLayout* layout = column(&question, 12, 16);
    layout->addWidget(text);
    layout->addWidget(makeNote(changed.join(", ")));
    finishDialog(question, tr("Replace"), [] { return Result<void>(); });
    return question.exec() == QDialog::Accepted;
}

void HandoverDialog::write(const QList<HandoverFormat>& formats) {
    prepare(formats, [this, formats] {
        showFormat();
        const QString folder = QDir::fromNativeSeparators(m_folder->text().trimmed());
        QList<HandoverFile> files;
        QList<Text> leftovers;
        std::vector<Text> skipped;
        for (const HandoverFormat each : formats) {
            const Result<Handover> handover = m_prepared.value(each);
            if (!handover) {
                skipped.push_back(nameOf(each).label);
                continue;
            }
            for (const HandoverFile& file : handover->files)
                files.append({nameOf(each).id + u'/' + file.name, file.contents});
            leftovers += leftoversIn(QDir(folder).filePath(nameOf(each).id), *handover);
        }
        if (files.isEmpty() || !mayReplace(folder, files)) return;
        if (const Result<void> written = writeFolder(folder, files); !written) {
            m_error->setText(written.error().message.toString());
            return m_error->show();
        }
        const QString where = formats.size() == 1 ? QDir(folder).filePath(nameOf(formats.first()).id) : folder;
        std::vector<Text> said{Text::tr("Wrote %n file(s) to %1.", nullptr, static_cast<int>(files.size()))
                                   .arg(QDir::toNativeSeparators(QFileInfo(where).absoluteFilePath()))};
        if (!skipped.empty()) said.push_back(Text::tr("This plan has nothing for: %1.").arg(Text::joined(skipped)));
        said.insert(said.end(), leftovers.begin(), leftovers.end());
        m_outcome = Text::joined(said, " ").toString();
        m_foundLeftovers = !leftovers.isEmpty();
        accept();
    });
}

} // namespace rr
