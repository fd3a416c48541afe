#pragma once

#include "cli/command.hpp"
#include "tester/campaign/marking/joint_hunt.hpp"

namespace quod::cli {

using tester::Marks;
using tester::MarkSheet;

/// For the verdicts of several solutions.
[[nodiscard]] Exit exit_for(std::span<const std::string_view> verdicts);

/// "group1 8, group2 0"; empty if the score has no groups.
[[nodiscard]] std::string describe_groups(const tester::Score& score);

/// `kept` has a sentence, or nothing, for each new test.
[[nodiscard]] std::string describe_hunt(const tester::Problem& problem,
                                        const tester::JointResult& result,
                                        std::span<const std::string> kept);

[[nodiscard]] std::string as_table(const MarkSheet& sheet);
[[nodiscard]] std::string as_csv(const MarkSheet& sheet);
/// One object a line.
[[nodiscard]] std::string as_json(const MarkSheet& sheet);
/// One page that needs no network and no script.
[[nodiscard]] std::string as_html(const MarkSheet& sheet);

}  // namespace quod::cli
