#include "tester/folder/trust.hpp"

#include <algorithm>

namespace quod::tester {

namespace {

Paths real_include_folders(const Parts& parts) {
  Paths folders;
  std::ranges::transform(parts.context.include_folders, std::back_inserter(folders), real_path);
  return folders;
}

}  // namespace

Paths files_of(const Parts& parts) {
  Paths files{parts.statement, parts.format_file};
  for (const std::vector<TestSource>* list :
       {&parts.tests, &parts.unanswered_tests, &parts.generators}) {
    for (const TestSource& test : *list) {
      files.insert(files.end(), {test.input_file, test.answer_file});
      if (test.generator) {
        files.push_back(test.generator->source.path);
      }
    }
  }
  for (const std::optional<Part>* part : {&parts.reference, &parts.checker, &parts.interactor}) {
    if (*part) {
      files.push_back((*part)->source.path);
    }
  }
  for (const Part& validator : parts.validators) {
    files.push_back(validator.source.path);
  }
  for (const ProgramSource& solution : parts.known_solutions) {
    files.push_back(solution.path);
  }
  std::erase(files, std::filesystem::path{});
  return files;
}

Trust trust_in_parts(const Parts& parts) {
  Trust trust{.is_part = true, .granted = real_include_folders(parts)};
  trust.granted.push_back(real_path(parts.folder));
  return trust;
}

Trust trust_in_solution(const Parts& parts, const std::filesystem::path& solution,
                        const Paths& submissions) {
  const std::filesystem::path own = real_path(solution);
  Trust trust{.granted = real_include_folders(parts)};
  std::ranges::transform(files_of(parts), std::back_inserter(trust.hidden), real_path);
  if (!solution.empty() && std::ranges::count(trust.hidden, own) > 0) {
    return trust_in_parts(parts);
  }
  // The problem's folder may hold more that gives the answers away, such as an editor's tests.
  const std::filesystem::path folder = real_path(parts.folder);
  trust.hidden.insert(trust.hidden.end(), {folder, folder / ".cph"});
  for (const std::filesystem::path& other : submissions) {
    trust.hidden.push_back(real_path(other));
    if (!is_folder(other)) {
      trust.hidden.push_back(real_path(other.parent_path()));
    }
  }
  std::erase_if(trust.hidden,
                [&](const std::filesystem::path& path) { return is_within(own, path); });
  std::ranges::sort(trust.hidden);
  trust.hidden.erase(std::ranges::unique(trust.hidden).begin(), trust.hidden.end());
  return trust;
}

}  // namespace quod::tester
