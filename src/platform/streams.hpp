// Reading and writing descriptors, for this folder alone.
#pragma once

#include <string_view>

namespace quod {

bool is_ready(int descriptor, short event, int timeout_ms);
bool should_retry(int descriptor, short event);
/// Returns the errno value, or 0.
int write_all(int descriptor, std::string_view text);

}  // namespace quod
