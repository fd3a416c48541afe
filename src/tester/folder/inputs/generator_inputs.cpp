#include "tester/folder/inputs/sources.hpp"

namespace quod::tester {

Generated run_generator(const FolderProblem& folder, const TestSource& source, std::uint64_t seed) {
  const Part& generator = *source.generator;
  Generated made = folder.runner().generate(generator, seed);
  const std::string& input = made.input;
  const auto refused = folder.problem().validator->refusal(input, source.arguments);
  if (refused || (input.empty() && !folder.parts().has_all_tests)) {
    throw PartFailure{
        concat("the generator ", printable(generator.source.path.string()), ", when run as `",
               printable(generator_call(generator, seed)), "`, ",
               refused ? concat("made an input, but ", *refused, quoted_block("Input", input))
                       : "printed nothing")};
  }
  return made;
}

Test generated_test(const FolderProblem& folder, std::uint64_t seed) {
  const std::vector<TestSource>& generators = folder.parts().generators;
  TestSource source = generators.at((seed + generators.size() - 1) % generators.size());
  Generated made;
  try {
    made = run_generator(folder, source, seed);
  } catch (const PartFailure&) {
    if (!source.seed_is_guessed) {
      throw;
    }
    source.generator->arguments.pop_back();
    made = run_generator(folder, source, seed);
  }
  const bool is_unjudged = !made.answer && !folder.parts().can_judge_any_input();
  return {.file = {std::move(made.input)},
          .origin = Origin::generator,
          .answer = std::move(made.answer),
          .arguments = source.arguments,
          .name = generator_call(*source.generator, seed),
          .is_unjudged = is_unjudged};
}

// A generator takes no size, so this is the shortest of a few inputs. Their seeds are small, since
// many generators grow with the seed.
Test short_generated_test(const FolderProblem& folder, Random& random, Size size) {
  constexpr std::size_t large_input = 100'000;
  const int draws = size == Size::tiny ? 4 : 2;
  const std::uint64_t last_seed = size == Size::tiny ? 50 : 1000;
  Test shortest;
  for (int draw = 0; draw < draws && !folder.parts().generators.empty(); ++draw) {
    Test test = generated_test(folder, random.between<std::uint64_t>(1, last_seed));
    const std::size_t bytes = test.file.front().size();
    if (shortest.file.empty() || bytes < shortest.file.front().size()) {
      shortest = std::move(test);
    }
    if (bytes > large_input) {
      break;
    }
  }
  return shortest;
}

}  // namespace quod::tester
