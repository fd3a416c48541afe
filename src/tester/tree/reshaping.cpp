// Whole inputs that are made from another: a larger one like it, and its cases one by one.
#include <algorithm>

#include "tester/tree/edits.hpp"

namespace quod::format {

namespace {

/// The item of a short list that stands at a place of a long one.
std::size_t source_of(std::size_t at, std::size_t from, std::size_t to, Enlarging way) {
  return way == Enlarging::repeat ? at % from : at * from / to;
}

/// Gives a large table the values of a small one. Sizes and indices keep their own.
void copy_pattern(const Schema& schema, ListId id, const Table& small, Table& large,
                  Enlarging way) {
  const List& list = schema.lists[id];
  for (std::size_t row = 0; row < large.rows && small.rows > 0; ++row) {
    const std::size_t from = source_of(row, small.rows, large.rows, way);
    for (const VariableId variable : list.variables) {
      const Variable& facts = schema.variables[variable];
      if (const Text* text = facts.text()) {
        const std::string& model = small.texts[text->column][from];
        std::string& own = large.texts[text->column][row];
        for (std::size_t at = 0; at < own.size() && !model.empty() && text->words.empty(); ++at) {
          own[at] = model[source_of(at, model.size(), own.size(), way)];
        }
      } else if (!facts.is_size && !facts.index_into && !schema.is_single(variable)) {
        large.numbers[facts.column][row] = small.numbers[facts.column][from];
      }
    }
    for (const ListId inner : list.lists) {
      const std::size_t column = schema.lists[inner].column;
      copy_pattern(schema, inner, small.lists[column][from], large.lists[column][row], way);
    }
  }
}

}  // namespace

std::optional<MadeInput> enlarged(const Schema& schema, std::string_view input, Enlarging way) {
  constexpr std::int64_t about_a_second = 3'000'000;
  const Recipe recipe{.seed = 1, .fills_scale = true};
  Random random{recipe.seed};
  Patience patience{.left = about_a_second};
  Tree small;
  Tree large;
  if (read_tree(schema, input, small) || !repair(schema, large, recipe, random, patience)) {
    return std::nullopt;
  }
  copy_pattern(schema, ListId::root, small, large, way);
  if (!repair(schema, large, recipe, random, patience)) {
    return std::nullopt;
  }
  return made_input(schema, large);
}

std::vector<std::string> cases_alone(const Schema& schema, std::string_view input) {
  const List& root = schema.lists[ListId::root];
  Tree whole;
  if (root.lists.size() != 1 || !schema.lists[root.lists[0]].holds_cases ||
      read_tree(schema, input, whole)) {
    return {};
  }
  const List& cases = schema.lists[root.lists[0]];
  const auto* count = cases.count ? cases.count->as<VariableId>() : nullptr;
  std::vector<std::string> inputs;
  for (std::size_t row = 0; row < whole.lists[cases.column][0].rows; ++row) {
    Tree tree = whole;
    Table& table = tree.lists[cases.column][0];
    table.swap_rows(0, row);
    table.resize(1);
    if (count != nullptr) {
      tree.numbers[schema.variables[*count].column][0] = 1;
    }
    inputs.push_back(to_text(schema, tree));
    if (first_violation(schema, inputs.back())) {
      return {};
    }
  }
  return inputs;
}

}  // namespace quod::format
