#include "web/requests.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>
#include <vector>

#include "catalog/catalog.hpp"
#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "catalog/json/value_text.hpp"
#include "catalog/recognition.hpp"
#include "picture/booklet.hpp"
#include "picture/html.hpp"
#include "picture/svg.hpp"
#include "web/puzzles.hpp"

namespace quod::web {
namespace {

/// Half of what a browser gives a page, since tables are copied as they grow.
constexpr std::size_t most_bytes = std::size_t{1} << 30U;

void list_problems(FieldEncoder& reply) {
  std::vector<Value> problems;
  for (const Entry* entry : all_entries()) {
    FieldEncoder problem;
    problem("slug", std::string{entry->facts().slug});
    problem("title", std::string{entry->facts().title});
    problem("summary", std::string{entry->facts().summary});
    problem("isPuzzle", entry->facts().is_puzzle);
    problems.emplace_back(std::move(problem.members));
  }
  reply("problems", problems);
}

/// Answers every dataset, and shows the one that is asked for.
void solve_input(const Call& call, FieldEncoder& reply) {
  TextSource source{call.input, "input"};
  DatasetReader reader{*call.entry, source, Rules::tolerant, call.warn};
  reader.set_options(call.options);
  const auto shown = call.get<std::uint64_t>("shown");
  std::uint64_t datasets = 0;
  std::string output;
  while (const PlacedDataset placed = reader.next()) {
    try {
      if (++datasets != shown) {
        placed->answer(call.budget, output);
        continue;
      }
      const std::unique_ptr<Claim> claim = placed->solve_with_witness(call.budget);
      claim->write_answer(output);
      const Scene scene = claim->draw();
      reply("html", render_result(scene, claim->explain()));
      reply("svg", render_svg(scene));
    } catch (const InvalidInstance& fault) {
      reader.blame(placed, fault);
    }
  }
  reply("output", output);
  reply("datasets", datasets);
}

std::size_t level_in(const Call& call) {
  return static_cast<std::size_t>(std::clamp(call.get<int>("level"), 0, 2));
}

Recipe recipe_for(const Call& call, std::size_t level) {
  Recipe recipe{.seed = call.get<std::uint64_t>("seed"), .size = Size::max, .shape = 0};
  if (call.entry->facts().is_puzzle) {
    recipe.difficulty = static_cast<Difficulty>(level);
  }
  if (call.slug() == "snake") {
    // The first shape is nearly a full square at these sizes.
    recipe.shape = find_shape(*call.entry, "mesh");
  }
  if (call.slug() != "blocks" && call.slug() != "rush") {
    recipe.number = std::array{6, 7, 9}[level];
  }
  return recipe;
}

void make_puzzle(const Call& call, FieldEncoder& reply) {
  const Recipe recipe = recipe_for(call, level_in(call));
  if (call.get<bool>("tiles")) {
    constexpr std::array<std::pair<int, int>, 3> sides_and_steps{{{3, 12}, {3, 60}, {4, 50}}};
    const auto [side, steps] =
        sides_and_steps[static_cast<std::size_t>(recipe.difficulty.value_or(Difficulty::easy))];
    Random random{recipe.seed};
    reply("text", shuffled_tiles(side, steps, random));
  } else {
    reply("text", generate_file(*call.entry, recipe));
  }
}

std::string make_booklet(const Call& call) {
  const std::size_t count = std::max(call.get<std::size_t>("count"), std::size_t{1});
  if (!call.get<bool>("rises")) {
    const Recipe recipe = recipe_for(call, level_in(call));
    return booklet_of(generate_puzzles(*call.entry, recipe, count), recipe.difficulty, call.budget);
  }
  const std::size_t third = (count + 1) / 3;
  const std::array shares{third, count - (2 * third), third};
  std::vector<BookletItem> items;
  for (std::size_t level = 0; level < shares.size(); ++level) {
    for (const auto& puzzle :
         generate_puzzles(*call.entry, recipe_for(call, level), shares[level])) {
      items.push_back({.sheet = puzzle->draw_sheet(),
                       .solution = puzzle->solve_with_witness(call.budget)->draw(),
                       .difficulty = difficulty_words[level]});
    }
  }
  return render_booklet(items, count > 1 ? "easy to hard" : "");
}

void answer_call(std::string_view command, const Call& call, FieldEncoder& reply) {
  if (command == "solve") {
    solve_input(call, reply);
  } else if (command == "read") {
    describe_board(call, reply);
  } else if (command == "play") {
    play(call, reply);
  } else if (command == "make") {
    make_puzzle(call, reply);
  } else if (command == "sheet") {
    reply("svg", render_svg(call.first_dataset()->draw_sheet()));
  } else if (command == "booklet") {
    reply("html", make_booklet(call));
  } else {
    throw UsageError{concat("there is no command ", in_quotes(command))};
  }
}

}  // namespace

std::unique_ptr<Dataset> Call::first_dataset() const {
  TextSource source{input, "input"};
  DatasetReader reader{*entry, source, Rules::tolerant, warn};
  reader.set_options(options);
  return reader.skip_to(1).dataset;
}

std::string respond(std::string_view request, std::string_view input,
                    const std::function<void(std::string_view)>& on_progress) {
  FieldEncoder reply;
  std::vector<std::string> warnings;
  Call call{
      .input = input,
      .options = {},
      .budget = {.memory_bytes = most_bytes, .on_progress = on_progress},
      .warn = [&](const Diagnostic& warning) { warnings.push_back(printable(warning.message)); }};
  try {
    const Value fields = parse_json(request);
    call.fields = &fields;
    const auto command = call.get<std::string>("command");
    if (command == "list") {
      list_problems(reply);
    } else {
      call.entry = &find_entry(call.get<std::string>("problem"));
      call.options = {call.entry->options(), call.get("options", Value{Value::Record{}})};
      call.budget.memory_bytes = call.get("memory", most_bytes);
      answer_call(command, call, reply);
    }
  } catch (const InputError& fault) {
    const std::string note = note_on_unread_format(*call.entry, {input.substr(0, 1U << 15U)});
    if (note.empty()) {
      reply("error", fault.cause());
      reply("line", fault.diagnostic().place.line);
    } else {
      reply("error", "This" + note);
    }
  } catch (const MalformedValue& fault) {
    reply("error", fault.message());
  } catch (const std::bad_alloc&) {
    reply("error", std::string{"ran out of memory"});
  } catch (const std::exception& fault) {
    reply("error", std::string{fault.what()});
  }
  reply("warnings", warnings);
  std::string text;
  append_json(text, Value{std::move(reply.members)});
  return text;
}

}  // namespace quod::web
