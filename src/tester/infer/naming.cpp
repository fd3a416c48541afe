#include "tester/infer/naming.hpp"

#include <algorithm>
#include <climits>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"

namespace quod::format {

namespace {

// The costs were chosen by trying statements; only their order matters.
constexpr int unnamed_cost = 7;
constexpr int count_cost = 5;
constexpr int cases_cost = 14;
constexpr int unguided_cost = 4;

/// What a slot is like, to compare it with a mention.
struct Position {
  bool is_row = false;
  bool in_list = false;
  bool starts_line = false;
  bool is_text = false;
};

std::vector<Position> positions_in(const Outline& outline) {
  std::vector<Position> positions;
  if (outline.cases == Cases::counted) {
    positions.push_back({.starts_line = true});
  }
  for (const LineGroup& group : outline.groups) {
    for (const LineShape& line : group.lines) {
      for (Slot slot = line.first; slot < line.end(); ++slot) {
        positions.push_back({slot == line.first + line.singles, group.times.has_value(),
                             slot == line.first, outline.is_text[slot]});
      }
    }
  }
  return positions;
}

int mismatch(const Position& position, const Mention& mention, bool starts_sentence) {
  int cost = mention.is_introduced ? 0 : 4;
  if (mention.row_start) {
    cost += position.is_row ? 0 : (position.in_list ? 2 : 14);
  } else if (mention.has_index) {
    cost += position.is_row || position.in_list ? 0 : 5;
  } else if (position.is_row) {
    cost += 4;
  } else if (position.in_list) {
    cost += 1;
  }
  if (position.is_text && mention.is_number) {
    cost += 20;
  }
  if (position.starts_line != starts_sentence) {
    cost += position.starts_line ? 2 : 4;
  }
  return cost;
}

int skip_cost(const Mention& mention) {
  if (mention.is_bounded) {
    return 10;
  }
  return mention.is_introduced ? 4 : 0;
}

struct Alignment {
  /// For each slot; null if it has none.
  std::vector<const Mention*> mentions{};
  int cost = 0;
};

/// The cheapest way to pair slots with mentions in their order, as for an edit distance.
Alignment aligned(const std::vector<Position>& positions, const std::vector<Mention>& mentions,
                  bool has_queries) {
  std::vector<Alignment> best(positions.size() + 1);
  for (std::size_t slots = 1; slots <= positions.size(); ++slots) {
    best[slots] = {std::vector<const Mention*>(slots),
                   (unnamed_cost + 1) * static_cast<int>(slots)};
  }
  std::optional<std::size_t> last_sentence;
  for (const Mention& mention : mentions) {
    for (std::size_t slots = positions.size() + 1; slots-- > 0;) {
      // The names that are left over may be those of the queries.
      best[slots].cost += has_queries && slots == positions.size() ? 1 : skip_cost(mention);
      if (slots == 0) {
        continue;
      }
      const int cost = best[slots - 1].cost +
                       mismatch(positions[slots - 1], mention, last_sentence != mention.sentence);
      if (cost < best[slots].cost) {
        best[slots] = {best[slots - 1].mentions, cost};
        best[slots].mentions.push_back(&mention);
      }
    }
    for (std::size_t slots = 1; slots <= positions.size(); ++slots) {
      if (best[slots - 1].cost + unnamed_cost <= best[slots].cost) {
        best[slots] = {best[slots - 1].mentions, best[slots - 1].cost + unnamed_cost};
        best[slots].mentions.push_back(nullptr);
      }
    }
    if (mention.is_introduced) {
      last_sentence = mention.sentence;
    }
  }
  return best.back();
}

class LayoutWriter {
 public:
  LayoutWriter(const Outline& outline, const Hints& hints)
      : outline_{&outline}, hints_{&hints}, positions_{positions_in(outline)} {
    const bool has_queries = std::ranges::any_of(
        outline.groups, [](const LineGroup& group) { return group.lines.empty(); });
    if (outline.names.empty()) {
      Alignment alignment = aligned(positions_, hints.mentions, has_queries);
      mentions_ = std::move(alignment.mentions);
      result_.cost = hints.mentions.empty() ? outline.cost : alignment.cost + (outline.cost / 5);
      result_.cost += hints.lines.empty() ? 0 : unguided_cost;
    } else {
      follow_lines(has_queries);
    }
    place_leftovers();
    for (const Mention& mention : hints.mentions) {
      taken_.insert(stem_of(mention.name));
    }
    for (Slot slot = 0; slot < positions_.size(); ++slot) {
      names_.push_back(apart_from_twin(slot, name_for(slot)));
    }
  }

