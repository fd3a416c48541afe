#include "format/notation/layout.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "format/notation/layout_line.hpp"
#include "format/notation/plain_notation.hpp"

namespace quod::format {

namespace {

using Pieces = std::vector<LayoutPiece>;

std::string stem_of(std::string_view name) {
  return std::string{name.substr(0, name.find('_'))};
}

bool have_same_lines(std::span<const LayoutPiece> left, std::span<const LayoutPiece> right) {
  return std::ranges::equal(left, right, [](const LayoutPiece& one, const LayoutPiece& other) {
    return !one.is_gap && one.signature == other.signature;
  });
}

/// In a list of lines, `x_1` stands for each x.
void make_indexed(std::vector<Node>& nodes) {
  for (Node& node : nodes) {
    if (node.kind == Node::Kind::value &&
        (node.subscripts > 0 || node.text.find('_') != std::string::npos)) {
      node.text = stem_of(node.text);
      ++node.subscripts;
    }
    make_indexed(node.children);
  }
}

/// For `x1 y1`, `:`, `xN yN`, which have lost the marks of their subscripts.
void mark_subscripts(Block& lines) {
  for (std::size_t gap = 1; gap + 1 < lines.size(); ++gap) {
    const std::string last = plain_notation(lines[gap + 1].text);
    const std::string before = plain_notation(lines[gap - 1].text);
    if (plain_notation(lines[gap].text).find_first_not_of(":. ") != std::string::npos ||
        (before + last).find_first_of("_.") != std::string::npos || before.size() < 2 ||
        !is_letter(before[0]) || !is_digit(before[1]) || before == last) {
      continue;
    }
    for (SourceLine& line : lines) {
      const std::string plain = plain_notation(line.text) + ' ';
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
  explicit LayoutParser(const Sections& sections) : sections_{&sections} {}

  Node parse() {
    if (sections_->layouts.empty() || sections_->layouts.front().empty()) {
      throw FormatError{
          "1: found no layout of the input. Write it as a statement shows it, such as `N`, then "
          "`A_1 ... A_N`, under a heading `Input`"};
    }
    Block main;
    std::optional<std::string> closing;
    Block* target = &main;
    for (const SourceLine& line : sections_->layouts.front()) {
      const std::string plain = plain_notation(line.text);
      const std::size_t colon = plain.find(':');
      if (plain.starts_with("until ")) {
        closing = lower_case(plain) == "until end of input" || lower_case(plain) == "until eof"
                      ? ""
                      : plain.substr(plain.find(' ') + 1);
      } else if (colon != std::string::npos && colon > 0 &&
                 std::ranges::all_of(plain.substr(0, colon), is_letter)) {
        Definition& definition = definitions_[lower_case(plain.substr(0, colon))];
        definition.is_choice = colon + 1 < plain.size();
        target = definition.is_choice ? target : &definition.lines;
        definition.lines.insert(definition.lines.end(), definition.is_choice ? 1 : 0,
                                {line.number, plain.substr(colon + 1)});
      } else {
        target->push_back(line);
      }
    }
    Node root{.children = nodes_of(main)};
    if (next_block_ < sections_->layouts.size()) {
      refuse_line(sections_->layouts[next_block_].front(),
                  "cannot tell where this part of the layout belongs");
    }
    if (root.children.empty()) {
      refuse_line(sections_->layouts.front().front(), "the layout has no line");
    }
    return closing ? Node{.children = {{.kind = Node::Kind::until,
                                        .text = *closing,
                                        .children = std::move(root.children)}}}
                   : root;
  }

 private:
  struct Definition {
    Block lines;
    bool is_choice = false;
  };

  std::vector<Node> nodes_of(Block lines) {
    constexpr int deepest = 4;
    if (++depth_ > deepest) {
      refuse_line(lines.front(), "the layout is nested too deeply");
    }
    mark_subscripts(lines);
    Pieces pieces;
    for (const SourceLine& line : lines) {
      pieces.push_back(parse_layout_line(line, is_name_));
      for (const Node& node : pieces.back().nodes) {
        names_.insert(stem_of(node.text));
      }
    }
    // Lists of single lines first, since a list of whole cases may contain them.
    for (const std::size_t widest : {std::size_t{1}, pieces.size()}) {
      for (std::size_t gap = 0; gap < pieces.size(); ++gap) {
        gap = pieces[gap].is_gap ? fold(pieces, gap, widest) : gap;
      }
    }
    std::vector<Node> nodes;
    for (LayoutPiece& piece : pieces) {
      if (piece.is_gap) {
        refuse_line(
            piece.source,
            "expected the first line of a list before this line, and the last one after it");
      }
      std::ranges::move(piece.nodes, std::back_inserter(nodes));
    }
    --depth_;
    return nodes;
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
      for (const Node& node : piece.nodes) {
        for_each_part(node.last, [&](const Expression& part) { std::erase(unused, part.name); });
        unused.insert(unused.end(), node.kind == Node::Kind::value ? 1 : 0, node.text);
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
    Node loop;
    try {
      // In `i_0 a_{i_0}` the first name has the number.
      loop = is_numbered ? loop_between(first.subscript, last, is_name_)
                         : loop_between("1", likeliest_count(before, first.source), is_name_);
    } catch (const NotUnderstood&) {
      refuse_line(first.source, "expected a list that starts at a number, such as x_1");
    }
    for (const LayoutPiece& piece : item) {
      loop.children.insert(loop.children.end(), piece.nodes.begin(), piece.nodes.end());
    }
    if (const std::string name = lower_case(stem_of(loop.children.front().text));
        loop.children.size() == 2 && stands_for_lines(name)) {
      loop.text = name;
      loop.children = defined_nodes(name, first.source);
    } else if (is_numbered) {
      make_indexed(loop.children);
    } else {
      loop.text = "case";
    }
    return {
        .source = first.source, .nodes = {loop}, .signature = concat('[', first.signature, ']')};
  }

  [[nodiscard]] bool stands_for_lines(const std::string& name) const {
    const std::set<std::string_view> usual{"case",      "test", "testcase", "query",
                                           "operation", "op",   "event"};
    return definitions_.contains(name) || usual.contains(name);
  }

  std::vector<Node> defined_nodes(const std::string& name, const SourceLine& line) {
    Definition definition;
    const std::vector<Block>& blocks = sections_->layouts;
    if (definitions_.contains(name)) {
      definition = definitions_.at(name);
    } else if (next_block_ < blocks.size() && (name == "case" || name.starts_with("test"))) {
      definition.lines = blocks[next_block_++];
    } else {
      for (; next_block_ < blocks.size(); ++next_block_) {
        definition.lines.insert(definition.lines.end(), blocks[next_block_].begin(),
                                blocks[next_block_].end());
      }
      definition = {.lines = definition.lines.empty() ? sections_->quoted_lines : definition.lines,
                    .is_choice = true};
    }
    if (definition.lines.empty()) {
      refuse_line(line, concat("nothing says what a ", name, " looks like; add a line such as `",
                               name, ": 1 x y` for each kind"));
    }
    return definition.is_choice ? choice_of(definition.lines) : nodes_of(definition.lines);
  }

  std::vector<Node> choice_of(const Block& lines) {
    Node choice{.kind = Node::Kind::choice};
    std::set<std::string> marks;
    std::set<std::string> seen;
    for (const SourceLine& line : lines) {
      std::vector<Node> nodes = nodes_of({line});
      make_indexed(nodes);
      // A command such as ADD is a word, not a value.
      if (lines.size() > 1 && nodes.front().kind == Node::Kind::value &&
          nodes.front().text.size() > 2) {
        nodes.front().kind = Node::Kind::literal;
      }
      const auto mark = std::ranges::find(nodes, Node::Kind::literal, &Node::kind);
      if (!seen.insert(plain_notation(line.text)).second) {
        continue;
      }
      if (lines.size() > 1 && (mark == nodes.end() || !marks.insert(mark->text).second)) {
        refuse_line(line, "each kind of line needs a number or a quoted word of its own");
      }
      choice.children.push_back({.children = std::move(nodes)});
    }
    return {choice};
  }

  const Sections* sections_;
  std::map<std::string, Definition> definitions_;
  std::set<std::string, std::less<>> names_;
  NameTest is_name_ = [this](std::string_view name) { return names_.contains(name); };
  std::size_t next_block_ = 1;
  int depth_ = 0;
};

}  // namespace

Node parse_layout(const Sections& sections) {
  return LayoutParser{sections}.parse();
}

}  // namespace quod::format
