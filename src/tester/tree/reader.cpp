// Reads an input strictly by its schema.
#include <algorithm>

#include "core/text/byte_marks.hpp"
#include "core/text/lines.hpp"
#include "core/text/text.hpp"
#include "core/text/tokens.hpp"
#include "core/text/wording.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/walk.hpp"

namespace quod::format {

namespace {

class TreeReader {
 public:
  TreeReader(const Schema& schema, std::string_view input)
      : schema_{&schema}, input_{input}, walk_{schema}, bounds_(schema.variables.size()) {}

  void read(Tree& tree) {
    read_list(ListId::root, tree);
    if (at_ < input_.size()) {
      fail_expecting("the end of the input");
    }
  }

 private:
  [[noreturn]] void fail_expecting(std::string_view what) const {
    throw Violation{at_, concat("expected ", what, ", found ", describe_found(input_.substr(at_)))};
  }

  [[noreturn]] void breaks(std::optional<ClauseId> clause, std::size_t offset,
                           const std::string& detail) const {
    throw Violation{offset, clause
                                ? concat(detail, ", which breaks `", schema_->text_of(*clause), '`')
                                : detail + ", which is not the length of its row"};
  }

  void take_space_before(const std::string& what) {
    if (at_ > 0 && input_[at_ - 1] != '\n') {
      if (at_ == input_.size() || input_[at_] != ' ') {
        fail_expecting(what);
      }
      ++at_;
    }
  }

  [[nodiscard]] std::string_view next_token() const {
    return input_.substr(at_, first_marked(input_.substr(at_), blanks_among));
  }

  [[nodiscard]] std::string_view next_line() const {
    return input_.substr(at_, input_.find('\n', at_) - at_);
  }

  /// "A_3", by the indices of its lists.
  [[nodiscard]] std::string label_of(const Variable& variable) const {
    Expression label = named(variable.name);
    for (const Walk::Frame& frame : walk_.frames()) {
      const List& list = schema_->lists[frame.list];
      if (variable.has_subscripts && frame.list != ListId::root && !list.holds_cases) {
        label.operands.push_back(number(list.first + static_cast<Integer>(frame.row)));
      }
    }
    return to_text(label);
  }

  std::size_t take_number(const Variable& variable, Integer& value) const {
    const int decimals = variable.decimals();
    if (decimals == 0) {
      if (const PlainInteger plain = leading_plain_integer(input_.substr(at_)); plain.length > 0) {
        value = plain.value;
        return plain.length;
      }
    }
    const std::optional<Integer> read = read_number(next_token(), decimals);
    if (!read) {
      fail_expecting(concat(
          decimals > 0 ? "a number with at most " + counted(decimals, "decimal") : "an integer",
          " for ", label_of(variable)));
    }
    value = *read;
    return next_token().size();
  }

  std::size_t take_text(const Place& place) const {
    const Variable& variable = *place.variable;
    const Text& text = *variable.text();
    const std::string_view token = text.has_spaces() ? next_line() : next_token();
    if (!text.words.empty() && std::ranges::count(text.words, token) == 0) {
      breaks(variable.token_clause, at_, concat(label_of(variable), " is ", in_quotes(token)));
    }
    if (text.words.empty() && !text.alphabet.empty()) {
      if (const std::size_t other = token.find_first_not_of(text.alphabet);
          other != std::string_view::npos) {
        breaks(variable.token_clause, at_ + other,
               concat(label_of(variable), " has ", in_quotes(token.substr(other, 1))));
      }
    }
    place.text() = token;
    place.number() = static_cast<Integer>(token.size());
    return token.size();
  }

  [[noreturn]] void report_value(const Place& place, const Rule& rule) const {
    const Variable& variable = *place.variable;
    if (variable.selector() != nullptr) {
      breaks(rule.clause, at_, "the line is of this kind");
    }
    breaks(rule.clause, at_,
           variable.text() != nullptr
               ? concat(label_of(variable), " has ", counted(place.text().size(), "character"))
               : concat(label_of(variable), " is ", spelled(place.number(), variable.decimals())));
  }

  void check_properties(const std::vector<std::shared_ptr<const Property>>& properties,
                        const Subject& subject, std::size_t offset) const {
    for (const auto& property : properties) {
      if (const std::string fault = property->fault(subject); !fault.empty()) {
        breaks(property->clause, offset, fault);
      }
    }
  }

  void check_value(const Place& place) {
    const Variable& variable = *place.variable;
    std::optional<Interval>& bounds = bounds_[place.id];
    if (!bounds) {
      walk_.know_up_to(place.id);
      bounds = walk_.plain_bounds(place.id);
    }
    walk_.know_up_to(after(place.id));
    if (!bounds->contains(place.number())) {
      for (const RuleId id : variable.rules) {
        if (const Rule& rule = schema_->rules[id];
            rule.is_plain_bound && !walk_.may_hold(rule.condition)) {
          report_value(place, rule);
        }
      }
    }
    if (!variable.checks.empty()) {
      if (const Rule* rule = walk_.first_broken(variable.checks)) {
        report_value(place, *rule);
      }
    }
    if (!variable.properties.empty()) {
      check_properties(variable.properties, {walk_, variable.list, *place.table, place.row}, at_);
    }
    if (!variable.aggregates.empty()) {
      walk_.add_to_totals(place.id);
    }
  }

