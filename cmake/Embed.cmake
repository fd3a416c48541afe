# Run with -P: writes OUTPUT, a source that defines quod::embedded_file for the files in LIST.
file(STRINGS ${LIST} paths)
set(rows "")
foreach(path IN LISTS paths)
  file(READ ${ROOT}/${path} text)
  string(REGEX REPLACE "^(src|include)/" "" name ${path})
  string(APPEND rows "    {\"${name}\"sv, R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "// Made by cmake/Embed.cmake.
#include \"catalog/embedded.hpp\"

namespace quod {

using std::string_view_literals::operator\"\"sv;
static constexpr std::string_view files[][2] = {
${rows}};

std::vector<std::string> embedded_paths_in(std::string_view folder) {
  std::vector<std::string> paths;
  for (const auto& [name, text] : files) {
    if (name.starts_with(folder)) {
      paths.emplace_back(name);
    }
  }
  return paths;
}

std::optional<std::string_view> embedded_file(std::string_view path) {
  for (const auto& [name, text] : files) {
    if (name == path) {
      return text;
    }
  }
  return std::nullopt;
}

}  // namespace quod
")
