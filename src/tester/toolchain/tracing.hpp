// Builds of a program that report what each run reached. tracer.c and tracer.py do the reporting.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tester/toolchain/toolchain.hpp"

namespace quod::tester {

/// A traced run leaves this file: its number of steps and then its features, in decimal.
inline constexpr std::string_view trace_file = "quod.trace";

/// Without optimising, each line and each comparison stays as it is written.
inline constexpr std::string_view tracing_flags =
    "-O0 -g1 -fno-pie -no-pie -fsanitize-coverage=trace-pc,trace-cmp";

/// 256 times a site, which is a return address or a line. The rest is below 16 for how often the
/// site was reached, and else says how far apart the sides of a comparison were.
using Feature = std::uint32_t;

struct Trace {
  std::uint64_t steps = 0;
  std::vector<Feature> features{};
};

/// Empty if the run left none.
[[nodiscard]] Trace trace_of(const ProcessRun& run);

[[nodiscard]] bool can_be_traced(const Language* language);

/// The lines of a traced program's source that have code, none of which has one of these features.
[[nodiscard]] std::vector<std::size_t> unreached_lines(Toolchain& toolchain, const Program& traced,
                                                       const std::filesystem::path& source,
                                                       const std::set<Feature>& features);

}  // namespace quod::tester