  NamedLayout write() {
    Layout body;
    for (const LineGroup& group : outline_->groups) {
      add_group(group, body);
    }
    if (outline_->cases == Cases::counted) {
      used_counts_.insert(names_[0]);
      result_.layout = {
          {Value{names_[0]}}, {LineEnd{}}, {Repeat{1, spelled_name(0), std::move(body), "case"}}};
    } else if (outline_->cases == Cases::one) {
      result_.layout = std::move(body);
    } else {
      result_.layout = {{Until{outline_->closing, std::move(body)}}};
    }
    weigh_hints();
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_placed(const Mention& mention) const {
    return std::ranges::any_of(
        mentions_, [&](const Mention* own) { return own != nullptr && own->name == mention.name; });
  }

  void follow_lines(bool has_queries) {
    mentions_ = outline_->names;
    result_.cost =
        outline_->mismatch + (outline_->cost / (outline_->cases == Cases::until_end ? 5 : 20));
    for (const Mention& mention : hints_->mentions) {
      result_.cost += mention.is_bounded && !is_placed(mention) && !has_queries ? unnamed_cost : 0;
    }
    for (const DescribedLine* line : outline_->described) {
      result_.naming.descriptions.push_back(line != nullptr ? line->words : "");
    }
    for (const Mention* mention : mentions_) {
      taken_.insert(mention != nullptr ? stem_of(mention->name) : "");
    }
  }

  /// A name that only the constraints have comes out of order, so it takes a slot that has none.
  void place_leftovers() {
    for (const Mention& mention : hints_->mentions) {
      const bool is_guided = !outline_->names.empty();
      if (!(mention.is_bounded || (is_guided && mention.is_introduced)) || is_placed(mention)) {
        continue;
      }
      for (Slot slot = 0; slot < positions_.size(); ++slot) {
        const Position& position = positions_[slot];
        const bool is_listed = position.is_row || position.in_list;
        // A copy without subscripts has `id1, ..., idk` for the row that it bounds as `idi`.
        const Mention* own = mentions_[slot];
        if (position.is_row && own != nullptr && !own->is_bounded && mention.is_bounded &&
            own->name.front() == mention.name.front()) {
          mentions_[slot] = &mention;
          break;
        }
        if (own == nullptr && (mention.has_index == is_listed || (is_guided && position.is_row)) &&
            !(position.is_text && mention.is_number)) {
          mentions_[slot] = &mention;
          result_.cost -= mention.is_bounded ? unnamed_cost - 1 : 0;
          break;
        }
      }
    }
  }

  std::string fresh_name(std::string_view letters) {
    for (std::string prefix;; prefix += 'v') {
      for (const char letter : letters) {
        if (taken_.insert(prefix + letter).second) {
          return prefix + letter;
        }
      }
    }
  }

  /// A list has no place for a label, so `x_1` becomes `xa`.
  std::string unlabelled(const Mention& mention) {
    const std::size_t mark = mention.name.find('_');
    if (mark == std::string::npos) {
      return mention.name;
    }
    std::string name = mention.name.substr(0, mark);
    for (const char label : mention.name.substr(mark + 1)) {
      name += is_digit(label) ? static_cast<char>('a' + ((label - '0' + 25) % 26)) : label;
    }
    result_.naming.renamed[mention.spelling] = name + "_i";
    return name;
  }

  std::string name_for(Slot slot) {
    const Position& position = positions_[slot];
    const bool is_single = !position.is_row && !position.in_list;
    if (const Mention* mention = mentions_[slot]) {
      if (position.is_row && !position.in_list && mention->name.ends_with("_1")) {
        return stem_of(mention->name);
      }
      return is_single ? mention->name : unlabelled(*mention);
    }
    if (slot == 0 && outline_->cases == Cases::counted) {
      return fresh_name("T");
    }
    if (position.is_text) {
      return fresh_name("SABCDEFG");
    }
    return fresh_name(is_single ? "NMKLPQRUVWXYZ" : "abcdefghklmnpqrsuvwxyz");
  }

  std::string apart_from_twin(Slot slot, std::string name) {
    const auto earlier = static_cast<Slot>(std::ranges::find(names_, name) - names_.begin());
    const std::vector<std::string>& words = result_.naming.descriptions;
    const auto is_described_list = [&](Slot one) {
      return one < words.size() && !words[one].empty() &&
             (positions_[one].in_list || positions_[one].is_row);
    };
    if (earlier == slot || !is_described_list(slot)) {
      return name;
    }
    const Mention* mention = mentions_[slot];
    const bool follows_single = !positions_[earlier].in_list && !positions_[earlier].is_row &&
                                mention != nullptr && mention->spelling == name + "_i";
    if (!follows_single && (!is_described_list(earlier) || words[earlier] == words[slot])) {
      return name;
    }
    std::string own_name = name + name.back();
    while (!taken_.insert(own_name).second) {
      own_name += name.back();
    }
    if (follows_single) {
      result_.naming.renamed[name + "_"] = own_name + "_";
      result_.naming.renamed[name + "_i"] = own_name + "_i";
    } else {
      result_.naming.twins.push_back({std::move(name), own_name, words[earlier], words[slot]});
    }
    return own_name;
  }

  [[nodiscard]] Expression spelled_name(Slot slot) const {
    if (positions_[slot].in_list) {
      return named(names_[slot], {named("i")});
    }
    return expression_for(names_[slot]);
  }

  Expression expression_of(const Count& count, const std::set<std::string>& hinted) {
    Expression result = count.slot ? spelled_name(*count.slot) : number(0);
    using Kind = Expression::Kind;
    if (count.base == Count::Base::power) {
      result = operation(Kind::power, number(2), std::move(result));
    } else if (count.base == Count::Base::pairs) {
      result = operation(Kind::divide, operation(Kind::multiply, result, shifted(result, -1)),
                         number(2));
    } else if (count.has_other()) {
      result = operation(count.base == Count::Base::sum ? Kind::add : Kind::multiply,
                         std::move(result), spelled_name(count.other));
    }
    if (count.factor != 1) {
      result = operation(Kind::multiply, number(count.factor), std::move(result));
    }
    result = count.slot ? shifted(std::move(result), count.offset) : number(count.offset);
    std::string text = to_text(result);
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '*'; });
    if (!hints_->mentions.empty() && !hinted.contains(text) && outline_->names.empty()) {
      result_.cost += count_cost;
    }
    // A count that is in use is less likely to count another thing than one that is not.
    result_.cost += used_counts_.insert(text).second ? 0 : 1;
    return result;
  }

