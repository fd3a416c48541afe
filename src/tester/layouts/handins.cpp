#include "tester/layouts/handins.hpp"

#include <algorithm>
#include <map>

#include "core/text/strings.hpp"
#include "platform/files.hpp"
#include "tester/documents/zip_archive.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/toolchain/sources/source_files.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

constexpr std::uint64_t largest_export = std::uint64_t{1} << 30U;

struct ExportedName {
  std::string student;
  /// As the student named it. Empty for a folder.
  std::string file;
};

/// Empty unless the name is one that a course site gives.
std::optional<ExportedName> exported_name(const std::string& name) {
  // Moodle: "Ada King_4711_assignsubmission_file_", perhaps with the file's name after it.
  if (const auto parts = format::find(name, R"(^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$)")) {
    return ExportedName{parts->filled(R"(\1 (\2))"), parts->groups[3]};
  }
  // Canvas: "kingada_LATE_4711_90210_main-1.cpp", where -1 counts uploads under one name.
  if (const auto parts = format::find(
          name,
          R"(^(.+?)(?:_LATE|_late)?_(\d{2,})_(?:\d{3,}_(.+?)(?:-\d+)?(\.[^.]+)?|((?:text|link)\.html))$)")) {
    return ExportedName{parts->filled(R"(\1 (\2))"), parts->filled(R"(\3\4\5)")};
  }
  return std::nullopt;
}

bool is_zip(const fs::path& path) {
  return lower_case(path.extension().string()) == ".zip" && !is_folder(path);
}

Paths visible_entries(const fs::path& folder) {
  Paths entries = entries_of(folder);
  std::erase_if(entries, [](const fs::path& path) {
    std::error_code unknown;
    return path.filename() == "__MACOSX" || fs::is_symlink(path, unknown);
  });
  return entries;
}

bool is_part_of_a_project(const fs::path& folder) {
  return format::has(folder.filename().string(),
                     "^(?i:src|source|include|libs?|tests?|bin|out|build|target|main|java|com|org|"
                     "utils?|app|scripts|tools)$");
}

}  // namespace

Handins::Handins(const std::vector<std::string>& paths, const Languages& languages)
    : languages_{&languages}, bytes_left_{largest_export} {
  for (const std::string& path : paths) {
    if (paths.size() == 1 && is_zip(path)) {
      add_archive(path);
    } else if (paths.size() == 1 && is_folder(path) && holds_a_class(without_wrappers(path))) {
      add_class(without_wrappers(path), real_path(without_wrappers(path)).filename());
    } else if (is_zip(path)) {
      Handin& handin = handins_.emplace_back(Handin{path, new_folder()});
      (void)read_whole_file(path, 1);  // Throws for a file that is missing.
      copy_files(path, handin.path / fs::path{path}.filename());
      open_archives(handin);
    } else {
      handins_.push_back({path, path});
    }
    if (handins_.empty()) {
      throw UsageError{concat(printable(path), " holds no submission")};
    }
  }
}

void Handins::add_archive(const fs::path& path) {
  const fs::path folder = new_folder();
  const Unzipped unzipped = unzip(path, folder, bytes_left_);
  bytes_left_ -= unzipped.bytes;
  notes_.insert(notes_.end(), unzipped.notes.begin(), unzipped.notes.end());
  const fs::path inner = without_wrappers(folder);
  add_class(inner, inner == folder ? path.stem() : inner.filename());
}

Paths Handins::paths() const {
  Paths all;
  std::ranges::transform(handins_, std::back_inserter(all), &Handin::path);
  return all;
}

bool Handins::has_source(const fs::path& path) const {
  return std::ranges::any_of(
      is_folder(path) ? files_of_program(path) : Paths{path},
      [&](const fs::path& file) { return languages_->of_file(file) != nullptr; });
}

// A folder may also be one student's project.
bool Handins::holds_a_class(const fs::path& folder) const {
  const Paths entries = visible_entries(folder);
  if (std::ranges::any_of(entries, [](const fs::path& entry) {
        return exported_name(entry.filename()).has_value();
      })) {
    return true;
  }
  const auto is_a_start = [&](const fs::path& entry) {
    return is_folder(entry) ? is_part_of_a_project(entry)
                            : has_entry_name(entry) || entry.filename() == "run";
  };
  const auto is_loose_source = [&](const fs::path& entry) {
    return !is_folder(entry) && has_source(entry);
  };
  const bool is_named_so = format::has(real_path(folder).filename().string(), "(?i)submissions$");
  return std::ranges::none_of(entries, is_a_start) &&
         (is_named_so || std::ranges::none_of(entries, is_loose_source)) &&
         std::ranges::count_if(entries, [&](const fs::path& entry) {
           return is_zip(entry) || has_source(entry);
         }) >= 2;
}

