// Java's two rules about names.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace quod::tester::java {

/// The name that javac demands of a file with this text: its public class's, if it has one.
[[nodiscard]] std::string file_name_for(std::string_view source, std::string_view otherwise);

/// Of the classes compiled into the folder, the one with `main`. Throws CompileError.
[[nodiscard]] std::string main_class(const std::filesystem::path& classes,
                                     std::string_view file_name);

}  // namespace quod::tester::java
