#pragma once

namespace rr {

/// From now on no dialog opens larger than the screen. One that cannot shrink so far scrolls.
void keepDialogsOnScreen();

} // namespace rr
