#pragma once

#include "views/widgets/page.h"

namespace rr {

class GrowthPage : public Page {
    Q_OBJECT

public:
    explicit GrowthPage(Document& document, QWidget* parent = nullptr);
};

} // namespace rr
