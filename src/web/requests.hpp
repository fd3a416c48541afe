// All that the web page asks of quod. web/src/engine.ts has the types of the requests and replies.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace quod::web {

/// The request and the reply are JSON, and `input` is a file as its user brought it. Any fault
/// becomes the reply's `error`.
[[nodiscard]] std::string respond(std::string_view request, std::string_view input,
                                  const std::function<void(std::string_view)>& on_progress = {});

}  // namespace quod::web
