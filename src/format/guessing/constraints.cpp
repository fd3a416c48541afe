// Each likely constraint is written in the notation, and kept if all the examples meet it.
#include <algorithm>
#include <set>

#include "core/text/text.hpp"
#include "format/guessing/guessing.hpp"
#include "format/notation/format.hpp"
#include "format/notation/layout.hpp"
#include "format/notation/sentences.hpp"
#include "format/reader.hpp"
#include "format/walk.hpp"

namespace quod::format {

namespace {

std::string item_name(const Variable& variable) {
  return variable.name + (variable.has_subscripts ? "_i" : "");
}

bool is_in_list(const Format& format, const Variable& variable) {
  return !variable.loops.empty() && !format.loops[variable.loops.back()].holds_cases;
}

class ConstraintSearch {
 public:
  ConstraintSearch(const Format& format, Examples examples)
      : format_{&format},
        examples_{examples},
        text_{layout_text(format.layout) + '\n'},
        values_(format.variables.size()),
        texts_(format.variables.size()) {
    for (const std::string& constraint : format.constraints) {
      append(text_, constraint, '\n');
    }
    for (const std::string& example : examples) {
      (void)first_violation(format, example, {.values = &values_, .texts = &texts_});
    }
  }

  void find_bounds() {
    for (std::size_t slot = 0; slot < values_.size(); ++slot) {
      format_->variables[slot].is_string ? bound_text(slot) : bound_number(slot);
    }
  }

  void find_properties() {
    const std::optional<EdgeList> edges = find_edges(*format_);
    const bool has_graph =
        edges && !edges->vertices.empty() &&
        std::ranges::count(format_->properties, Property::Kind::graph, &Property::kind) == 0 &&
        find_graph(*edges);
    for (std::size_t slot = 0; slot < values_.size(); ++slot) {
      if (is_free(slot) && !(has_graph && slot - edges->first_end < 2)) {
        find_properties_of(slot);
      }
    }
  }

  std::vector<std::string> found;

 private:
  [[nodiscard]] bool holds(const std::string& line) const {
    return format_that_fits(text_ + line + '\n', examples_).has_value();
  }

  bool keep_first(const std::vector<std::string>& lines) {
    const auto line =
        std::ranges::find_if(lines, [&](const std::string& candidate) { return holds(candidate); });
    found.insert(found.end(), line, line + (line != lines.end() ? 1 : 0));
    return line != lines.end();
  }

  [[nodiscard]] bool is_free(std::size_t slot) const {
    return std::ranges::none_of(format_->properties, [&](const Property& property) {
      return std::ranges::count(property.variables, slot) > 0;
    });
  }

  [[nodiscard]] Interval seen(std::size_t slot) const {
    return values_[slot].empty()
               ? Interval{1, 1}
               : Interval{std::ranges::min(values_[slot]), std::ranges::max(values_[slot])};
  }

  /// The single numbers that come before it.
  [[nodiscard]] std::vector<std::string> limits_for(std::size_t slot) const {
    std::vector<std::string> names;
    for (std::size_t other = 0; other < slot; ++other) {
      const Variable& variable = format_->variables[other];
      names.insert(
          names.end(),
          !variable.is_string && !is_in_list(*format_, variable) && variable.name != "T" ? 1 : 0,
          variable.name);
    }
    return names;
  }

  void bound_text(std::size_t slot) {
    const Variable& variable = format_->variables[slot];
    std::set<char> characters;
    for (const std::string& text : texts_[slot]) {
      characters.insert(text.begin(), text.end());
    }
    found.push_back(concat(variable.name, " consists of \"",
                           std::string{characters.begin(), characters.end()}, '"'));
    const std::string length = concat('|', item_name(variable), '|');
    std::vector<std::string> lengths;
    for (const std::string& limit : limits_for(slot)) {
      lengths.push_back(concat(length, " = ", limit));
    }
    const auto [least, most] = seen(slot);
    if (!keep_first(lengths)) {
      found.push_back(concat(
          spelled(least == most && texts_[slot].size() > 1 ? least
                                                           : std::min(least, usual_least_size)),
          " <= ", length, " <= ", spelled(most)));
    }
  }