  void add_line(const LineShape& line, std::size_t subscripts, Layout& layout) {
    for (Slot slot = line.first; slot < line.first + line.singles; ++slot) {
      layout.push_back({Value{names_[slot], subscripts}});
    }
    if (line.row) {
      const Mention* mention = mentions_[line.end() - 1];
      // A row of N-1 is most often the parents of vertices 2 to N.
      const Integer usual =
          line.row->offset == -1 && line.row->factor == 1 && subscripts == 0 ? 2 : 1;
      const Integer first = mention != nullptr ? mention->row_start.value_or(usual) : usual;
      layout.push_back({Repeat{first,
                               shifted(expression_of(*line.row, hints_->row_counts), first - 1),
                               {{Value{names_[line.end() - 1], subscripts + 1}}}}});
      // One width in every example may well be a fixed one.
      if (subscripts > 0 && line.singles == 0 && mention == nullptr && hints_->row_counts.empty() &&
          outline_->names.empty()) {
        result_.cost += hints_->mentions.empty() ? 25 : 2 * count_cost;
      }
    }
    layout.push_back({LineEnd{}});
  }

  /// One description may serve all kinds: "type, l, r and perhaps x". Empty if there is none.
  [[nodiscard]] std::vector<std::string> names_after_type(std::size_t width) const {
    std::vector<std::string> names;
    const auto line = std::ranges::find_if(hints_->lines, [&](const DescribedLine& one) {
      return one.is_list && one.names.size() > width && one.names.front().name.starts_with('t') &&
             std::ranges::all_of(one.names, [&](const Mention& name) {
               return name.is_introduced && !is_placed(name);
             });
    });
    for (std::size_t at = 1; line != hints_->lines.end() && at <= width; ++at) {
      names.push_back(line->names[at].name);
    }
    return names;
  }

  /// From a line of the statement with that mark, or else from the names that are left over.
  std::vector<std::string> names_of_query(const std::string& mark, std::size_t width) {
    for (const std::vector<std::string>& line : hints_->query_lines) {
      if (lower_case(line.front()) == lower_case(mark) && line.size() == width + 1) {
        result_.cost -= width > 0 ? 2 * count_cost : 0;
        return {line.begin() + 1, line.end()};
      }
    }
    std::vector<std::string> names = names_after_type(width);
    while (names.size() < width) {
      names.push_back(fresh_name("abcdefghklmnpqrsuvwxyz"));
      result_.cost += hints_->mentions.empty() ? 0 : unnamed_cost;
    }
    return names;
  }

