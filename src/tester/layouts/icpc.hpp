// What the readers of an ICPC package share: icpc.cpp for its programs and data/,
// icpc_arguments.cpp for the tests' settings, and bapctools.cpp for generators/generators.yaml.
#pragma once

#include "tester/documents/documents.hpp"
#include "tester/layouts/layouts.hpp"

namespace quod::tester {

/// With the package's constants put in. Empty if there is no such file.
[[nodiscard]] Node read_settings(const std::filesystem::path& file, const Parts& parts);

/// The inherited arguments, with what a testdata.yaml, test_group.yaml or NAME.yaml replaces.
[[nodiscard]] TestArguments with_settings(TestArguments arguments, const Node& settings);

/// The same for the settings that lie in a folder of data/.
[[nodiscard]] TestArguments with_group_settings(TestArguments arguments,
                                                const std::filesystem::path& group,
                                                const Parts& parts);

/// Once all tests are read: adds what problem.yaml gives to each, and sets the usual arguments.
void complete_arguments(const Node& problem, Parts& parts);

/// Adds the tests that data/ lacks, and each command with a seed as a generator.
void read_bapctools_generators(Parts& parts);

}  // namespace quod::tester
