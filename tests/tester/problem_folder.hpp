// A scratch folder to fill with a problem's files, and to read.
#pragma once

#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/program.hpp"
#include "tester/layouts/layouts.hpp"

namespace quod::test {

class ProblemFolder : public testing::Test {
 protected:
  using Texts = std::vector<std::string>;

  void add(const tester::NamedTexts& files) const {
    for (const auto& [name, text] : files) {
      write_text(dir_.path(name), text);
    }
  }
  /// For files whose text does not matter.
  void touch(const Texts& files) const {
    for (const std::string& name : files) {
      write_text(dir_.path(name), "1\n");
    }
  }
  [[nodiscard]] std::string path(std::string_view name) const { return dir_.path(name); }
  [[nodiscard]] const tester::Languages& languages() const { return languages_; }

  [[nodiscard]] tester::Parts read_for(std::string_view folder, const Texts& sources) const {
    tester::FolderQuery query{.folder = path(folder), .languages = &languages_};
    for (const std::string& source : sources) {
      query.solutions.emplace_back(path(source));
    }
    return tester::read_folder(query);
  }
  [[nodiscard]] tester::Parts read(std::string_view folder = "") const {
    return read_for(folder, {});
  }
  [[nodiscard]] tester::Parts read(std::string_view folder, const std::string& source) const {
    return read_for(folder, {source});
  }
  [[nodiscard]] Outcome judged(std::string_view source) const {
    return run_quod({"judge", path(""), path(source), "--threads", "1"});
  }

  static Texts names(const tester::Parts& parts) {
    Texts found;
    std::ranges::transform(parts.tests, std::back_inserter(found), &tester::TestSource::name);
    return found;
  }

 private:
  ScratchDir dir_;
  tester::Languages languages_;
};

}  // namespace quod::test
