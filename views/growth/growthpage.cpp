#include "views/growth/growthpage.h"

namespace rr {

GrowthPage::GrowthPage(Document& document, QWidget* parent) : Page(document, tr("Growth"), parent) {}

} // namespace rr
