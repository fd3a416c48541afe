#include "tester/toolchain/system_access.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/text/lines.hpp"
#include "core/text/text.hpp"

namespace quod::tester {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_paths =
    "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /snap /proc /sys/devices/system /sys/fs/cgroup "
    "/sys/kernel/mm /dev/zero /dev/full /dev/random /dev/urandom";

/// The starts of the names in /etc that runtimes read. The rest may hold keys that root could read.
constexpr std::string_view system_settings =
    "ld.so ld-musl localtime timezone locale nsswitch os-release java mono python pypy perl ruby "
    "php fpc gcc clang crypto-policies";

fs::path home_folder() {
  const char* home = std::getenv("HOME");
  return real_path(home != nullptr ? home : "/");
}

fs::path with_home(const std::string& path) {
  return path.starts_with("~/") ? home_folder() / path.substr(2) : fs::path{path};
}

}  // namespace

Paths folders_of_tool(const fs::path& tool) {
  Paths folders;
  for (const fs::path& file : {tool, real_path(tool)}) {
    const fs::path folder = real_path(file.parent_path());
    const fs::path prefix = folder.parent_path();
    if (folder.filename() != "bin" && folder.filename() != "shims") {
      folders.push_back(is_within(home_folder(), folder) ? real_path(file) : folder);
    } else if (is_within(home_folder(), prefix) || prefix == home_folder() / ".local") {
      folders.insert(folders.end(),
                     {folder, prefix / "lib", prefix / "libexec", prefix / "include"});
    } else {
      folders.push_back(prefix);
    }
  }
  return folders;
}

void add_readable(Paths& readable, const fs::path& path, const Paths& hidden) {
  if (std::ranges::count(hidden, path) > 0 || is_within_any(path, readable)) {
    return;
  }
  if (std::ranges::none_of(hidden, [&](const fs::path& inner) { return is_within(inner, path); })) {
    readable.push_back(path);
    return;
  }
  std::error_code unreadable;
  for (const fs::directory_entry& item : fs::directory_iterator{path, unreadable}) {
    if (!item.is_symlink(unreadable)) {
      add_readable(readable, item.path(), hidden);
    }
  }
}

SystemAccess::SystemAccess(const Languages& languages)
    : private_{"/usr/src", "/usr/local/src", home_folder() / ".cargo/credentials",
               home_folder() / ".cargo/credentials.toml"} {
  for (const std::string_view path : split_at(' ', system_paths)) {
    readable_.emplace_back(path);
  }
  const std::vector<std::string_view> starts = split_at(' ', system_settings);
  for (const fs::path& path : entries_of("/etc")) {
    const std::string name = path.filename();
    if (std::ranges::any_of(starts,
                            [&](std::string_view start) { return name.starts_with(start); })) {
      readable_.push_back(path);
    }
  }
  readable_.insert(readable_.end(), {"/etc/passwd", "/etc/group", "/etc/ssl/openssl.cnf"});
  // The same text must give the same output under any user's locale.
  environment_ = {"LANG=C.UTF-8", "LC_ALL=C.UTF-8", "HOME=" + home_folder().string()};
  // The leak checker of a user's own sanitized program would fail, since it needs ptrace.
  environment_.emplace_back("LSAN_OPTIONS=detect_leaks=0");
  add_variable("PATH");
  add_variable("LD_LIBRARY_PATH");
  for (const Language& language : languages.all()) {
    for (const std::string& setting : language.environment) {
      add_variable(setting);
    }
    for (const std::string& path : language.readable) {
      readable_.push_back(with_home(path));
    }
    for (const std::string& name :
         {language.tools.front(), language.tools.back(), language.run.front()}) {
      if (const fs::path tool = find_on_path(name); !tool.empty()) {
        std::ranges::copy(folders_of_tool(tool), std::back_inserter(readable_));
      }
    }
  }
  std::erase_if(readable_, [](const fs::path& path) {
    std::error_code unknown;
    return !fs::exists(path, unknown);
  });
  std::ranges::transform(readable_, readable_.begin(), real_path);
  std::ranges::sort(readable_);
  readable_.erase(std::ranges::unique(readable_).begin(), readable_.end());
}

void SystemAccess::add_variable(const std::string& setting) {
  if (setting.find('=') != std::string::npos) {
    environment_.push_back(setting);
    return;
  }
  const char* value = std::getenv(setting.c_str());
  if (value == nullptr) {
    return;
  }
  environment_.push_back(concat(setting, '=', value));
  for (const std::string_view path : split_at(':', value)) {
    // A PATH with the current folder on it must not open all of that.
    if (path.starts_with('/') && !is_within(home_folder(), real_path(path)) &&
        !is_within(real_path(""), real_path(path))) {
      readable_.emplace_back(path);
    }
  }
}

Paths SystemAccess::readable(const Paths& hidden) const {
  Paths all_hidden = hidden;
  all_hidden.insert(all_hidden.end(), private_.begin(), private_.end());
  Paths paths;
  for (const fs::path& path : readable_) {
    add_readable(paths, path, all_hidden);
  }
  return paths;
}

}  // namespace quod::tester
