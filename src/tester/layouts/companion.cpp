#include "tester/layouts/companion.hpp"

#include <set>

#include "catalog/json/value_text.hpp"
#include "core/contract/certificate_codec.hpp"
#include "core/text/strings.hpp"
#include "core/text/utf8.hpp"
#include "platform/files.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view settings_name = "companion.json";

struct StatedTest {
  std::string input;
  std::string answer;
};

/// From `input` or `output`. Empty for a standard stream.
std::string stream_file(const Node& stream) {
  if (!stream.is_map() || stream["type"].text() != "file") {
    return "";
  }
  const std::string name = stream["fileName"].text();
  if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos) {
    stream["fileName"].fail("a file's name, without a folder");
  }
  return name;
}

/// Letters, digits and hyphens, so that it needs no quotes and is no option.
std::string folder_name_for(std::string_view title) {
  constexpr std::size_t longest = 60;
  const std::string words = format::rewritten(std::string{title}, R"([^\pL\pN]+)", "-");
  const std::string name =
      format::rewritten(std::string{whole_characters(words.substr(0, longest))}, "^-|-$", "");
  return name.empty() ? "problem" : name;
}

/// The problem's own from an earlier time, or else a new one.
fs::path folder_for(const Node& problem, const fs::path& parent) {
  const std::string name = folder_name_for(problem["name"].text());
  for (int number = 1;; ++number) {
    fs::path folder = parent / (number == 1 ? name : concat(name, '-', number));
    const Node known = read_json(folder / settings_name);
    if (!holds_something(folder) || (known["name"].text() == problem["name"].text() &&
                                     known["url"].text() == problem["url"].text())) {
      return folder;
    }
  }
}

std::string settings_text(const Node& problem) {
  FieldEncoder record;
  for (const char* key : {"name", "group", "url"}) {
    record(key, problem[key].text());
  }
  record("interactive", problem["interactive"].is_true());
  for (const char* key : {"timeLimit", "memoryLimit"}) {
    record(key, static_cast<std::int64_t>(problem[key].number().value_or(0)));
  }
  for (const char* key : {"input", "output"}) {
    if (const std::string name = stream_file(problem[key]); !name.empty()) {
      record(key,
             Value{Value::Record{{"type", Value{std::string{"file"}}}, {"fileName", Value{name}}}});
    }
  }
  std::string text;
  append_json(text, Value{std::move(record.members)});
  return text + '\n';
}

void write_unless_there(const fs::path& file, std::string_view text) {
  if (std::error_code absent; !fs::exists(fs::symlink_status(file, absent))) {
    write_whole_file(file, text);
  }
}

/// A sample that the judge has changed since joins the old one, which the user may have edited.
void add_samples(const fs::path& folder, const std::vector<StatedTest>& samples) {
  const auto file = [&](std::size_t number, std::string_view extension) {
    return folder / concat("sample-", number, extension);
  };
  std::set<std::string> known;
  std::size_t number = 1;
  for (; is_file(file(number, ".in")); ++number) {
    known.insert(read_whole_file(file(number, ".in")));
  }
  for (const auto& [input, answer] : samples) {
    if (known.contains(input)) {
      continue;
    }
    while (is_file(file(number, ".in")) || is_file(file(number, ".ans"))) {
      ++number;
    }
    write_whole_file(file(number, ".in"), input);
    write_whole_file(file(number, ".ans"), answer);
  }
}

}  // namespace

ReceivedProblem save_received(const Node& problem, const fs::path& parent,
                              const fs::path& source_name, std::string_view source_text) {
  constexpr std::size_t most_samples = 1000;
  if (!problem["name"]) {
    problem["name"].fail("the problem's name");
  }
  if (!problem["tests"].is_list() || problem["tests"].children().size() > most_samples) {
    problem["tests"].fail(concat("a list of at most ", most_samples, " tests"));
  }
  // All that can be refused is read before anything is written.
  const std::string settings = settings_text(problem);
  std::vector<StatedTest> samples;
  for (const Node& test : problem["tests"].children()) {
    samples.push_back({test["input"].text(), test["output"].text()});
  }
  const fs::path folder = folder_for(problem, parent);
  make_folder(folder);
  write_unless_there(folder / settings_name, settings);
  add_samples(folder, samples);
  write_unless_there(folder / source_name, source_text);
  return {.source = folder / source_name,
          .samples = samples.size(),
          .is_interactive = problem["interactive"].is_true()};
}

fs::path received_source(const fs::path& folder, const Languages& languages) {
  Paths sources = is_file(folder / settings_name) ? entries_of(folder) : Paths{};
  std::erase_if(sources, [&](const fs::path& file) {
    return lower_case(file.stem().string()) != "main" || languages.of_file(file) == nullptr;
  });
  return sources.size() == 1 ? sources.front() : "";
}

void read_received(const FolderQuery& query, Parts& parts) {
  if (const fs::path file = query.folder / settings_name; is_file(file)) {
    read_companion_fields(query, read_json(file), file, parts);
  }
}

void read_companion_fields(const FolderQuery& query, const Node& problem, const fs::path& file,
                           Parts& parts) {
  parts.title = problem["name"].text();
  parts.time_limit = seconds_from(problem["timeLimit"].number(), 1e-3);
  parts.memory_limit_bytes = bytes_from_mib(problem["memoryLimit"].number());
  parts.input_file = stream_file(problem["input"]);
  parts.output_file = stream_file(problem["output"]);
  if (problem["interactive"].is_true() && !parts.interactor && !query.has_interactor) {
    throw UsageError{concat(printable(file.string()),
                            " says that the problem is interactive: give --interactor PROGRAM")};
  }
}

}  // namespace quod::tester