  /// Returns whether it has found a limit.
  bool bound_by_others(std::size_t slot) {
    const Variable& variable = format_->variables[slot];
    const std::string name = item_name(variable);
    bool is_limited = variable.has_subscripts && values_[slot].size() > 2 &&
                      seen(slot).least >= 0 && keep_first({name + " < i"});
    for (const std::string& limit : is_limited || variable.decimals > 0 || seen(slot).least < 0
                                        ? std::vector<std::string>{}
                                        : limits_for(slot)) {
      // The ends of M edges are often at most M, by chance.
      if (is_limited && is_in_list(*format_, variable) &&
          is_count_of(variable.loops.back(), limit)) {
        continue;
      }
      // One end of an edge may miss N by chance, so `< N` is kept only where 0 may be the first.
      const bool is_end =
          variable.has_subscripts &&
          std::ranges::count(format_->variables, variable.scope, &Variable::scope) > 1 &&
          !has_zero_beside(slot);
      const bool is_below =
          keep_first({concat(name, is_end ? " <= " : " < ", limit), concat(name, " <= ", limit)});
      is_limited = is_limited || is_below;
      if (!is_below && !is_in_list(*format_, variable)) {
        keep_first({concat(name, " > ", limit), concat(name, " >= ", limit)});
      }
    }
    const Variable* left = slot > 0 ? &format_->variables[slot - 1] : nullptr;
    if (left != nullptr && is_in_list(*format_, variable) && left->scope == variable.scope &&
        !left->is_string && !left->is_size) {
      const std::string other = item_name(*left);
      keep_first({concat(other, " < ", name), concat(other, " <= ", name),
                  concat(other, " > ", name), concat(other, " >= ", name),
                  concat(other, is_limited ? " != " : " < ", name)});
    }
    return is_limited;
  }

  [[nodiscard]] bool is_count_of(std::size_t loop, const std::string& name) const {
    const Expression count = format_->loops[loop].count.value_or(Expression{});
    return count.kind == Expression::Kind::variable && format_->variables[count.slot].name == name;
  }

  [[nodiscard]] bool has_zero_beside(std::size_t slot) const {
    const auto has_zero = [&](std::size_t other) {
      return other < values_.size() &&
             format_->variables[other].scope == format_->variables[slot].scope &&
             seen(other).least == 0;
    };
    return has_zero(slot - 1) || has_zero(slot) || has_zero(slot + 1);
  }

  void bound_number(std::size_t slot) {
    const Variable& variable = format_->variables[slot];
    const std::string name = item_name(variable);
    found.insert(found.end(), variable.decimals > 0 ? 1 : 0,
                 concat(name, " is a real with ", variable.decimals, " decimals"));
    const std::size_t place = found.size();
    const bool is_limited = bound_by_others(slot);
    auto [least, most] = seen(slot);
    const bool is_index = is_limited && is_in_list(*format_, variable) && !variable.is_size;
    if (is_index || name == "T") {
      least = std::min<Integer>(least, 1);
    } else if (variable.is_size || is_limited) {
      least = std::min(least, usual_least_size);
    } else if (least > 9 && least <= most / 4) {
      least = 2;  // Such values were drawn from a range that starts near 0.
    }
    found.insert(found.begin() + static_cast<std::ptrdiff_t>(place),
                 concat(spelled(least, variable.decimals), " <= ", name,
                        is_index ? "" : " <= " + spelled(most, variable.decimals)));
    const std::size_t distinct =
        std::set<Integer>{values_[slot].begin(), values_[slot].end()}.size();
    // A sample of 3 and one of 5 are no sign of primes.
    if (variable.decimals == 0 && !is_index && name != "T" && (distinct > 1 || variable.is_size)) {
      keep_first({name + " is even",
                  distinct > 2 && most > 7 ? name + " is prime" : name + " is even",
                  distinct > 3 ? name + " is odd" : name + " is even"});
    }
  }

