// Keeps a command from writing over its own inputs, or writing two results to one file.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace quod::cli {

struct OutputPath {
  std::string_view flag;
  std::filesystem::path path;
};

/// Throws UsageError if an output is the same file as an input or as another output, through any
/// link or spelling. An input that is a folder protects the files that exist in it, at any depth.
void require_distinct_outputs(std::span<const OutputPath> outputs,
                              std::span<const std::filesystem::path> inputs);

}  // namespace quod::cli
