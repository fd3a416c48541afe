// The process behind a Launcher, and what the two say to each other.
#pragma once

#include <cstdint>
#include <filesystem>

#include "platform/process.hpp"

namespace quod::monitor {

/// The files of one run, in a Launcher's folder.
struct RunFiles {
  explicit RunFiles(const std::filesystem::path& launcher_folder) : root{launcher_folder / "run"} {}

  /// Making the folders anew would take a tenth of the time of a short run.
  void clear() const {
    std::error_code error;
    for (const std::filesystem::path* file : {&words, &input, &output, &errors}) {
      std::filesystem::remove(*file, error);
    }
    if (!std::filesystem::is_empty(work, error) || !can_write_in(work)) {
      remove_tree(root);
      make_folder(work);
    }
  }

  std::filesystem::path root;
  /// The folder to run in, the environment, the server and the command. A NUL ends each word.
  std::filesystem::path words = root / "words";
  std::filesystem::path input = root / "input";
  std::filesystem::path output = root / "output";
  std::filesystem::path errors = root / "errors";
  std::filesystem::path work = root / "work";
};

/// Each `start` is answered with one RunEnd.
struct Message {
  enum class Kind : std::uint8_t { start, stop, restart_wall_clock };

  Kind kind = Kind::start;
  RunLimits limits{};
  std::size_t environment_words = 0;
  std::size_t server_words = 0;
  std::size_t words_served = 0;
  bool merges_errors = false;
};

/// Serves messages until the channel closes, then removes the folder and exits.
[[noreturn]] void serve(int channel, const ScratchFolder& folder);

}  // namespace quod::monitor
