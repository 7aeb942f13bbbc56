#pragma once

#include "views/widgets/page.h"

namespace rr {

class SizePage : public Page {
    Q_OBJECT

public:
    explicit SizePage(Document& document, QWidget* parent = nullptr);
};

} // namespace rr
