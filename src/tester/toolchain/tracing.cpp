#include "tester/toolchain/tracing.hpp"

#include <charconv>
#include <map>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "platform/files.hpp"

namespace quod::tester {

namespace {

constexpr Feature features_per_site = 256;
constexpr Feature first_comparison = 16;

/// For each line with code, whether some of it was reached.
using Lines = std::map<std::size_t, bool>;

Lines lines_of_script(const Program& traced, const std::set<Feature>& sites) {
  const std::string script = read_whole_file(traced.command.back());
  Lines lines;
  for (const std::string_view word : split_at(' ', lines_of(script).front())) {
    if (const std::optional<Feature> line = parse_number<Feature>(word)) {
      lines[*line] = sites.contains(*line);
    }
  }
  return lines;
}

/// In the listing, a block of code starts after each call of the hook, and a line such as
/// `/home/a.cpp:12` says where the instructions below it come from.
Lines lines_of_listing(std::string_view listing, const std::string& name,
                       const std::set<Feature>& sites) {
  constexpr int hexadecimal = 16;
  Lines lines;
  std::size_t line = 0;
  bool starts_block = false;
  // The start of a function is in no block.
  bool is_in_block = false;
  bool is_reached = false;
  for (const std::string_view text : lines_of(listing)) {
    if (text.starts_with('/')) {
      const std::string_view place = text.substr(0, text.find(" ("));
      const std::size_t colon = place.rfind(':');
      line = place.substr(0, colon).ends_with(name)
                 ? parse_number<std::size_t>(place.substr(colon + 1)).value_or(0)
                 : 0;
    } else if (text.ends_with(">:")) {
      is_in_block = false;
    } else if (const std::size_t start = text.find_first_not_of(' ');
               start > 0 && start < text.size()) {
      Feature address = 0;
      std::from_chars(text.data() + start, text.data() + text.size(), address, hexadecimal);
      if (starts_block) {
        is_in_block = true;
        is_reached = sites.contains(address);
      }
      starts_block = text.ends_with("<__sanitizer_cov_trace_pc>");
      if (line > 0 && is_in_block && !starts_block) {
        lines[line] = lines[line] || is_reached;
      }
    }
  }
  return lines;
}

}  // namespace

Trace trace_of(const ProcessRun& run) {
  const auto file = run.files.find(std::string{trace_file});
  Trace trace;
  if (file == run.files.end()) {
    return trace;
  }
  for (const std::string_view word : split_at(' ', file->second)) {
    const std::uint64_t number = parse_number<std::uint64_t>(word).value_or(0);
    if (word.data() == file->second.data()) {
      trace.steps = number;
    } else {
      trace.features.push_back(static_cast<Feature>(number));
    }
  }
  return trace;
}

bool can_be_traced(const Language* language) {
  return language != nullptr &&
         (language->is_c_or_cpp() || language->style == Language::Style::cpython);
}

std::vector<std::size_t> unreached_lines(Toolchain& toolchain, const Program& traced,
                                         const std::filesystem::path& source,
                                         const std::set<Feature>& features) {
  std::set<Feature> sites;
  for (const Feature feature : features) {
    if (feature % features_per_site < first_comparison) {
      sites.insert(feature / features_per_site);
    }
  }
  Lines lines;
  if (traced.language->is_c_or_cpp()) {
    RunRequest request{.command = {"objdump", "-dl", "--no-show-raw-insn", traced.command.front()},
                       .environment = traced.settings.environment,
                       .access = traced.settings.access};
    lines = lines_of_listing(toolchain.launchers().run(request).output,
                             '/' + source.filename().string(), sites);
  } else {
    lines = lines_of_script(traced, sites);
  }
  std::vector<std::size_t> unreached;
  for (const auto& [line, is_reached] : lines) {
    if (!is_reached && !sites.empty()) {
      unreached.push_back(line);
    }
  }
  return unreached;
}

}  // namespace quod::tester
