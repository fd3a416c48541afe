// The one function that the page's worker calls.
#include <emscripten/bind.h>

#include <string>

#include "web/requests.hpp"

namespace {

std::string respond(const std::string& request, const std::string& input,
                    emscripten::val on_progress) {
  return quod::web::respond(request, input,
                            [&](std::string_view status) { on_progress(std::string{status}); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(quod) {
  emscripten::function("respond", &respond);
}
