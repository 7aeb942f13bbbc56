#pragma once

#include "views/document/document.h"

class QPushButton;
class QWidget;

namespace rr {

/// Asks for the reporting currency and the exchange rates, as one undo step.
void askAboutCurrency(Document& document, QWidget* parent);
/// The code of the first currency whose rate no scenario has, or nothing.
QString currencyWithoutRate(const Project& project);
/// Opens that dialog. It stands out while a rate is missing.
QPushButton* makeCurrencyButton(Document& document, QWidget* page);

} // namespace rr
