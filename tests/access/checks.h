#pragma once

#include <QStringList>

class QWidget;

namespace rr::test {

// Each looks at what a window shows now, and returns one line for each fault.

/// Controls for which a screen reader has no words.
QStringList unnamedControls(QWidget& window);
/// Controls that Tab never reaches, or never leaves.
QStringList keyboardFaults(QWidget& window);
/// Table headings, tiles and fields with no tooltip, or one that only repeats them.
QStringList unexplainedTerms(QWidget& window);
QStringList clippedTexts(QWidget& window);
/// The window, if it cannot be made to fit its screen beside a title bar and a task bar.
QStringList oversized(QWidget& window);
/// Keys, placeholders and plural marks that were meant for the program.
QStringList rawTexts(QWidget& window);
/// Shortcuts and mnemonics that mean two things.
QStringList ambiguousKeys(QWidget& window);

QStringList allFaults(QWidget& window);

} // namespace rr::test
