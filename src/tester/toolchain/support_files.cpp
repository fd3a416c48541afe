// quod's own small programs, which are linked into a user's or run beside it.
#include "catalog/embedded.hpp"
#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod::tester {

bool Toolchain::build_support_file(const std::string& name, std::vector<std::string> compiler,
                                   const std::filesystem::path& folder) {
  const std::string_view text = embedded_file("tester/toolchain/" + name).value();
  const std::string key = concat(joined(compiler, " "), stamp_of(compiler.front()), hash_of(text));
  make_folder(folder);
  if (cache_.load_folder(key, folder)) {
    return true;
  }
  write_whole_file(folder / name, text);
  RunRequest request = confined({}, {folder}, {folder});
  request.command = std::move(compiler);
  request.command.push_back(name);
  request.folder = folder;
  if (!launchers_.run(request).exited_with(0)) {
    return false;
  }
  cache_.store_folder(key, folder);
  return true;
}

}  // namespace quod::tester
