// What every confined program gets of this machine.
#pragma once

#include <string>
#include <vector>

#include "platform/folders.hpp"
#include "tester/toolchain/languages.hpp"

namespace quod::tester {

/// The files and variables of the system and of every installed language, since a script may start
/// a program of another.
class SystemAccess {
 public:
  explicit SystemAccess(const Languages& languages);

  /// Without what is hidden.
  [[nodiscard]] Paths readable(const Paths& hidden) const;
  /// Each is NAME=VALUE.
  [[nodiscard]] const std::vector<std::string>& environment() const { return environment_; }

 private:
  void add_variable(const std::string& setting);

  Paths readable_;
  Paths private_;
  std::vector<std::string> environment_;
};

/// Where an installed program keeps its files.
[[nodiscard]] Paths folders_of_tool(const std::filesystem::path& tool);

/// Adds the path; or, if something hidden lies in it, all else that it holds.
void add_readable(Paths& readable, const std::filesystem::path& path, const Paths& hidden);

}  // namespace quod::tester
