#include "format/reader.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "core/text/wording.hpp"
#include "format/properties.hpp"

namespace quod::format {

namespace {

class InputReader {
 public:
  InputReader(const Format& format, std::string_view input, const Findings& findings)
      : format_{&format}, input_{input}, findings_{findings}, walk_{format} {}

  void read_all() {
    read(format_->layout, findings_.datum);
    if (at_ < input_.size()) {
      fail_expecting("the end of the input");
    }
    for (std::size_t slot = 0; findings_.values != nullptr && slot < walk_.values.size(); ++slot) {
      std::ranges::copy(walk_.values[slot], std::back_inserter((*findings_.values)[slot]));
      std::ranges::copy(walk_.texts[slot], std::back_inserter((*findings_.texts)[slot]));
    }
  }

 private:
  [[noreturn]] void fail_expecting(std::string_view what) const {
    const std::string_view rest = input_.substr(at_);
    throw Violation{at_, concat("expected ", what, ", found ", describe_found(rest))};
  }

  [[noreturn]] void breaks(std::size_t line, std::size_t offset, const std::string& detail) const {
    throw Violation{
        offset, concat(detail, line == no_slot
                                   ? ", which is not the length of its row"
                                   : concat(", which breaks `", format_->constraints[line], '`'))};
  }

  /// The next token of the line, which is not read yet; empty if there is none.
  std::string_view peek_token(const std::string& what) {
    if (at_ > 0 && input_[at_ - 1] != '\n') {
      if (at_ == input_.size() || input_[at_] != ' ') {
        fail_expecting(what);
      }
      ++at_;
    }
    std::size_t end = at_;
    while (end < input_.size() && !is_blank(input_[end])) {
      ++end;
    }
    return input_.substr(at_, end - at_);
  }

  [[nodiscard]] std::string_view next_line() const {
    return input_.substr(at_, input_.find('\n', at_) - at_);
  }

  /// "A_3", by the indices of its loops.
  [[nodiscard]] std::string label_of(const Variable& variable) const {
    std::vector<std::string> indices;
    for (const Walk::Frame& frame : walk_.frames()) {
      if (const Loop& loop = format_->loops[frame.loop];
          variable.has_subscripts && !loop.holds_cases) {
        indices.push_back(spelled(loop.first + frame.position));
      }
    }
    const std::string subscripts = joined(indices, ",");
    return variable.name + (subscripts.size() > 1
                                ? concat("_{", subscripts, '}')
                                : concat(subscripts.empty() ? "" : "_", subscripts));
  }

  Integer take_value(const Node& node, const Variable& variable, std::string_view token) {
    const std::optional<Integer> value = variable.is_string ? static_cast<Integer>(token.size())
                                                            : read_number(token, variable.decimals);
    if (!value) {
      fail_expecting(concat(variable.decimals > 0 ? concat("a number with at most ",
                                                           counted(variable.decimals, "decimal"))
                                                  : "an integer",
                            " for ", label_of(variable)));
    }
    if (!variable.words.empty() && std::ranges::count(variable.words, token) == 0) {
      breaks(variable.token_line, at_, concat(label_of(variable), " is ", in_quotes(token)));
    } else if (const std::size_t stranger = variable.is_string && variable.words.empty()
                                                ? token.find_first_not_of(variable.alphabet)
                                                : std::string_view::npos;
               stranger != std::string_view::npos && !variable.alphabet.empty()) {
      breaks(variable.token_line, at_ + stranger,
             concat(label_of(variable), " has ", in_quotes(token.substr(stranger, 1))));
    }
    if (variable.is_string) {
      walk_.texts[node.slot].emplace_back(token);
    }
    return *value;
  }

  void read_value(const Node& node, Datum* datum) {
    const Variable& variable = format_->variables[node.slot];
    const std::string_view token = peek_token(variable.name);
    const Integer value = take_value(node, variable, token);
    const bool is_within = walk_.plain_bounds(node.slot).contains(value);
    walk_.put(node.slot, value);
    for (const std::size_t index : variable.relations) {
      const Relation& relation = format_->relations[index];
      const bool is_due = relation.owner == node.slot &&
                          (relation.line != no_slot ||
                           (node.is_joined && relation.comparison == Comparison::equal));
      if (is_due && !(relation.is_plain_bound && is_within) && !walk_.holds(relation)) {
        breaks(relation.line, at_,
               variable.is_string
                   ? concat(label_of(variable), " has ", counted(token.size(), "character"))
                   : concat(label_of(variable), " is ", printable(token.substr(0, 50))));
      }
    }
    walk_.add_to_sums(node.slot);
    at_ += token.size();
    if (datum != nullptr) {
      *datum = {.number = value, .text = std::string{variable.is_string ? token : ""}};
    }
  }

