#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "format/notation/layout.hpp"
#include "format/walk.hpp"

namespace quod::format {

namespace {

class LayoutPrinter {
 public:
  std::string print(const Node& root) {
    std::string text;
    write(root.children, {}, text);
    return text + definitions_ + closing_;
  }

 private:
  using Indices = std::vector<Expression>;

  /// In the last line of a list, a row's own count has the list's last subscript: K_N.
  static Expression at_line(Expression count, const Indices& indices) {
    if (count.kind == Expression::Kind::name && !count.operands.empty() && !indices.empty()) {
      count.operands = {indices.back()};
      return count;
    }
    for (Expression& operand : count.operands) {
      operand = at_line(operand, indices);
    }
    return count;
  }

  void write(const std::vector<Node>& nodes, const Indices& indices, std::string& out) {
    for (const Node& node : nodes) {
      if (node.kind == Node::Kind::value) {
        const auto used = static_cast<std::ptrdiff_t>(std::min(node.subscripts, indices.size()));
        const std::size_t mark = node.text.find('_');
        spaced(out) +=
            mark != std::string::npos && mark + 2 < node.text.size()
                ? concat(node.text.substr(0, mark), "_{", node.text.substr(mark + 1), '}')
                : to_text({.kind = Expression::Kind::name,
                           .name = node.text,
                           .operands = {indices.end() - used, indices.end()}});
      } else if (node.kind == Node::Kind::literal) {
        spaced(out) += read_number(node.text) ? node.text : concat('"', node.text, '"');
      } else if (node.kind == Node::Kind::line_end) {
        out += '\n';
      } else if (node.kind == Node::Kind::until) {
        write(node.children, indices, out);
        closing_ = concat("until ", node.text.empty() ? "end of input" : node.text, '\n');
      } else {
        write_loop(node, indices, out);
      }
    }
  }

  void write_loop(const Node& loop, const Indices& indices, std::string& out) {
    const Node& last_child = loop.children.back();
    const bool has_lines = last_child.kind != Node::Kind::value;
    const std::string name = loop.text.empty() ? "" : define(loop);
    for (const bool is_first : {true, false}) {
      Indices inner = indices;
      inner.push_back(is_first ? number(loop.first) : at_line(loop.last, indices));
      std::string item =
          name.empty()
              ? ""
              : to_text(
                    {.kind = Expression::Kind::name, .name = name, .operands = {inner.back()}}) +
                    '\n';
      if (name.empty()) {
        write(loop.children, inner, item);
      }
      (loop.is_joined && !is_first ? out : spaced(out)) += item;
      if (is_first && has_lines) {
        out += ":\n";
      } else if (is_first) {
        out += loop.is_joined ? "..." : " ...";
      }
    }
  }

  /// Returns a name that no other list has.
  std::string define(const Node& loop) {
    std::string name = loop.text;
    while (std::ranges::count(names_, name) > 0) {
      name += 'x';
    }
    names_.push_back(name);
    const bool is_choice = loop.children.front().kind == Node::Kind::choice;
    std::string lines;
    for (const Node& kind : is_choice ? loop.children.front().children : std::vector<Node>{}) {
      write(kind.children, {}, lines);
    }
    if (!is_choice) {
      write(loop.children, {}, lines);
    }
    std::string definition = is_choice ? "" : name + ":\n";
    for (const std::string_view line : lines_of(lines)) {
      append(definition, is_choice ? name + ": " : "  ", line, '\n');
    }
    definitions_.insert(0, definition);
    return name;
  }

  std::vector<std::string> names_;
  std::string definitions_;
  std::string closing_;
};

}  // namespace

std::string layout_text(const Node& layout) {
  return LayoutPrinter{}.print(layout);
}

}  // namespace quod::format
