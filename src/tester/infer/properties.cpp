// What all the examples share, and how likely that is by chance.
#include <algorithm>
#include <cmath>

#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/spec/property.hpp"

namespace quod::format {

namespace {

bool has_property(const Schema& schema, VariableId id) {
  return std::ranges::any_of(schema.properties, [&](const auto& property) {
    return std::ranges::count(property->variables, id) > 0;
  });
}

/// `N` or `2*N`; empty for any other term.
std::string size_text(const Draft& draft, const Term& term) {
  if (const auto* id = term.as<VariableId>()) {
    return draft.schema().is_single(*id) ? draft.name_of(*id) : "";
  }
  const auto* step = term.as<Operation>();
  if (step == nullptr || step->kind != Expression::Kind::multiply ||
      step->operands[0].as<Integer>() == nullptr) {
    return "";
  }
  const std::string factor = size_text(draft, step->operands[1]);
  return factor.empty() ? "" : concat(spelled(*step->operands[0].as<Integer>()), '*', factor);
}

/// The N of `u <= N` or `u <= N-1`; empty if there is none.
std::string limit_of(const Draft& draft, VariableId id) {
  for (const Rule& rule : draft.schema().rules) {
    const auto* test = std::get_if<Test>(&rule.condition.what);
    if (test == nullptr || !test->left.is(id) || !is_upper_limit(test->comparison)) {
      continue;
    }
    const auto* step = test->right.as<Operation>();
    const bool is_shift = step != nullptr && step->kind == Expression::Kind::subtract;
    if (std::string limit = size_text(draft, is_shift ? step->operands[0] : test->right);
        !limit.empty()) {
      return limit;
    }
  }
  return "";
}

class PropertySearch {
 public:
  explicit PropertySearch(const Draft& draft) : draft_{&draft} {}

  std::vector<SharedProperty> run() {
    const std::optional<Edges> edges = edges_in(*draft_);
    const bool has_graph =
        edges && !has_property(draft_->schema(), edges->from) && find_graph(*edges);
    for (const VariableId id : draft_->values()) {
      if (has_property(draft_->schema(), id) ||
          (has_graph && (id == edges->from || id == edges->to))) {
        continue;
      }
      if (draft_->schema().variables[id].text() != nullptr) {
        find_in_text(id);
      } else {
        find_in_list(id);
      }
    }
    return std::move(found_);
  }

 private:
  bool keep_first(const std::vector<SharedProperty>& candidates) {
    const auto first = std::ranges::find_if(
        candidates, [&](const SharedProperty& one) { return draft_->allows(one.line); });
    if (first != candidates.end()) {
      found_.push_back(*first);
    }
    return first != candidates.end();
  }

  /// The chance that each item, but for the first of each example, passes a test with that chance.
  [[nodiscard]] double for_each_item(VariableId id, double chance) const {
    const std::vector<VariableId> all = draft_->values();
    const auto single = std::ranges::find_if(all.rbegin(), all.rend(), [&](VariableId other) {
      return other < id && draft_->schema().is_single(other);
    });
    const std::size_t lists =
        single != all.rend() ? draft_->seen(*single).tokens.size() : draft_->examples().size();
    return std::pow(chance, std::max(0.0, static_cast<double>(draft_->seen(id).tokens.size()) -
                                              static_cast<double>(lists)));
  }

  bool find_graph(const Edges& edges) {
    const bool is_ordered =
        draft_->allows(concat(draft_->name_of(edges.from), " < ", draft_->name_of(edges.to)));
    std::vector<SharedProperty> candidates;
    if (edges.are_as_many_as_in_a_tree) {
      candidates.push_back({concat(edges.ends, " is a tree on ", edges.vertices), 0});
    }
    for (const std::string_view kind :
         {"simple connected directed acyclic", "simple connected", "simple directed acyclic",
          "simple", "simple connected directed", "simple directed", "connected"}) {
      // Where each edge goes to a higher number, a direction says nothing more.
      if (!is_ordered || !kind.ends_with("acyclic")) {
        candidates.push_back({concat(edges.ends, " is a ", kind, " graph on ", edges.vertices),
                              for_each_item(edges.from, 0.5)});
      }
    }
    return keep_first(candidates);
  }

