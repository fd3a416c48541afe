#include "cli/output_paths.hpp"

#include <optional>
#include <system_error>

#include "core/input/faults.hpp"
#include "core/text/text.hpp"

namespace quod::cli {
namespace {

/// Where a write to the path lands, even through a link to a file that does not exist yet.
std::filesystem::path destination_of(std::filesystem::path path) {
  constexpr int most_links = 40;  // As the kernel allows.
  std::error_code unknown;
  for (int links = 0; links < most_links && std::filesystem::is_symlink(path, unknown); ++links) {
    path = path.parent_path() / std::filesystem::read_symlink(path, unknown);
  }
  const std::filesystem::path resolved =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown);
  return unknown ? path : resolved;
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code unknown;
  return std::filesystem::equivalent(one, other, unknown);
}

/// The file of the input that the output would replace.
std::optional<std::filesystem::path> replaced_input(const std::filesystem::path& output,
                                                    const std::filesystem::path& input) {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(output, unknown)) {
    return std::nullopt;
  }
  if (!std::filesystem::is_directory(input, unknown)) {
    return is_same_file(output, input) ? std::optional{input} : std::nullopt;
  }
  // The folder may hold the file under a link of either kind, so paths alone cannot tell.
  constexpr auto options = std::filesystem::directory_options::skip_permission_denied;
  const std::filesystem::path destination = destination_of(output);
  for (std::filesystem::recursive_directory_iterator entry{input, options, unknown}, end;
       entry != end; entry.increment(unknown)) {
    if (is_same_file(output, entry->path())) {
      return entry->path();
    }
    if (entry->is_symlink(unknown) && entry->is_directory(unknown)) {
      const std::filesystem::path inside =
          destination.lexically_relative(destination_of(entry->path()));
      if (!inside.empty() && *inside.begin() != "..") {
        return entry->path() / inside;
      }
    }
  }
  return std::nullopt;
}

bool is_same_output(const std::filesystem::path& one, const std::filesystem::path& other) {
  // A terminal or /dev/null can take any number of outputs.
  if (std::error_code unknown; std::filesystem::is_other(one, unknown)) {
    return false;
  }
  return is_same_file(one, other) || destination_of(one) == destination_of(other);
}

}  // namespace

void require_distinct_outputs(std::span<const OutputPath> outputs,
                              std::span<const std::filesystem::path> inputs) {
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    const OutputPath& output = outputs[index];
    for (const std::filesystem::path& input : inputs) {
      if (const auto replaced = replaced_input(output.path, input)) {
        throw UsageError{concat(output.flag, ": writing ", printable(output.path.string()),
                                " would replace the input ", printable(replaced->string()),
                                "; name another file")};
      }
    }
    for (const OutputPath& earlier : outputs.first(index)) {
      if (is_same_output(earlier.path, output.path)) {
        throw UsageError{concat(earlier.flag, " and ", output.flag, " name the same file, ",
                                printable(output.path.string()), "; give each its own")};
      }
    }
  }
}

}  // namespace quod::cli
