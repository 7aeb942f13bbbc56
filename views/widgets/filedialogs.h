#pragma once

#include "views/document/document.h"

class QWidget;

namespace rr {

/// Enters what is being typed. A shortcut leaves the focus where it is, so nothing else would.
void commitTyping();

/// Asks for a file beside the project, named after it and `subject`. Each filter ends in "(*.ending)". Empty if the
/// user cancels.
QString askWhereToWrite(QWidget* parent, const Document& document, const QString& title, const QStringList& filters,
                        const QString& ending, const QString& subject = {});

} // namespace rr
