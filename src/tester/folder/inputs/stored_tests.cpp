#include "core/text/numbers.hpp"
#include "tester/folder/inputs/sources.hpp"

namespace quod::tester {

namespace {

/// A test that the folder stores as a call of a generator.
Generated cached_output(const FolderProblem& folder, const TestSource& source) {
  PartRunner& runner = folder.runner();
  std::string key = "test " + generator_call(*source.generator, 0);
  for (const Part& validator : folder.parts().validators) {
    key += runner.program("validator", validator).identity;
  }
  // The input's size, a sign for whether the generator wrote an answer too, and both texts.
  const std::string entry =
      runner.remembered(runner.program("generator", *source.generator), key, [&] {
        const Generated both = run_generator(folder, source, 0);
        return concat(both.input.size(), both.answer ? '+' : '-', both.input,
                      both.answer.value_or(""));
      });
  const std::size_t sign = entry.find_first_of("+-");
  Generated made{
      .input = entry.substr(sign + 1, parse_number<std::size_t>(entry.substr(0, sign)).value())};
  if (entry[sign] == '+') {
    made.answer = entry.substr(sign + 1 + made.input.size());
  }
  return made;
}

}  // namespace

Test stored_test(const FolderProblem& folder, const TestSource& source) {
  const Parts& parts = folder.parts();
  Generated made =
      source.generator ? cached_output(folder, source) : Generated{source.stored_input()};
  Test test{.file = {},
            .answer = source.has_answer() ? source.stored_answer() : std::move(made.answer),
            .arguments = source.arguments,
            .name = source.name,
            .is_sample = source.is_sample};
  test.file.push_back(std::move(made.input));
  if (!test.answer && parts.reference && !parts.interactor) {
    test.answer = folder.runner().remembered(
        folder.runner().program("reference", *parts.reference),
        concat("answer", joined(source.arguments.solution, " "), hash_of(test.file.front())),
        [&] { return folder.problem().oracle->answer(test); });
  }
  return test;
}

InputSource stored_tests(const FolderProblem& folder, bool quick) {
  std::vector<const TestSource*> tests;
  for (const TestSource& test : folder.parts().tests) {
    if (test.is_quick() == quick) {
      tests.push_back(&test);
    }
  }
  return {.count = [count = tests.size()] { return count; },
          .make = [&folder, tests](
                      std::uint64_t number) { return stored_test(folder, *tests[number - 1]); }};
}

}  // namespace quod::tester
