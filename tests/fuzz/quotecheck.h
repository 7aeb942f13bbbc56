#pragma once

#include <QByteArray>

namespace rr::fuzz {

/// Reads a quote, gives the first answer to a question that it raises, and matches its lines. False if it is refused.
bool checkQuote(const QByteArray& source);

} // namespace rr::fuzz