  void read_value(VariableId id) {
    const Place place = walk_.place_of(id);
    take_space_before(place.variable->name);
    const std::size_t length = place.variable->text() != nullptr
                                   ? take_text(place)
                                   : take_number(*place.variable, place.number());
    check_value(place);
    at_ += length;
  }

  void read_line_end() {
    if (at_ == input_.size() || input_[at_] != '\n') {
      fail_expecting("the end of the line");
    }
    ++at_;
  }

  /// Takes the line that ends an open list, if it comes next.
  bool takes_end_of(const List& list, std::size_t rows) {
    if (list.closing.empty()) {
      return at_ == input_.size() && rows > 0;
    }
    if (next_line() != list.closing) {
      return false;
    }
    at_ += list.closing.size();
    read_line_end();
    return true;
  }

  void read_list(ListId id, Table& table) {
    // Items that have no token are this many at most.
    constexpr std::size_t most_empty_items = 1'000'000;
    const List& list = schema_->lists[id];
    const std::size_t start = at_;
    const Integer count = list.count ? walk_.evaluate(*list.count).least : unbounded;
    if (count < 0) {
      throw Violation{at_, concat("a list cannot have ", spelled(count), " items")};
    }
    table = Table{list};
    // Never more than the rest of the input can hold.
    table.resize(static_cast<std::size_t>(std::min<Integer>(
        list.count ? count : 0,
        ((input_.size() - at_) / 2 / std::max<std::size_t>(list.variables.size(), 1)) + 1)));
    walk_.enter(id, table, count);
    for (const VariableId variable : list.variables) {
      bounds_[variable].reset();
    }
    std::size_t row = 0;
    for (; row < count && (list.count || !takes_end_of(list, row)); ++row) {
      if (row == table.rows) {
        table.resize(row + 1);
      }
      const std::size_t before = at_;
      walk_.go_to_row(row);
      read_steps(list.steps);
      if (at_ == before && (!list.count || ++empty_items_ > most_empty_items)) {
        fail_expecting("more of the input");
      }
    }
    table.resize(row);
    walk_.leave();
    if (const Rule* rule = walk_.first_broken(list.closing_rules)) {
      breaks(rule->clause, start, "the list ends here");
    }
    check_properties(list.properties, {walk_, id, table}, start);
  }

  [[nodiscard]] std::size_t kind_of_line(const Branch& choice) const {
    const std::vector<std::string_view> tokens = split_at(' ', next_line());
    const std::vector<std::string>& marks = schema_->variables[choice.selector].selector()->marks;
    std::vector<std::string> quoted_marks;
    for (std::size_t way = 0; way < marks.size(); ++way) {
      const auto literal = std::ranges::find_if(choice.ways[way], [](const Step& step) {
        return std::holds_alternative<Literal>(step.what);
      });
      const auto place = static_cast<std::size_t>(literal - choice.ways[way].begin());
      if (marks[way].empty() || (place < tokens.size() && tokens[place] == marks[way])) {
        return way;
      }
    }
    std::ranges::transform(marks, std::back_inserter(quoted_marks), in_quotes);
    fail_expecting(concat("a line of the kind ", joined(quoted_marks, " or ")));
  }

  void read_branch(const Branch& branch) {
    const std::size_t way = branch.condition
                                ? static_cast<std::size_t>(walk_.may_hold(*branch.condition))
                                : kind_of_line(branch);
    const Place place = walk_.place_of(branch.selector);
    place.number() = static_cast<Integer>(way);
    check_value(place);
    read_steps(branch.ways[way]);
    walk_.know_up_to(branch.end);
  }

  void read_steps(const Steps& steps) {
    for (const Step& step : steps) {
      if (const auto* id = std::get_if<VariableId>(&step.what)) {
        read_value(*id);
      } else if (std::holds_alternative<LineEnd>(step.what)) {
        read_line_end();
      } else if (const auto* literal = std::get_if<Literal>(&step.what)) {
        take_space_before(literal->text);
        if (next_token() != literal->text) {
          fail_expecting(in_quotes(literal->text));
        }
        at_ += literal->text.size();
      } else if (const auto* list = std::get_if<ListId>(&step.what)) {
        const Walk::Frame frame = walk_.frames().back();
        read_list(*list, frame.table->lists[schema_->lists[*list].column][frame.row]);
      } else {
        read_branch(std::get<Branch>(step.what));
      }
    }
  }

  const Schema* schema_;
  std::string_view input_;
  Walk walk_;
  /// Of each variable, in the run of its list that is being read.
  ById<VariableId, std::optional<Interval>> bounds_;
  std::size_t at_ = 0;
  std::size_t empty_items_ = 0;
};

}  // namespace

std::optional<Violation> read_tree(const Schema& schema, std::string_view input, Tree& tree) {
  try {
    TreeReader{schema, input}.read(tree);
    return std::nullopt;
  } catch (const Violation& violation) {
    return violation;
  }
}

std::optional<Violation> first_violation(const Schema& schema, std::string_view input) {
  Tree tree;
  return read_tree(schema, input, tree);
}

std::string describe(const Violation& violation, std::string_view input) {
  const std::string_view before = input.substr(0, violation.offset);
  return concat(std::ranges::count(before, '\n') + 1, ':', before.size() - before.rfind('\n'), ": ",
                violation.message);
}

}  // namespace quod::format
