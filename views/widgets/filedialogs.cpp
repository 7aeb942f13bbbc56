#include "views/widgets/filedialogs.h"

#include "views/widgets/field.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace rr {

void commitTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        if (auto* field = qobject_cast<ParameterField*>(focused->parentWidget())) std::ignore = field->flush();
    }
}

QString askWhereToWrite(QWidget* parent, const Document& document, const QString& title, const QStringList& filters,
                        const QString& ending, const QString& subject) {
    static const QRegularExpression unsafe(QStringLiteral(R"([\\/:*?"<>|\x00-\x1f])"));
    const QFileInfo project(document.path());
    const QString name = document.path().isEmpty() ? document.project().name : project.completeBaseName();
    QFileDialog dialog(parent, title, document.path().isEmpty() ? QString() : project.absolutePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.filter("*." + ending).value(0));
    // Set on the dialog, not added afterwards, so that its question about overwriting is about the real name.
    dialog.setDefaultSuffix(ending);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1)); });
    dialog.selectFile(QString(subject.isEmpty() ? name : name + " - " + subject).replace(unsafe, "-") + u'.' + ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace rr
