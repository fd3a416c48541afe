// A scratch folder to fill with a problem's files, and to read.
#pragma once

#include <gmock/gmock.h>

#include "lab/layouts/layouts.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace quod::test {

class ProblemFolder : public testing::Test {
 protected:
  using Texts = std::vector<std::string>;

  void add(const lab::NamedTexts& files) const {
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
  [[nodiscard]] const lab::Languages& languages() const { return languages_; }

  [[nodiscard]] lab::Parts read_for(std::string_view folder, const Texts& sources) const {
    lab::FolderQuery query{.folder = path(folder), .languages = &languages_};
    for (const std::string& source : sources) {
      query.solutions.emplace_back(path(source));
    }
    return lab::read_folder(query);
  }
  [[nodiscard]] lab::Parts read(std::string_view folder = "") const { return read_for(folder, {}); }
  [[nodiscard]] lab::Parts read(std::string_view folder, const std::string& source) const {
    return read_for(folder, {source});
  }
  [[nodiscard]] Outcome judged(std::string_view source) const {
    return run_quod({"judge", path(""), path(source), "--threads", "1"});
  }

  static Texts names(const lab::Parts& parts) {
    Texts found;
    std::ranges::transform(parts.tests, std::back_inserter(found), &lab::TestSource::name);
    return found;
  }

 private:
  ScratchDir dir_;
  lab::Languages languages_;
};

}  // namespace quod::test