// A folder that was zipped whole lies alone in the archive, as the only student's would.
fs::path Handins::without_wrappers(fs::path folder) const {
  for (Paths entries = visible_entries(folder); entries.size() == 1 && is_folder(entries.front());
       entries = visible_entries(folder)) {
    const Paths inside = visible_entries(entries.front());
    const bool is_a_students =
        exported_name(entries.front().filename()) || is_part_of_a_project(entries.front()) ||
        (inside.size() == 1 && !is_folder(inside.front())) ||
        std::ranges::any_of(inside, [&](const fs::path& entry) {
          return is_folder(entry) ? is_part_of_a_project(entry) : has_entry_name(entry);
        });
    if (is_a_students) {
      break;
    }
    folder = entries.front();
  }
  return folder;
}

void Handins::add_class(const fs::path& folder, const std::string& export_name) {
  // GitHub Classroom: hw3-submissions/hw3-LOGIN.
  const std::string prefix = export_name.ends_with("-submissions")
                                 ? export_name.substr(0, export_name.rfind('-') + 1)
                                 : "";
  has_export_ = true;
  const std::size_t first = handins_.size();
  std::map<std::string, fs::path> homes;
  for (const fs::path& entry : visible_entries(folder)) {
    const std::string name = entry.filename();
    const std::optional<ExportedName> exported = exported_name(name);
    if (!exported &&
        format::has(name, R"(^(?i:readme.*|thumbs\.db|desktop\.ini|.*\.(csv|xlsx?))$)")) {
      notes_.push_back(printable(name) + " is not taken for a submission");
      continue;
    }
    const ExportedName own = exported.value_or(ExportedName{
        name.starts_with(prefix) && is_folder(entry) ? name.substr(prefix.size()) : name, name});
    if (!homes.contains(own.student)) {
      homes[own.student] = handins_.emplace_back(Handin{own.student, new_folder()}).path;
    }
    const fs::path& home = homes[own.student];
    // Two uploads under one name both stay, so that neither is judged in silence.
    const bool has_free_name = !own.file.empty() && !holds_something(home / own.file);
    copy_files(entry, is_folder(entry) ? home : home / (has_free_name ? own.file : name));
  }
  for (Handin& handin : std::span{handins_}.subspan(first)) {
    open_archives(handin);
  }
}

void Handins::copy_files(const fs::path& from, const fs::path& to) {
  if (is_folder(from)) {
    for (const fs::path& entry : visible_entries(from)) {
      copy_files(entry, to / entry.filename());
    }
    return;
  }
  make_folder(to.parent_path());
  // Windows hides the .txt that an editor adds to a source's name.
  const bool is_text_of_source =
      to.extension() == ".txt" && languages_->of_file(to.stem()) != nullptr;
  const fs::path target = is_text_of_source ? to.parent_path() / to.stem() : to;
  std::error_code error;
  if (is_within(real_path(from), real_path(scratch_.path()))) {
    fs::rename(from, holds_something(target) ? to : target, error);
  } else if (is_file(from) && fs::file_size(from, error) <= largest_zipped_file) {
    fs::copy_file(from, holds_something(target) ? to : target, error);
  }
  if (error) {
    notes_.push_back(
        concat(printable(from.filename().string()), " is left out: ", error.message()));
  }
}

void Handins::open_archives(Handin& handin) {
  constexpr int deepest = 2;
  try {
    for (int depth = 0; depth < deepest && !has_source(handin.path); ++depth) {
      for (const fs::path& file : files_of_program(handin.path)) {
        if (!is_zip(file)) {
          continue;
        }
        const fs::path folder = new_folder();
        const Unzipped unzipped = unzip(file, folder, std::min(bytes_left_, largest_zipped_file));
        bytes_left_ -= unzipped.bytes;
        for (const std::string& note : unzipped.notes) {
          notes_.push_back(concat(printable(handin.name), ": ", note));
        }
        fs::remove(file);
        copy_files(folder, file.parent_path() / file.stem());
      }
    }
    for (const fs::path& file : has_source(handin.path) ? Paths{} : files_of_program(handin.path)) {
      if (format::has(file.string(), R"((?i)\.(zip|rar|7z|tar|t?gz|xz|bz2|unreadable)$)")) {
        handin.fault = "quod cannot open " + printable(file.filename().string());
      }
    }
  } catch (const UsageError& fault) {
    handin.fault = replaced(fault.what(), (handin.path / "").string(), "");
  }
  // Each wrapper would hide a project's Cargo.toml, or its build script.
  for (Paths inside = entries_of(handin.path); inside.size() == 1 && is_folder(inside.front());
       inside = entries_of(handin.path)) {
    handin.path = inside.front();
  }
}

fs::path Handins::new_folder() {
  fs::path folder = scratch_.path() / concat("handin-", ++folders_, '-');
  make_folder(folder);
  return folder;
}

}  // namespace quod::tester
