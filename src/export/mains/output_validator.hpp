// An ICPC output validator: PROGRAM INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit code 42 accepts, 43
// rejects, and any other is a fault of the judge's own files.
#pragma once

#include <cstdio>
#include <exception>
#include <fstream>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/input/compare.hpp"
#include "export/mains/streams.hpp"

namespace quod {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

/// Why standard input is a wrong output; empty if it is right.
template <typename Format>
std::optional<std::string> first_mismatch(const char* input_path, const char* answer_path) {
  const std::unique_ptr<std::FILE, CloseFile> input_file{std::fopen(input_path, "rb")};
  const std::unique_ptr<std::FILE, CloseFile> answer_file{std::fopen(answer_path, "rb")};
  StreamSource input{input_file.get(), input_path};
  StreamSource answer{answer_file.get(), answer_path};
  StreamSource output{stdin, "<output>"};
  Scanner right{answer, Rules::tolerant};
  Scanner found{output, Rules::tolerant};
  std::optional<std::string> mismatch;
  for_each_instance<Format>(input, Rules::tolerant, [&](const auto& instance) {
    if (!mismatch) {
      mismatch = Format::judge(instance, found, right);
    }
  });
  if (const std::string_view extra = next_output_token(found); !mismatch && !extra.empty()) {
    return expected_but_found("the end of the output", extra);
  }
  return mismatch;
}

template <typename Format>
int run_output_validator(std::span<char*> words) {
  constexpr int accepted = 42;
  constexpr int rejected = 43;
  if (words.size() < 4) {
    std::fputs("expected the arguments INPUT ANSWER FEEDBACK_DIR\n", stderr);
    return 2;
  }
  try {
    const std::optional<std::string> mismatch = first_mismatch<Format>(words[1], words[2]);
    if (mismatch) {
      std::ofstream{concat(words[3], "/judgemessage.txt")} << *mismatch << '\n';
    }
    return mismatch ? rejected : accepted;
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 2;
  }
}

}  // namespace quod
