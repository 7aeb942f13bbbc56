#pragma once

#include <QString>

#include <functional>

namespace rr::test {

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
constexpr bool isSanitized = true;
#else
constexpr bool isSanitized = false;
#endif

/// What `work` returns when it runs in a child process with 1 GiB of address space and 20 seconds of processor time,
/// or else how that process died. Under ASan, which reserves terabytes, there is only a longer cap on time.
QString underCaps(const std::function<QString()>& work);

} // namespace rr::test
