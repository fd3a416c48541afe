#include <array>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/web_listener.hpp"
#include "tester/layouts/companion.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::cli {

namespace {

struct SourceTemplate {
  std::filesystem::path name = "main.cpp";
  std::string text = "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n}\n";
};

SourceTemplate chosen_template(const Arguments& arguments) {
  std::filesystem::path path = arguments.text("--template");
  for (const std::filesystem::path& file : entries_of(user_folder("XDG_CONFIG_HOME", ".config"))) {
    if (path.empty() && file.stem() == "template" && !file.string().ends_with('~')) {
      path = file;
    }
  }
  if (path.empty()) {
    return {};
  }
  const std::string extension = path.extension();
  return {.name = (extension == ".java" ? "Main" : "main") + extension,
          .text = read_whole_file(path)};
}

/// Any page can make its browser post to this machine. The browser then names the page's origin,
/// and keeps the page's own name for the host.
bool is_from_a_page(const WebRequest& request) {
  return (request.origin &&
          !format::has(*request.origin, "^(chrome|moz|safari-web)-extension://")) ||
         !format::has(request.host, R"(^(?i:localhost|127\.0\.0\.1)(:\d+)?$)") ||
         !lower_case(request.content_type).starts_with("application/json");
}

int receive(const WebRequest& request, const std::filesystem::path& folder,
            const SourceTemplate& source) {
  constexpr int done = 200;
  constexpr int bad_request = 400;
  constexpr int forbidden = 403;
  if (is_from_a_page(request)) {
    tell("quod: refused a request that may come from a web page");
    return forbidden;
  }
  try {
    const tester::ReceivedProblem problem = tester::save_received(
        tester::parse_json_document(request.body, "the request"), folder, source.name, source.text);
    print(
        concat(printable(problem.source.string()), ": ", counted(problem.samples, "sample"),
               problem.is_interactive ? "; it is interactive, so it needs an interactor\n" : "\n"));
    flush();
    return done;
  } catch (const std::runtime_error& fault) {
    tell(concat("quod: ", fault.what()));
    return bad_request;
  }
}

Exit run_listen(const Arguments& arguments) {
  // The extension sends to all of these, and to two that cph and CP Editor need.
  std::vector<std::uint16_t> ports{10043, 10042, 6174, 4244, 1327};
  if (const auto port = arguments.integer("--port", {0, UINT16_MAX})) {
    ports = {static_cast<std::uint16_t>(*port)};
  }
  const std::filesystem::path folder = arguments.text("DIR");
  const SourceTemplate source = chosen_template(arguments);
  WebListener listener{ports, tester::largest_json};
  make_folder(folder / ".");
  defer_interrupts();
  tell(concat("Listening on port ", listener.port(),
              ". Click Competitive Companion on a problem or a contest. Ctrl-C stops."));
  listener.serve([&](const WebRequest& request) { return receive(request, folder, source); });
  throw Interrupted{};
}

}  // namespace

Command listen_command() {
  using enum Parameter::Kind;
  return {.name = "listen",
          .summary = "Take problems from the browser extension Competitive Companion",
          .parameters = {{optional, "DIR", "", "Where each problem gets a folder (default: here)"},
                         {value, "--port", "N",
                          "The local port (default: a free one of those that the extension uses)"},
                         {value, "--template", "FILE",
                          "Each new source starts as this (default: ~/.config/quod/template.*)"}},
          .examples =
              "  quod listen\n"
              "  quod listen round-950 --template template.py\n",
          .run = run_listen};
}

}  // namespace quod::cli
