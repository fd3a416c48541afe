#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/spec/notation/layout_line.hpp"
#include "tester/spec/notation/notation.hpp"

namespace quod::format {

namespace {

using Pieces = std::vector<LayoutPiece>;

bool have_same_lines(std::span<const LayoutPiece> left, std::span<const LayoutPiece> right) {
  return std::ranges::equal(left, right, [](const LayoutPiece& one, const LayoutPiece& other) {
    return !one.is_gap && one.signature == other.signature &&
           one.subscript.empty() == other.subscript.empty();
  });
}

/// In a list of lines, `x_1` stands for each x, also in the length of a row and in a condition.
void make_indexed(Layout& layout, const std::optional<Expression>& subscript) {
  const auto index_value = [](Value& value) {
    if (value.subscripts > 0 || value.name.find('_') != std::string::npos) {
      value.name = stem_of(value.name);
      ++value.subscripts;
    }
  };
  const auto index_names = [&](Expression& whole) {
    edit_each_part(whole, [&](Expression& part) {
      if (part.is_name() && part.operands.size() == 1 &&
          (!subscript || part.operands[0] == subscript)) {
        part.operands = {named("i")};
      }
    });
  };
  edit_parts(layout, [&](Part& part) {
    std::visit(Overloaded{[&](Value& value) { index_value(value); },
                          [&](JoinedRow& row) {
                            index_value(row.value);
                            index_names(row.last);
                          },
                          [&](Repeat& repeat) { index_names(repeat.last); },
                          [&](If& branch) { edit_expressions(branch.condition, index_names); },
                          [](auto&) {}},
               part.what);
  });
}

/// For `x1 y1`, `:`, `xN yN`, which have lost the marks of their subscripts.
void mark_subscripts(Block& lines) {
  for (std::size_t gap = 1; gap + 1 < lines.size(); ++gap) {
    const std::string last = lines[gap + 1].text;
    const std::string before = lines[gap - 1].text;
    if (lines[gap].text.find_first_not_of(":. ") != std::string::npos ||
        (before + last).find_first_of("_.") != std::string::npos || before.size() < 2 ||
        !is_letter(before[0]) || !is_digit(before[1]) || before == last) {
      continue;
    }
    for (SourceLine& line : lines) {
      const std::string plain = line.text + ' ';
      if (plain.size() > 2 && plain[0] == before[0] && plain[1] != ' ' &&
          plain.find('_') == std::string::npos) {
        line.text.clear();
        for (std::size_t start = 0, end = 0; (end = plain.find(' ', start)) != std::string::npos;
             start = end + 1) {
          append(line.text, plain[start], "_{", plain.substr(start + 1, end - start - 1), "} ");
        }
      }
    }
  }
}

class LayoutParser {
 public:
  explicit LayoutParser(const LayoutSource& source) : source_{&source} {}

  Layout parse() {
    if (source_->blocks.empty() || source_->blocks.front().empty()) {
      throw FormatError{
          "1: found no layout of the input. Write it as a statement shows it, such as `N`, then "
          "`A_1 ... A_N`, under a heading `Input`"};
    }
    Layout layout = layout_of(without_definitions(source_->blocks.front()));
    if (next_block_ < source_->blocks.size()) {
      refuse_line(source_->blocks[next_block_].front(),
                  "cannot tell where this part of the layout belongs");
    }
    if (layout.empty()) {
      refuse_line(source_->blocks.front().front(), "the layout has no line");
    }
    return closing_ ? Layout{{Until{*closing_, std::move(layout)}}} : layout;
  }

 private:
  struct Definition {
    Block lines;
    bool is_choice = false;
  };

  Block without_definitions(const Block& lines) {
    Block main;
    Block* target = &main;
    for (const SourceLine& line : lines) {
      const std::string& text = line.text;
      const std::size_t colon = text.find(':');
      if (lower_case(text) == "until end of input" || lower_case(text) == "until eof") {
        closing_ = "";
      } else if (text.starts_with("until ")) {
        closing_ = text.substr(text.find(' ') + 1);
      } else if (colon != std::string::npos && colon > 0 &&
                 std::ranges::all_of(text.substr(0, colon), is_letter)) {
        Definition& definition = definitions_[lower_case(text.substr(0, colon))];
        definition.is_choice = colon + 1 < text.size();
        if (definition.is_choice) {
          definition.lines.push_back({line.number, text.substr(colon + 1)});
        } else {
          target = &definition.lines;
        }
      } else {
        target->push_back(line);
      }
    }
    return main;
  }