  void find_in_text(VariableId id) {
    constexpr std::size_t most_characters = 8;
    const std::string name = draft_->name_of(id);
    const std::string& characters = draft_->seen(id).characters;
    if (characters == "()") {
      keep_first({{name + " is balanced", std::pow(0.1, draft_->seen(id).tokens.size())}});
    }
    if (!draft_->schema().is_single(id)) {
      keep_first({{name + " is symmetric", for_each_item(id, 0.3)}});
    }
    if (characters.size() <= 2 || characters.size() > most_characters) {
      return;
    }
    for (const char character : characters) {
      keep_first({{concat(name, " contains exactly 1 ", in_double_quotes({&character, 1})),
                   draft_->schema().is_single(id) ? 0.3 : 0.005}});
    }
  }

  void find_in_list(VariableId id) {
    const Schema& schema = draft_->schema();
    const Variable& variable = schema.variables[id];
    const std::string& name = variable.name;
    // Two items in order, or apart, are no sign of anything.
    if (!variable.has_subscripts || variable.is_size || schema.is_single(id) ||
        draft_->seen(id).tokens.size() <= 2 * draft_->examples().size()) {
      return;
    }
    std::vector<SharedProperty> candidates;
    for (const std::string& size : draft_->sizes_before(id)) {
      candidates.push_back(
          {concat(name, " is a permutation of 1..", size), for_each_item(id, 0.4)});
      candidates.push_back(
          {concat(name, " is a permutation of 0..", size, "-1"), for_each_item(id, 0.4)});
    }
    candidates.insert(candidates.end(), {{name + " is increasing", for_each_item(id, 0.4)},
                                         {name + " is decreasing", for_each_item(id, 0.4)},
                                         {name + " is distinct", for_each_item(id, 0.8)}});
    const bool is_distinct = keep_first(candidates);
    if (!is_distinct) {
      keep_first({{name + " is sorted", for_each_item(id, 0.5)},
                  {name + " is non-increasing", for_each_item(id, 0.5)},
                  {name + " is symmetric", for_each_item(id, 0.7)}});
    }
    const std::vector<VariableId>& line = schema.list_of(id).variables;
    if (!is_distinct && !was_distinct_ && line.size() > 1 && line[1] == id) {
      keep_first({{concat('(', schema.variables[line[0]].name, ", ", name, ") is distinct"),
                   for_each_item(id, 0.9)}});
    }
    was_distinct_ = is_distinct;
  }

  const Draft* draft_;
  std::vector<SharedProperty> found_;
  bool was_distinct_ = false;
};

}  // namespace

std::optional<Edges> edges_in(const Draft& draft, bool is_tree) {
  const Schema& schema = draft.schema();
  std::optional<Edges> first;
  for (const VariableId from : draft.values()) {
    const List& list = schema.list_of(from);
    const VariableId to = after(from);
    const Variable& own = schema.variables[from];
    const std::string vertices = limit_of(draft, from);
    if (schema.is_single(from) || own.is_in_branch || std::ranges::count(list.variables, to) == 0 ||
        vertices.empty() || vertices != limit_of(draft, to)) {
      continue;
    }
    const Operation* const count = list.count ? list.count->as<Operation>() : nullptr;
    const bool is_one_fewer = count != nullptr && count->kind == Expression::Kind::subtract &&
                              size_text(draft, count->operands[0]) == vertices;
    // Only its subscript tells it from a single value of the same name.
    const bool is_shared = std::ranges::any_of(schema.variables, [&](const Variable& other) {
      return !other.has_subscripts &&
             (other.name == own.name || other.name == schema.variables[to].name);
    });
    const std::string_view subscript = is_shared && own.has_subscripts ? "_i" : "";
    Edges edges{from, to,
                concat('(', own.name, subscript, ", ", schema.variables[to].name, subscript, ')'),
                vertices, is_one_fewer};
    if (!is_tree || is_one_fewer) {
      return edges;
    }
    first = first.value_or(edges);
  }
  return first;
}

std::vector<SharedProperty> shared_properties(const Draft& draft) {
  return draft.examples().empty() ? std::vector<SharedProperty>{} : PropertySearch{draft}.run();
}

}  // namespace quod::format
