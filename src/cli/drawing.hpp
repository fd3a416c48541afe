#pragma once

#include <string>
#include <string_view>

#include "core/contract/entry.hpp"

namespace quod::cli {

/// The file that `--draw` names.
class Drawing {
 public:
  /// Throws UsageError unless the path ends in .svg or .html, and is neither the command's
  /// standard output nor its `input`, where `-` is standard input.
  explicit Drawing(std::string path, const std::string& input = "");

  /// `subject` says which input the claim is about.
  void write(const Claim& claim, std::string_view subject, std::string_view task) const;
  void write_sheet(const Dataset& dataset) const;
  [[nodiscard]] bool is_page() const { return is_page_; }

 private:
  std::string path_;
  bool is_page_ = false;
};

}  // namespace quod::cli