  bool find_graph(const EdgeList& edges) {
    const std::optional<Expression>& count =
        format_->loops[format_->variables[edges.first_end].loops.back()].count;
    std::vector<std::string> lines;
    for (const std::string_view kind :
         {"tree", "simple connected directed acyclic graph", "simple connected graph",
          "simple directed acyclic graph", "simple graph", "simple connected directed graph",
          "simple directed graph", "connected graph"}) {
      // Where each edge goes to a higher number, a direction says nothing more.
      const bool says_nothing = kind.find("acyclic") != std::string_view::npos &&
                                holds(concat(item_name(format_->variables[edges.first_end]), " < ",
                                             item_name(format_->variables[edges.first_end + 1])));
      lines.insert(lines.end(), count && !says_nothing ? 1 : 0,
                   concat(edges.ends, " is a ", kind, " on ", edges.vertices));
    }
    return keep_first(lines);
  }

  void find_properties_of(std::size_t slot) {
    const Variable& variable = format_->variables[slot];
    const std::string& name = variable.name;
    if (variable.is_string) {
      keep_first({name + " is balanced"});
      for (const char character :
           variable.alphabet.size() > 2 && variable.alphabet.size() < 9 ? variable.alphabet : "") {
        keep_first({concat(name, " contains exactly one \"", character, '"')});
      }
    }
    // Two items in order, or apart, are no sign of anything.
    if (!variable.has_subscripts || variable.is_size || !is_in_list(*format_, variable) ||
        values_[slot].size() <= 2 * examples_.size()) {
      return;
    }
    std::vector<std::string> lines;
    for (const std::string& limit : limits_for(slot)) {
      lines.insert(lines.end(), {concat(name, " is a permutation of 1..", limit),
                                 concat(name, " is a permutation of 0..", limit, "-1")});
    }
    lines.insert(lines.end(),
                 {name + " is increasing", name + " is decreasing", name + " is distinct"});
    const bool is_distinct = keep_first(lines);
    if (!is_distinct) {
      keep_first({name + " is sorted", name + " is non-increasing", name + " is symmetric"});
    }
    if (!is_distinct && !was_distinct_ && slot > 0 &&
        format_->variables[slot - 1].scope == variable.scope) {
      keep_first({concat('(', format_->variables[slot - 1].name, ", ", name, ") is distinct")});
    }
    was_distinct_ = is_distinct;
  }

  /// Few problems forbid a size of 3, while many forbid 1 or 2.
  static constexpr Integer usual_least_size = 3;

  const Format* format_;
  Examples examples_;
  std::string text_;
  std::vector<std::vector<Integer>> values_;
  std::vector<std::vector<std::string>> texts_;
  bool was_distinct_ = false;
};

}  // namespace

std::vector<std::string> unstated_properties(const Format& format, Examples examples) {
  ConstraintSearch search{format, examples};
  if (!examples.empty()) {
    search.find_properties();
  }
  return std::move(search.found);
}

std::optional<Format> guess_format(Examples examples) {
  const std::optional<Format> loose = guess_layout(examples);
  if (!loose) {
    return std::nullopt;
  }
  ConstraintSearch search{*loose, examples};
  search.find_bounds();
  std::optional<Format> format = format_that_fits(
      concat(layout_text(loose->layout), '\n', joined(search.found, "\n"), '\n'), examples);
  for (const std::string& line :
       format ? unstated_properties(*format, examples) : std::vector<std::string>{}) {
    format = format_that_fits(concat(to_text(*format), line, '\n'), examples).value_or(*format);
  }
  return format;
}

}  // namespace quod::format
