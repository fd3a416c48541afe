#include <algorithm>
#include <array>
#include <limits>

#include "catalog/generation.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/drawing.hpp"
#include "cli/testing/chosen_problem.hpp"
#include "core/text/numbers.hpp"
#include "platform/files.hpp"
#include "tester/folder/inputs/sources.hpp"

namespace quod::cli {
namespace {

void choose_size(std::string_view text, Recipe& recipe) {
  for (const Size size : {Size::tiny, Size::small, Size::max}) {
    if (text == name_of(size)) {
      recipe.size = size;
      return;
    }
  }
  recipe.number = parse_integer(text);
  if (!recipe.number) {
    throw UsageError{
        concat("--size: expected tiny, small, max or a whole number, found ", in_quotes(text))};
  }
}

Setting parse_setting(std::string_view text) {
  const std::size_t equals = text.find('=');
  const auto value =
      equals == std::string_view::npos ? std::nullopt : parse_integer(text.substr(equals + 1));
  if (!value) {
    throw UsageError{
        concat("--set: expected FIELD=VALUE with a whole number, found ", in_quotes(text))};
  }
  return {.symbol = std::string{text.substr(0, equals)}, .value = *value};
}

std::uint64_t seed_from(const Arguments& arguments) {
  if (!arguments.has("--seed")) {
    throw UsageError{"gen needs --seed N, so that the input can be made again"};
  }
  const std::optional<std::uint64_t> seed = parse_number<std::uint64_t>(arguments.text("--seed"));
  if (!seed) {
    throw UsageError{concat("--seed: expected a whole number from 0 to 2^64 - 1, found ",
                            in_quotes(arguments.text("--seed")))};
  }
  return *seed;
}

Recipe recipe_from(const Arguments& arguments, const Entry& entry) {
  Recipe recipe{.seed = seed_from(arguments)};
  const bool is_for_players = arguments.has("--difficulty") || arguments.has("--puzzles");
  choose_size(arguments.text("--size", is_for_players ? "max" : "small"), recipe);
  if (arguments.has("--shape")) {
    recipe.shape = find_shape(entry, arguments.text("--shape"));
  } else if (is_for_players) {
    recipe.shape = 0;
  }
  if (arguments.has("--difficulty")) {
    const std::string word = arguments.text("--difficulty");
    const auto index = std::ranges::find(difficulty_words, word) - difficulty_words.begin();
    if (index == std::ssize(difficulty_words)) {
      throw UsageError{
          concat("--difficulty: expected easy, medium or hard, found ", in_quotes(word))};
    }
    recipe.difficulty = static_cast<Difficulty>(index);
  }
  for (const std::string& text : arguments.all("--set")) {
    recipe.settings.push_back(parse_setting(text));
  }
  if (const auto moves = arguments.integer("--min-moves", {0, 1'000'000})) {
    recipe.settings.push_back({.symbol = "min-moves", .value = *moves, .flag = "--min-moves"});
  }
  recipe.datasets = static_cast<std::uint64_t>(
      arguments.integer("--datasets", {1, std::numeric_limits<std::int64_t>::max()}).value_or(1));
  require_usable(entry, recipe);
  return recipe;
}

Exit make_booklet(const Entry& entry, const Recipe& recipe, const Arguments& arguments) {
  constexpr std::int64_t most_puzzles = 1000;
  if (!entry.facts().is_puzzle || arguments.has("--datasets")) {
    throw UsageError{"--puzzles is for the puzzles, and takes the place of --datasets"};
  }
  if (arguments.has("--draw") && !Drawing{arguments.text("--draw")}.is_page()) {
    throw UsageError{"--draw: a booklet has pages, so its file name must end in .html"};
  }
  const std::vector<std::unique_ptr<Dataset>> puzzles = generate_puzzles(
      entry, recipe,
      static_cast<std::size_t>(arguments.integer("--puzzles", {1, most_puzzles}).value_or(1)));
  if (arguments.has("--draw")) {
    write_whole_file(arguments.text("--draw"), booklet_of(puzzles, recipe.difficulty));
  }
  std::string text;
  for (const std::unique_ptr<Dataset>& puzzle : puzzles) {
    if (!text.empty() && !entry.framing().holds_many()) {
      text += '\n';
    }
    puzzle->write(text);
  }
  print(text);
  return Exit::success;
}

Exit run_gen(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  const Recipe recipe = recipe_from(arguments, entry);
  if (arguments.has("--puzzles")) {
    return make_booklet(entry, recipe, arguments);
  }
  const auto drawing =
      arguments.has("--draw") ? std::optional{Drawing{arguments.text("--draw")}} : std::nullopt;
  std::string text = entry.framing().opening(recipe.datasets);
  for (std::uint64_t index = 0; index < recipe.datasets; ++index) {
    const std::unique_ptr<Dataset> dataset = generate_dataset(entry, recipe, index);
    if (drawing && index == 0) {
      drawing->write_sheet(*dataset);
    }
    dataset->write(text);
    print(text);
    text.clear();
  }
  print(entry.framing().closing());
  return Exit::success;
}

format::Shape shape_named(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& shape : format::shapes) {
    if (shape.name == name) {
      return static_cast<format::Shape>(names.size());
    }
    names.emplace_back(shape.name);
  }
  throw UsageError{
      concat("--shape: expected one of ", joined(names, ", "), ", found ", in_quotes(name))};
}

Exit gen_folder(const Arguments& arguments) {
  const std::uint64_t seed = seed_from(arguments);
  const OpenFolder folder{arguments, {"--seed", "--size", "--shape"}};
  if (!folder->parts().generators.empty() && !arguments.has("--size") &&
      !arguments.has("--shape") && !arguments.has("--statement")) {
    print(generated_test(*folder.chosen().folder(), seed).file.front());
    return Exit::success;
  }
  Recipe asked{.seed = seed};
  choose_size(arguments.text("--size", "small"), asked);
  format::Recipe recipe = format::recipe_for(seed, asked.number ? Size::max : asked.size);
  if (asked.number) {
    recipe.scale = *asked.number;
  }
  if (arguments.has("--shape")) {
    recipe.shape = shape_named(arguments.text("--shape"));
  }
  print(folder->formats().make(recipe).file.front());
  if (folder->formats().stated() == nullptr) {
    for (const std::string& caveat : folder->formats().caveats()) {
      tell("Note: " + caveat);
    }
  }
  return Exit::success;
}

}  // namespace

