// Most of the time to compile a contest's program goes into two headers.
#include <algorithm>

#include "core/text/lines.hpp"
#include "platform/files.hpp"
#include "tester/toolchain/toolchain.hpp"

namespace quod::tester {

namespace {

/// The headers that come before any other directive or code, which could change their meaning.
std::vector<std::string> leading_headers(std::string_view source) {
  std::vector<std::string> headers;
  bool in_comment = false;
  for (const std::string_view whole :
       lines_of(source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0))) {
    std::string line{whole};
    std::erase_if(line, is_blank);
    if (in_comment || line.starts_with("/*")) {
      const std::size_t end = line.find("*/");
      in_comment = end == std::string::npos;
      line.erase(0, in_comment ? end : end + 2);
    }
    line = line.substr(0, line.find("//"));
    if (line.starts_with("#include<") || line == "#include\"testlib.h\"") {
      headers.push_back(line.substr(9, line.size() - 10));
    } else if (!line.empty()) {
      break;
    }
  }
  return headers;
}

}  // namespace

std::vector<std::string> Toolchain::precompiled_header_flags(
    std::string_view source, const std::vector<std::string>& compiler,
    const std::vector<std::filesystem::path>& include_folders) {
  const std::vector<std::string> headers = leading_headers(source);
  std::string text =
      std::ranges::count(headers, "bits/stdc++.h") > 0 ? "#include <bits/stdc++.h>\n" : "";
  const auto home = std::ranges::find_if(
      include_folders, [](const auto& folder) { return is_file(folder / "testlib.h"); });
  if (home != include_folders.end() && std::ranges::count(headers, "testlib.h") > 0) {
    // A copy, so that all problems with the same version share it.
    text += read_whole_file(*home / "testlib.h");
  }
  if (text.empty() || !cache_.is_writable()) {
    return {};
  }
  const std::string name =
      hash_of(concat(stamp_of(compiler.front()), joined(compiler, "\n"), text)) + ".h";
  const std::scoped_lock lock{precompiling_};
  if (cache_.find_file(name).empty() || cache_.find_file(name + ".gch").empty()) {
    cache_.store_file(name, text);
    constexpr std::size_t largest_header = std::size_t{1} << 30U;
    const std::filesystem::path header = real_path(cache_.find_file(name));
    RunRequest request = confined({}, {header});
    request.command = compiler;
    request.command.insert(request.command.end(),
                           {"-w", "-x", "c++-header", header, "-o", "h.gch"});
    request.limits = {.output_bytes = largest_header, .disk_bytes = largest_header};
    request.result_files = {"h.gch"};
    const ProcessRun run = launchers_.run(request);
    if (!run.exited_with(0) || run.files.empty()) {
      return {};
    }
    cache_.store_file(name + ".gch", run.files.at("h.gch"));
  }
  const std::filesystem::path header = cache_.find_file(name);
  return header.empty() ? std::vector<std::string>{} : std::vector<std::string>{"-include", header};
}

}  // namespace quod::tester