  Layout layout_of(Block lines) {
    constexpr int deepest = 4;
    constexpr std::size_t most_lines = 2000;  // Definitions that use each other multiply.
    lines_parsed_ += lines.size();
    if (++depth_ > deepest || lines_parsed_ > most_lines) {
      refuse_line(lines.front(), "the layout is nested too deeply");
    }
    mark_subscripts(lines);
    Pieces pieces;
    for (const SourceLine& line : lines) {
      if (line.text == "empty line") {
        pieces.push_back({.source = line, .parts = {{LineEnd{}}}, .signature = line.text});
        continue;
      }
      LayoutPiece piece = parse_layout_line(line, is_name_);
      // The dots of a gap may stand one on each line.
      if (piece.is_gap && !pieces.empty() && pieces.back().is_gap) {
        continue;
      }
      pieces.push_back(std::move(piece));
      edit_parts(pieces.back().parts, [&](Part& part) {
        if (const auto* value = std::get_if<Value>(&part.what)) {
          names_.insert(stem_of(value->name));
        }
      });
    }
    // Lists of single lines first, since a list of whole cases may contain them.
    for (const std::size_t widest : {std::size_t{1}, pieces.size()}) {
      for (std::size_t gap = 0; gap < pieces.size(); ++gap) {
        if (pieces[gap].is_gap) {
          gap = fold(pieces, gap, widest);
        }
      }
    }
    Layout layout;
    for (LayoutPiece& piece : pieces) {
      if (piece.is_gap) {
        refuse_line(
            piece.source,
            "expected the first line of a list before this line, and the last one after it");
      }
      std::ranges::move(piece.parts, std::back_inserter(layout));
    }
    --depth_;
    return layout;
  }

  /// Folds the list around the gap into one piece, if it can. Returns the place of what is there
  /// now.
  std::size_t fold(Pieces& pieces, std::size_t gap, std::size_t widest) {
    const std::span all{pieces};
    for (std::size_t width = 1; width <= std::min(gap, widest); ++width) {
      const auto item = all.subspan(gap - width, width);
      const bool has_last =
          gap + width < pieces.size() && have_same_lines(item, all.subspan(gap + 1, width));
      // Two cases and then the gap, with no last one, are a list too.
      if (!has_last && (widest == 1 || gap < 2 * width ||
                        !have_same_lines(item, all.subspan(gap - (2 * width), width)))) {
        continue;
      }
      std::size_t begin = gap - width;
      while (begin >= width && have_same_lines(item, all.subspan(begin - width, width))) {
        begin -= width;
      }
      const std::size_t end = gap + 1 + (has_last ? width : 0);
      pieces[begin] = list_of(all.first(begin), all.subspan(begin, width),
                              has_last ? pieces[gap + 1].subscript : "");
      pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(begin) + 1,
                   pieces.begin() + static_cast<std::ptrdiff_t>(end));
      return begin;
    }
    return gap;
  }

  /// For a list without subscripts: the value before it that counts nothing else, by its usual
  /// name.
  static std::string likeliest_count(std::span<const LayoutPiece> before, const SourceLine& line) {
    std::vector<std::string> unused;
    for (const LayoutPiece& piece : before) {
      for (const Part& part : piece.parts) {
        if (const auto* repeat = std::get_if<Repeat>(&part.what)) {
          for_each_part(repeat->last,
                        [&](const Expression& used) { std::erase(unused, used.name); });
        } else if (const auto* value = std::get_if<Value>(&part.what)) {
          unused.push_back(value->name);
        }
      }
    }
    for (const std::string_view usual : {"T", "t", "Q", "q"}) {
      if (std::ranges::count(unused, usual) > 0) {
        return std::string{usual};
      }
    }
    if (unused.size() != 1) {
      refuse_line(line,
                  "cannot tell how many such lines there are; number the first and the last, as in "
                  "x_1 and x_N");
    }
    return unused.front();
  }

