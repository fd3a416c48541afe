#include "tester/toolchain/languages.hpp"

#include <algorithm>
#include <array>

#include "catalog/embedded.hpp"
#include "core/input/faults.hpp"
#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace {

Language::Style style_in(const Node& value) {
  constexpr std::array<std::string_view, 6> names{"plain", "c", "c++", "java", "cpython", "cargo"};
  const auto* found = std::ranges::find(names, value.text());
  if (found == names.end()) {
    value.fail(concat("one of ", joined(names, ", ")));
  }
  return static_cast<Language::Style>(found - names.begin());
}

void set_key(Language& language, const Node& value) {
  static const std::map<std::string_view, std::vector<std::string> Language::*> lists{
      {"extensions", &Language::extensions},
      {"tools", &Language::tools},
      {"flags", &Language::flags},
      {"include_paths", &Language::include_paths},
      {"readable", &Language::readable},
      {"environment", &Language::environment},
      {"compile", &Language::compile},
      {"check", &Language::check},
      {"run", &Language::run}};
  const std::string& key = value.key();
  if (lists.contains(key)) {
    language.*lists.at(key) = value.words();
  } else if (key == "name") {
    language.name = value.text();
  } else if (key == "first_line") {
    language.first_line = value.text();
  } else if (key == "debug") {
    language.debug = value.text();
  } else if (key == "style") {
    language.style = style_in(value);
  } else if (key == "compiles_copy") {
    language.compiles_copy = value.is_true();
  } else if (key == "runtime_mib") {
    language.runtime_mib = static_cast<std::size_t>(value.number().value_or(0));
  } else if (key == "shrink_runs") {
    language.shrink_runs = static_cast<std::uint64_t>(value.number().value_or(0));
  } else if (key == "allowance") {
    for (const Node& judge : value.children()) {
      language.allowances[judge.key()] = {
          .factor = judge["factor"].number().value_or(1),
          .seconds = judge["seconds"].number().value_or(0),
          .memory_factor = judge["memory_factor"].number().value_or(1),
          .mib = judge["mib"].number().value_or(0)};
    }
  } else {
    value.fail("no such key; docs/languages.md lists the keys");
  }
}

}  // namespace

Languages::Languages() {
  constexpr std::string_view own_file = "tester/toolchain/languages.toml";
  for (const Node& file :
       {parse_toml(embedded_file(own_file).value(), "languages.toml"),
        read_toml(user_folder("XDG_CONFIG_HOME", ".config") / "languages.toml")}) {
    for (const Node& table : file.children()) {
      auto language = std::ranges::find(languages_, table.key(), &Language::key);
      // A later table goes first, so that a user's language can take over an extension.
      if (language == languages_.end()) {
        language = languages_.insert(languages_.begin(), {.key = table.key()});
      }
      for (const Node& value : table.children()) {
        set_key(*language, value);
      }
      if (language->run.empty() || language->tools.empty()) {
        table[language->run.empty() ? "run" : "tools"].fail("a command");
      }
    }
  }
}

const Language* Languages::of_file(const std::filesystem::path& source) const {
  const std::string written = source.extension().string();
  const std::string extension = written == ".C" ? written : lower_case(written);
  const auto by_extension = std::ranges::find_if(languages_, [&](const Language& language) {
    return std::ranges::count(language.extensions, extension) > 0;
  });
  if (by_extension == languages_.end()) {
    return nullptr;
  }
  const std::string start =
      by_extension->compile.empty() && is_file(source) ? read_whole_file(source, 1) : "";
  const std::string line = start.starts_with("#!") ? start.substr(0, start.find('\n')) : "";
  const auto by_line = std::ranges::find_if(languages_, [&](const Language& language) {
    return !language.first_line.empty() && line.find(language.first_line) != std::string::npos;
  });
  return &*(by_line != languages_.end() ? by_line : by_extension);
}

const Language& Languages::named(std::string_view key) const {
  std::vector<std::string_view> keys;
  for (const Language& language : languages_) {
    if (language.key == lower_case(key) || lower_case(language.name) == lower_case(key)) {
      return language;
    }
    keys.insert(keys.begin(), language.key);
  }
  throw UsageError{concat("no language is named ", in_quotes(key), ", only ", joined(keys, ", "))};
}

}  // namespace quod::tester
