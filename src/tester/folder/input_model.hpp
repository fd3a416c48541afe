// The format of a folder's inputs: stated in a file, or guessed from examples.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tester/folder/parts.hpp"
#include "tester/infer/guessing.hpp"

namespace quod::tester {

enum class FormatSource : std::uint8_t { format, statement, generator, samples };

struct InputModel {
  format::Schema format;
  /// The file that states it, or what it was guessed from.
  std::string origin;
  FormatSource source = FormatSource::samples;
  /// What may restrict the input, and is not enforced.
  std::vector<std::string> not_understood{};
  /// The samples have blank lines inside, which the format leaves out.
  bool skips_blank_lines = false;

  [[nodiscard]] bool is_guessed() const { return source >= FormatSource::generator; }
  /// The input with the spacing that the format wants; empty if it is not valid even so.
  [[nodiscard]] std::optional<std::string> fitted(std::string_view input) const;
  /// "LINE:COLUMN: cause"; empty if the input is valid as it stands.
  [[nodiscard]] std::optional<std::string> violation(std::string_view input) const;
  /// Sentences that every result must carry: what was guessed, and what was not enforced.
  [[nodiscard]] std::vector<std::string> caveats() const;
};

/// From the format file or the statement; empty if there is neither. Gives the parts what else the
/// statement has: limits, samples and rules for outputs. Throws UsageError, also for a sample that
/// breaks the format.
[[nodiscard]] std::optional<InputModel> stated_model(Parts& parts);

/// Empty if no layout fits them all.
[[nodiscard]] std::optional<InputModel> guessed_model(std::vector<std::string> examples,
                                                      std::string origin, format::Reach reach);
/// Any lines of the characters that the input has, to shrink one that no layout fits.
[[nodiscard]] std::optional<InputModel> loose_model(const std::string& input, std::string origin);

/// The stored inputs that are small enough to learn from.
[[nodiscard]] std::vector<std::string> stored_examples(const Parts& parts);

/// With single spaces and plain characters. Unless it `keeps_blank_lines`, none is at either end.
[[nodiscard]] std::string tidied_input(std::string_view text, bool keeps_blank_lines = false);

}  // namespace quod::tester