  LayoutPiece list_of(std::span<const LayoutPiece> before, std::span<const LayoutPiece> item,
                      const std::string& last) {
    const LayoutPiece& first = item.front();
    const bool is_numbered = !last.empty() && last != first.subscript;
    Repeat repeat;
    try {
      repeat = is_numbered ? repeat_between(first.subscript, last, is_name_)
                           : repeat_between("1", likeliest_count(before, first.source), is_name_);
    } catch (const NotUnderstood&) {
      refuse_line(first.source, "expected a list that starts at a number, such as x_1");
    }
    for (const LayoutPiece& piece : item) {
      repeat.body.insert(repeat.body.end(), piece.parts.begin(), piece.parts.end());
    }
    const auto* only = repeat.body.size() == 2 ? std::get_if<Value>(&repeat.body[0].what) : nullptr;
    if (only != nullptr && stands_for_lines(lower_case(stem_of(only->name)))) {
      repeat.name = lower_case(stem_of(only->name));
      repeat.body = defined_layout(repeat.name, first.source);
    } else if (is_numbered) {
      make_indexed(repeat.body, number(repeat.first));
    } else {
      repeat.name = "case";
    }
    return {.source = first.source,
            .parts = {{std::move(repeat)}},
            .signature = concat('[', first.signature, ']')};
  }

  [[nodiscard]] bool stands_for_lines(const std::string& name) const {
    const std::set<std::string_view> usual{"case",      "test", "testcase", "query",
                                           "operation", "op",   "event"};
    return definitions_.contains(name) || usual.contains(name);
  }

  Layout defined_layout(const std::string& name, const SourceLine& line) {
    Definition definition;
    const std::vector<Block>& blocks = source_->blocks;
    if (definitions_.contains(name)) {
      definition = definitions_.at(name);
    } else if (next_block_ < blocks.size() && (name == "case" || name.starts_with("test"))) {
      definition.lines = blocks[next_block_++];
    } else {
      definition.is_choice = true;
      for (; next_block_ < blocks.size(); ++next_block_) {
        std::ranges::copy(blocks[next_block_], std::back_inserter(definition.lines));
      }
      if (definition.lines.empty()) {
        definition.lines = source_->other_lines;
      }
    }
    if (definition.lines.empty()) {
      refuse_line(line, concat("nothing says what a ", name, " looks like; add a line such as `",
                               name, ": 1 x y` for each kind"));
    }
    return definition.is_choice ? choice_of(name, definition.lines) : layout_of(definition.lines);
  }

  Layout choice_of(const std::string& name, const Block& lines) {
    Choice choice{.name = name, .kinds = {}};
    std::set<std::string> marks;
    std::set<std::string> seen;
    for (const SourceLine& line : lines) {
      if (!seen.insert(line.text).second) {
        continue;
      }
      Layout kind = layout_of({line});
      make_indexed(kind, std::nullopt);
      // A command such as ADD is a word, not a value.
      if (const auto* word = std::get_if<Value>(&kind.front().what);
          lines.size() > 1 && word != nullptr && word->name.size() > 2) {
        kind.front() = {Literal{std::string{word->name}}};
      }
      const auto mark = std::ranges::find_if(
          kind, [](const Part& part) { return std::holds_alternative<Literal>(part.what); });
      if (lines.size() > 1 &&
          (mark == kind.end() || !marks.insert(std::get<Literal>(mark->what).text).second)) {
        refuse_line(line, "each kind of line needs a number or a quoted word of its own");
      }
      choice.kinds.push_back(std::move(kind));
    }
    return {{std::move(choice)}};
  }

  const LayoutSource* source_;
  std::map<std::string, Definition> definitions_;
  std::optional<std::string> closing_;
  std::set<std::string, std::less<>> names_;
  NameTest is_name_ = [this](std::string_view name) { return names_.contains(name); };
  std::size_t next_block_ = 1;
  std::size_t lines_parsed_ = 0;
  int depth_ = 0;
};

}  // namespace

Layout parse_layout(const LayoutSource& source) {
  return LayoutParser{source}.parse();
}

}  // namespace quod::format
