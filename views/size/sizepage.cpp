#include "views/size/sizepage.h"

namespace rr {

SizePage::SizePage(Document& document, QWidget* parent) : Page(document, tr("Size"), parent) {}

} // namespace rr