Command gen_command() {
  static constexpr std::array<std::string_view, 3> size_words{"tiny", "small", "max"};
  using enum Parameter::Kind;
  return {.name = "gen",
          .summary = "Make an input; the same arguments give the same bytes everywhere",
          .parameters = with_part_parameters(
              {any_problem_parameter,
               {value, "--seed", "N", "Required: chooses the input"},
               {value, "--size", "SIZE",
                "tiny, small (default), max, or a number for the main dimension", size_words},
               {value, "--shape", "NAME",
                "A family of inputs; `quod show PROBLEM --editorial` lists them"},
               {repeated, "--set", "FIELD=VALUE", "Fix a field of the header; may be repeated"},
               {value,
                "--min-moves",
                "N",
                "blocks, rush: a puzzle that needs at least N moves",
                {},
                puzzle_group},
               {value, "--difficulty", "LEVEL", "Puzzles: easy, medium or hard", difficulty_words,
                puzzle_group},
               {value,
                "--puzzles",
                "N",
                "Puzzles: so many; with --draw FILE.html, a booklet to print",
                {},
                puzzle_group},
               {value, "--datasets", "N", "How many datasets the file holds (default 1)"},
               {value, "--draw", "FILE",
                "Also draw it, as FILE.svg or FILE.html; a puzzle is drawn unsolved"}}),
          .examples =
              "  quod gen spacing --seed 7 --size tiny --datasets 3\n"
              "  quod gen spacing --seed 7 --size max --shape widest\n"
              "  quod gen light --seed 7 --size 3000 --set M=28\n"
              "  quod gen zip --seed 7 --difficulty hard --puzzles 20 --draw booklet.html\n",
          .run = run_gen,
          .run_on_folder = gen_folder};
}

}  // namespace quod::cli
