// The tester's events, for an editor.
#pragma once

#include "core/contract/certificate_codec.hpp"
#include "tester/campaign/marking/joint_hunt.hpp"

namespace quod::cli {

/// The member `event`, which names its kind, and then its own.
[[nodiscard]] FieldEncoder fields_of(const tester::Event& event);

/// The last event of a hunt for several solutions.
[[nodiscard]] FieldEncoder fields_of(const tester::Problem& problem,
                                     const tester::JointResult& result);

/// One line.
[[nodiscard]] std::string json_line(FieldEncoder record);

}  // namespace quod::cli
