#include "format/notation/format.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "format/notation/binding.hpp"
#include "format/notation/layout.hpp"
#include "format/notation/layout_line.hpp"
#include "format/notation/plain_notation.hpp"
#include "format/notation/sentences.hpp"

namespace quod::format {

namespace {

void require_modest_size(const Sections& sections) {
  // Far more than any statement has. They bound the parser's time and its depth of recursion.
  constexpr std::size_t most_lines = 200;
  constexpr std::size_t longest_line = 1000;
  Block all = sections.constraints;
  for (const Block& block : sections.layouts) {
    all.insert(all.end(), block.begin(), block.end());
  }
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (index == most_lines || (all[index].text.size() > longest_line && !all[index].is_prose)) {
      refuse_line(all[index], concat("a format has at most ", most_lines, " lines of at most ",
                                     longest_line, " bytes"));
    }
  }
}

/// What a value is must be known before its bounds are read, and its bounds before "the graph" is
/// found.
enum class Stage : std::uint8_t { tokens, bounds, properties };

Stage stage_of(std::string_view rule) {
  const auto has = [&](std::string_view part) { return rule.find(part) != std::string_view::npos; };
  if (has(" consists of ") || has(" is a real ") || has(" is one of ")) {
    return Stage::tokens;
  }
  return has(" is ") || has(" contains ") ? Stage::properties : Stage::bounds;
}

class ConstraintReader {
 public:
  ConstraintReader(const Sections& sections, Format& format)
      : sections_{&sections}, format_{&format}, binder_{format} {
    for (const SourceLine& line : sections.constraints) {
      constexpr std::size_t longest = 1000;
      std::string text{
          trimmed(replaced(replaced(line.text.substr(0, longest), "•", "- "), "・ ", "- "))};
      // A whole formula in backquotes is no quoted word.
      text = text.find_first_of("<=>≤") != std::string::npos &&
                     text.find("consist") == std::string::npos
                 ? replaced(text, "`", "")
                 : text;
      text = plain_notation(text);
      // Where the layout has f(0) ... f(N), `f(i)` is no product.
      for (const Variable& variable : format.variables) {
        text = variable.has_subscripts ? replaced(text, variable.name + "(i)", variable.name + "_i")
                                       : text;
      }
      lines_.push_back({.source = std::string{trimmed(line.text)}, .plain = text});
    }
  }

  void read() {
    for (const Stage stage : {Stage::tokens, Stage::bounds, Stage::properties}) {
      if (stage == Stage::bounds) {
        name_string_length();
      }
      for (Line& line : lines_) {
        read_line(line, stage);
      }
    }
    for (const Line& line : lines_) {
      if (!line.is_understood) {
        format_->ignored.push_back(line.source);
      }
    }
    binder_.finish();
  }

 private:
  struct Line {
    std::string source;
    std::string plain;
    bool is_understood = false;
    bool has_failed = false;
    /// Its rules in the notation that have not been added yet; absent until it could be read.
    std::optional<std::vector<std::string>> rules{};
  };

  void read_line(Line& line, Stage stage) {
    try {
      if (!line.rules) {
        line.rules = in_notation(line.plain, binder_, sections_->speaks_of_directed_graph);
        for (const std::string& rule : *line.rules) {
          if (stage_of(rule) == Stage::bounds && !rule.starts_with("sum of ")) {
            binder_.note_spellings(parse_chain(rule, binder_.name_test()));
          }
        }
      }
      for (const std::string& rule : *line.rules) {
        if (stage_of(rule) <= stage && std::ranges::count(format_->constraints, rule) == 0 &&
            !line.has_failed) {
          binder_.add(rule);
        }
      }
      line.is_understood = !line.has_failed;
    } catch (const NotUnderstood&) {
      line.has_failed = line.rules.has_value() && stage == Stage::properties;
      line.is_understood = false;
    }
  }

  /// Statements often bound an N that their prose gives as the length of the one string.
  void name_string_length() {
    const std::vector<Variable>& variables = format_->variables;
    if (std::ranges::count(variables, true, &Variable::is_string) != 1 ||
        binder_.name_test()("N") || std::ranges::any_of(lines_, [](const Line& line) {
          return line.plain.find('|') != std::string::npos ||
                 line.plain.find("length") != std::string::npos;
        })) {
      return;
    }
    const std::string length =
        concat('|', std::ranges::find(variables, true, &Variable::is_string)->name, '|');
    for (Line& line : lines_) {
      if (line.plain.find("<= N <=") != std::string::npos) {
        line = {.source = line.source,
                .plain = replaced(line.plain, " N ", concat(' ', length, ' '))};
        format_->notes.push_back(concat("N is not in the layout, so it is taken to be ", length));
      }
    }
  }

  const Sections* sections_;
  Format* format_;
  Binder binder_;
  std::vector<Line> lines_;
};

}  // namespace

Format parse_format(std::string_view text) {
  const Sections sections = find_sections(text);
  require_modest_size(sections);
  Format format{.layout = parse_layout(sections)};
  bind_layout(format);
  ConstraintReader{sections, format}.read();
  return format;
}

std::string to_text(const Format& format) {
  std::string text = layout_text(format.layout) + '\n';
  for (const std::vector<std::string>* lines : {&format.constraints, &format.ignored}) {
    for (const std::string& line : *lines) {
      append(text, line, '\n');
    }
  }
  return text;
}

}  // namespace quod::format