  void read_children(const Node& node, Datum* datum) {
    for (const Node& child : node.children) {
      read(child, datum != nullptr ? &datum->parts.emplace_back() : nullptr);
    }
  }

  void read_loop(const Node& loop, Datum* datum) {
    const bool is_counted = loop.kind == Node::Kind::loop;
    const Integer count = is_counted ? walk_.evaluate(loop.count).least : unbounded;
    if (count < 0) {
      throw Violation{at_, concat("a list cannot have ", spelled(count), " items")};
    }
    walk_.enter(loop, count);
    for (Integer item = 0; item < count; ++item, walk_.next_item()) {
      if (!is_counted &&
          (loop.text.empty() ? at_ == input_.size() && item > 0 : next_line() == loop.text)) {
        at_ += loop.text.size();
        break;
      }
      const std::size_t before = at_;
      read_children(loop, datum != nullptr ? &datum->parts.emplace_back() : nullptr);
      if (at_ == before) {
        fail_expecting("more of the input");
      }
    }
    walk_.leave();
    if (!is_counted && !loop.text.empty()) {
      read({.kind = Node::Kind::line_end}, nullptr);
    }
  }

  void read_choice(const Node& choice, Datum* datum) {
    const std::vector<std::string_view> tokens = split_at(' ', next_line());
    for (const Node& kind : choice.children) {
      const auto mark = std::ranges::find(kind.children, Node::Kind::literal, &Node::kind);
      const auto place = static_cast<std::size_t>(mark - kind.children.begin());
      if (mark == kind.children.end() || (place < tokens.size() && tokens[place] == mark->text)) {
        if (datum != nullptr) {
          datum->number = &kind - choice.children.data();
        }
        read_children(kind, datum);
        return;
      }
    }
    std::vector<std::string> marks;
    marks.reserve(choice.children.size());
    for (const Node& kind : choice.children) {
      marks.push_back(
          in_quotes(std::ranges::find(kind.children, Node::Kind::literal, &Node::kind)->text));
    }
    fail_expecting(concat("a line of the kind ", joined(marks, " or ")));
  }

  void read_node(const Node& node, Datum* datum) {
    if (node.kind == Node::Kind::value || node.is_joined) {
      read_value(node, datum);
    } else if (node.kind == Node::Kind::line_end) {
      if (at_ == input_.size() || input_[at_] != '\n') {
        fail_expecting("the end of the line");
      }
      ++at_;
    } else if (node.kind == Node::Kind::literal) {
      if (peek_token(node.text) != node.text) {
        fail_expecting(in_quotes(node.text));
      }
      at_ += node.text.size();
    } else if (node.kind == Node::Kind::choice) {
      read_choice(node, datum);
    } else {
      node.kind == Node::Kind::group ? read_children(node, datum) : read_loop(node, datum);
    }
  }

  void read(const Node& node, Datum* datum) {
    if (node.properties.empty()) {
      read_node(node, datum);
      return;
    }
    const std::size_t offset = at_;
    std::vector<std::size_t> starts;
    starts.reserve(node.properties.size());
    for (const std::size_t index : node.properties) {
      starts.push_back(walk_.values[format_->properties[index].variables.front()].size());
    }
    read_node(node, datum);
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const Property& property = format_->properties[node.properties[index]];
      if (const std::string fault = property_fault(*format_, property, walk_, starts[index]);
          !fault.empty()) {
        breaks(property.line, offset, fault);
      }
    }
  }

  const Format* format_;
  std::string_view input_;
  Findings findings_;
  Walk walk_;
  std::size_t at_ = 0;
};

}  // namespace

std::optional<Violation> first_violation(const Format& format, std::string_view input,
                                         const Findings& findings) {
  try {
    InputReader{format, input, findings}.read_all();
    return std::nullopt;
  } catch (const Violation& violation) {
    return violation;
  }
}

std::string describe(const Violation& violation, std::string_view input) {
  const std::string_view before = input.substr(0, violation.offset);
  return concat(std::ranges::count(before, '\n') + 1, ':', before.size() - before.rfind('\n'), ": ",
                violation.message);
}

}  // namespace quod::format
