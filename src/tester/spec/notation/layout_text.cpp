#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "tester/spec/notation/notation.hpp"

namespace quod::format {

namespace {

class LayoutPrinter {
 public:
  std::string print(const Layout& layout) {
    const std::string text = text_of(layout, {});
    return text + definitions_ + closing_;
  }

 private:
  using Indices = std::vector<Expression>;

  static void add_token(std::string& out, std::string_view token) {
    if (!out.empty() && out.back() != '\n') {
      out += ' ';
    }
    out += token;
  }

  static bool ends_line(const std::string& text) { return text.ends_with('\n'); }

  /// In the last line of a list, a row's own count has the list's last subscript: K_N.
  static void put_on_line(Expression& whole, const Indices& indices) {
    edit_each_part(whole, [&](Expression& part) {
      if (part.is_name() && part.operands == Indices{named("i")} && !indices.empty()) {
        part.operands = {indices.back()};
      }
    });
  }

  static Indices with_index(Indices indices, Expression index) {
    put_on_line(index, indices);
    indices.push_back(std::move(index));
    return indices;
  }

  static std::string value_text(const Value& value, const Indices& indices) {
    const std::size_t mark = value.name.find('_');
    if (mark != std::string::npos && mark + 2 < value.name.size()) {
      return concat(value.name.substr(0, mark), "_{", value.name.substr(mark + 1), '}');
    }
    const auto used = static_cast<std::ptrdiff_t>(std::min(value.subscripts, indices.size()));
    return to_text(named(value.name, {indices.end() - used, indices.end()}));
  }

  std::string text_of(const Layout& layout, const Indices& indices) {
    std::string out;
    for (const Part& part : layout) {
      std::visit(
          Overloaded{
              [&](const Value& value) { add_token(out, value_text(value, indices)); },
              [&](const Literal& literal) {
                add_token(
                    out, read_number(literal.text) ? literal.text : in_double_quotes(literal.text));
              },
              [&](const LineEnd&) { out += out.empty() || ends_line(out) ? "empty line\n" : "\n"; },
              [&](const JoinedRow& row) {
                add_token(out, concat(value_text(row.value, with_index(indices, number(row.first))),
                                      "...", value_text(row.value, with_index(indices, row.last))));
              },
              [&](const Repeat& repeat) { add_token(out, repeat_text(repeat, indices)); },
              [&](const Until& until) {
                out += text_of(until.body, indices);
                closing_ =
                    concat("until ", until.closing.empty() ? "end of input" : until.closing, '\n');
              },
              [&](const Choice& choice) {
                for (const Layout& kind : choice.kinds) {
                  out += text_of(kind, {});
                }
              },
              [&](const If& branch) { add_token(out, if_text(branch, indices)); }},
          part.what);
    }
    return out;
  }

  std::string if_text(const If& branch, const Indices& indices) {
    Constraint condition = branch.condition;
    edit_expressions(condition, [&](Expression& term) { put_on_line(term, indices); });
    const std::string body = text_of(branch.body, indices);
    if (!ends_line(body)) {
      return concat('[', body, " if ", to_text(condition), ']');
    }
    return concat(body.substr(0, body.size() - 1), " if ", to_text(condition), '\n');
  }

  std::string repeat_text(const Repeat& repeat, const Indices& indices) {
    const Indices first = with_index(indices, number(repeat.first));
    const Indices last = with_index(indices, repeat.last);
    if (!repeat.name.empty()) {
      const std::string name = define(repeat);
      return concat(to_text(named(name, {first.back()})), "\n:\n",
                    to_text(named(name, {last.back()})), '\n');
    }
    const std::string start = text_of(repeat.body, first);
    return concat(start, ends_line(start) ? ":\n" : " ... ", text_of(repeat.body, last));
  }

  /// Returns a name that no other list has.
  std::string define(const Repeat& repeat) {
    std::string name = repeat.name;
    while (std::ranges::count(names_, name) > 0) {
      name += 'x';
    }
    names_.push_back(name);
    const bool is_choice = std::holds_alternative<Choice>(repeat.body.front().what);
    const std::string lines = text_of(repeat.body, {});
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

std::string to_text(const Layout& layout) {
  return LayoutPrinter{}.print(layout);
}

}  // namespace quod::format
