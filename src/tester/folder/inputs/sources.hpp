// Where a folder's inputs come from. Each source refers to the folder, and folder_inputs.cpp has a
// row for it.
#pragma once

#include "tester/folder/folder_problem.hpp"

namespace quod::tester {

/// What `judge` adds to the stored tests: a second or so with a compiled reference.
inline constexpr std::uint64_t generated_judge_tests = 30;

// stored_tests.cpp
[[nodiscard]] Test stored_test(const FolderProblem& folder, const TestSource& source);
[[nodiscard]] InputSource stored_tests(const FolderProblem& folder, bool quick);

// generator_inputs.cpp
/// Throws PartFailure if the input is not valid.
[[nodiscard]] Generated run_generator(const FolderProblem& folder, const TestSource& source,
                                      std::uint64_t seed);
[[nodiscard]] Test generated_test(const FolderProblem& folder, std::uint64_t seed);
/// It has no dataset if there is no generator.
[[nodiscard]] Test short_generated_test(const FolderProblem& folder, Random& random, Size size);

// format_inputs.cpp
/// With its answer, unless the reference is too slow for it.
[[nodiscard]] Test format_test(const FolderProblem& folder, const format::Recipe& recipe);
[[nodiscard]] Test format_judge_test(const FolderProblem& folder, std::uint64_t number);
/// Whether quod may make inputs of its own, and whether it knows the limits for large ones.
[[nodiscard]] bool can_make_inputs(const FolderProblem& folder);
[[nodiscard]] bool has_trusted_format(const FolderProblem& folder);
/// Whether a seed gives a test, by a generator or else by the format.
[[nodiscard]] bool can_use_seeds(const FolderProblem& folder);
/// For when the seeds go to a generator, or to nothing.
[[nodiscard]] InputSource format_inputs(const FolderProblem& folder);
/// Sizes between the seeds' and the limits, and then each size at its limit or not.
[[nodiscard]] InputSource growing_inputs(const FolderProblem& folder);
[[nodiscard]] InputSource varied_large_inputs(const FolderProblem& folder);
/// Each shape at the stated limits.
[[nodiscard]] InputSource largest_inputs(const FolderProblem& folder);
/// A few of every scale, with no answers.
[[nodiscard]] InputSource inputs_of_all_scales(const FolderProblem& folder);

// aimed_inputs.cpp. `solution` is the text of its source.
[[nodiscard]] InputSource smallest_inputs(const FolderProblem& folder);
[[nodiscard]] InputSource attack_inputs(const FolderProblem& folder, std::string_view solution);
/// For a guided search, with the constants of the sources.
[[nodiscard]] InputSource varied_inputs(const FolderProblem& folder, std::string_view solution);
/// Only where there is no reference.
[[nodiscard]] InputSource inputs_with_cases(const FolderProblem& folder);

}  // namespace quod::tester
