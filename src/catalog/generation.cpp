#include "catalog/generation.hpp"

#include <algorithm>
#include <set>

#include "catalog/suggest.hpp"
#include "core/input/faults.hpp"
#include "core/solving/preconditions.hpp"
#include "picture/booklet.hpp"

namespace quod {
namespace {

void require_in_range(std::string_view option, const Field& field, std::int64_t value) {
  if (!field.accepted.contains(value)) {
    throw UsageError{
        concat(option, ": expected ", describe(field, field.accepted), ", found ", value)};
  }
}

}  // namespace

std::string_view name_of(Size size) {
  if (size == Size::tiny) {
    return "tiny";
  }
  return size == Size::small ? "small" : "max";
}

std::size_t find_shape(const Entry& entry, std::string_view name) {
  std::vector<std::string_view> names;
  for (const ShapeFacts& shape : entry.generator().shapes) {
    if (shape.name == name) {
      return names.size();
    }
    names.push_back(shape.name);
  }
  throw UsageError{concat(entry.facts().slug, " has no shape ", in_quotes(name), ", only ",
                          joined(names, ", "), did_you_mean(name, names))};
}

void require_usable(const Entry& entry, const Recipe& recipe) {
  const std::string_view slug = entry.facts().slug;
  if (recipe.datasets != 1 && !entry.framing().holds_many()) {
    throw UsageError{concat("--datasets: a ", slug, " file holds exactly one")};
  }
  if (recipe.difficulty && !entry.facts().is_puzzle) {
    throw UsageError{concat(slug, " has no option --difficulty, which is for the puzzles")};
  }
  if (recipe.difficulty && std::ranges::count(recipe.settings, "min-moves", &Setting::symbol) > 0) {
    throw UsageError{"--difficulty and --min-moves both set the moves: give one of them"};
  }
  const GeneratorFacts generator = entry.generator();
  if (recipe.number) {
    require_in_range("--size", generator.main_dimension, *recipe.number);
  }
  for (const Setting& setting : recipe.settings) {
    const auto field = std::ranges::find(generator.settable, setting.symbol, &Field::symbol);
    if (field == generator.settable.end() && setting.flag != "--set") {
      throw UsageError{concat(slug, " has no option ", setting.flag)};
    }
    if (field == generator.settable.end()) {
      std::vector<std::string_view> symbols;
      for (const Field& known : generator.settable) {
        symbols.push_back(known.symbol);
      }
      throw UsageError{concat("--set: ", slug, " has no field ", in_quotes(setting.symbol),
                              symbols.empty() ? "" : ", only ", joined(symbols, ", "))};
    }
    if (std::ranges::count(recipe.settings, setting.symbol, &Setting::symbol) > 1) {
      throw UsageError{concat("--set: ", setting.symbol, " is given twice")};
    }
    require_in_range(setting.flag, *field, setting.value);
  }
}

std::unique_ptr<Dataset> generate_dataset(const Entry& entry, const Recipe& recipe,
                                          std::uint64_t index) {
  Request request{.random = Random{recipe.seed, index},
                  .size = recipe.number ? Size::max : recipe.size,
                  .number = recipe.number,
                  .settings = recipe.settings,
                  .difficulty = recipe.difficulty};
  const std::size_t any_shape = request.random.below(entry.generator().shapes.size());
  // A size far past the contest's is for timing, which a change of shape with the seed would upset.
  return entry.generate(recipe.shape.value_or(recipe.number ? 0 : any_shape), request);
}

std::vector<std::unique_ptr<Dataset>> generate_puzzles(const Entry& entry, const Recipe& recipe,
                                                       std::size_t count) {
  constexpr std::uint64_t most_repeats = 100;
  std::vector<std::unique_ptr<Dataset>> puzzles;
  std::set<std::string> texts;
  for (std::uint64_t index = 0; puzzles.size() < count; ++index) {
    if (index > puzzles.size() + most_repeats) {
      throw UsageError{
          concat("--puzzles: found only ", puzzles.size(), " different ones of this size")};
    }
    std::unique_ptr<Dataset> puzzle = generate_dataset(entry, recipe, index);
    std::string text;
    puzzle->write(text);
    if (texts.insert(text).second) {
      puzzles.push_back(std::move(puzzle));
    }
  }
  return puzzles;
}

std::string booklet_of(std::span<const std::unique_ptr<Dataset>> puzzles,
                       std::optional<Difficulty> difficulty, const Budget& budget) {
  std::vector<BookletItem> items;
  for (const std::unique_ptr<Dataset>& puzzle : puzzles) {
    items.push_back(
        {.sheet = puzzle->draw_sheet(), .solution = puzzle->solve_with_witness(budget)->draw()});
  }
  return render_booklet(items,
                        difficulty ? difficulty_words[static_cast<std::size_t>(*difficulty)] : "");
}

std::string generate_file(const Entry& entry, const Recipe& recipe) {
  std::string file = entry.framing().opening(recipe.datasets);
  for (std::uint64_t index = 0; index < recipe.datasets; ++index) {
    generate_dataset(entry, recipe, index)->write(file);
  }
  return file + entry.framing().closing();
}

}  // namespace quod