  Choice queries_of(const LineGroup& group) {
    Choice choice{.name = "query", .kinds = {}};
    // Words keep the statement's order, since it may speak of "the second kind".
    std::vector<std::pair<std::string, std::size_t>> kinds{group.kinds.begin(), group.kinds.end()};
    if (!read_number(kinds.front().first)) {
      std::ranges::stable_sort(kinds, {}, [&](const auto& kind) {
        return std::ranges::find_if(hints_->query_lines, [&](const std::vector<std::string>& line) {
          return line.front() == kind.first && line.size() == kind.second + 1;
        });
      });
    }
    for (const auto& [mark, width] : kinds) {
      Layout& kind = choice.kinds.emplace_back(Layout{{Literal{mark}}});
      for (std::string& name : names_of_query(mark, width)) {
        kind.push_back({Value{std::move(name)}});
      }
      kind.push_back({LineEnd{}});
    }
    // Words as marks are a sign of queries, where small numbers may be any values.
    result_.cost -= hints_->mentions.empty() && !read_number(group.kinds.begin()->first) ? 25 : 0;
    return choice;
  }

  void add_group(const LineGroup& group, Layout& layout) {
    if (!group.times) {
      add_line(group.lines.front(), 0, layout);
      return;
    }
    Repeat list{.last = expression_of(*group.times, hints_->line_counts)};
    for (const LineShape& line : group.lines) {
      add_line(line, 1, list.body);
    }
    if (group.lines.empty()) {
      list.name = "query";
      list.body = {{queries_of(group)}};
    }
    layout.push_back({std::move(list)});
  }

  void weigh_hints() {
    // As many lines as the samples have are valid either way, and another number may not be.
    if (outline_->cases == Cases::until_end && !hints_->has_end_of_input &&
        !hints_->lines.empty()) {
      result_.cost += 3 * cases_cost;
    }
    if (hints_->mentions.empty() && !hints_->has_cases) {
      return;
    }
    for (const std::set<std::string>* counts : {&hints_->line_counts, &hints_->row_counts}) {
      for (const std::string& count : *counts) {
        result_.cost += used_counts_.contains(count) || read_number(count) ? 0 : count_cost;
      }
    }
    const bool runs_to_end =
        outline_->cases == Cases::until_end || outline_->cases == Cases::until_closing;
    if (runs_to_end ? !hints_->has_end_of_input
                    : hints_->has_cases != (outline_->cases == Cases::counted)) {
      result_.cost += cases_cost;
    }
  }

  const Outline* outline_;
  const Hints* hints_;
  std::vector<Position> positions_;
  std::vector<const Mention*> mentions_;
  std::vector<std::string> names_;
  std::set<std::string> taken_;
  std::set<std::string> used_counts_;
  NamedLayout result_;
};

}  // namespace

SearchScope Hints::scope() const {
  constexpr std::size_t most_unnamed = 8;
  std::set<Integer> all;
  std::string spelled_counts;
  for (const std::set<std::string>* counts : {&line_counts, &row_counts}) {
    for (const std::string& count : *counts) {
      append(spelled_counts, ' ', count);
      if (const std::optional<Integer> value = read_number(count); value > 1) {
        all.insert(*value);
      }
    }
  }
  SearchScope scope{.forms = {{}, {.offset = -1}},
                    .constants = {all.begin(), all.end()},
                    .most_values = mentions.empty() ? SIZE_MAX : mentions.size() + most_unnamed,
                    .has_rows = mentions.empty() || !row_counts.empty() ||
                                std::ranges::any_of(mentions, [](const Mention& one) {
                                  return one.row_start.has_value();
                                })};
  for (const auto& [sign, form] : std::initializer_list<std::pair<std::string_view, Count>>{
           {"+1", {.offset = 1}},
           {" 2", {.factor = 2}},
           {" 2", {.factor = 2, .offset = -1}},
           {"^", {.base = Count::Base::power}},
           {"^", {.offset = -1, .base = Count::Base::power}}}) {
    if (spelled_counts.empty() || spelled_counts.find(sign) != std::string::npos) {
      scope.forms.push_back(form);
    }
  }
  return scope;
}

std::vector<NamedLayout> layouts_of(Examples examples, const Hints& hints, std::size_t most) {
  std::vector<NamedLayout> layouts;
  const auto search = [&](const SearchScope& scope) {
    int least_cost = INT_MAX;
    for (const Outline& outline : outlines_of(examples, scope)) {
      layouts.push_back(LayoutWriter{outline, hints}.write());
      least_cost = std::min(least_cost, layouts.back().cost);
    }
    return least_cost;
  };
  SearchScope guided = hints.scope();
  guided.lines = hints.lines;
  guided.most_values = SIZE_MAX;
  if (hints.lines.empty() || search(guided) > 2 * count_cost) {
    search(hints.scope());
  }
  std::ranges::stable_sort(layouts, {}, &NamedLayout::cost);
  layouts.resize(std::min(layouts.size(), most));
  return layouts;
}

}  // namespace quod::format
