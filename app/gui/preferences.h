#pragma once

#include <functional>

class QMenu;

namespace rr {

class Banner;

void applyChosenTheme();
void addThemeChoices(QMenu& menu);
/// A submenu. A language takes effect at the next start, so choosing one offers `restart`.
void addLanguageChoices(QMenu& menu, Banner& banner, const std::function<void()>& restart);

} // namespace rr
