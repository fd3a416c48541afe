#include "cli/input_file.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "catalog/catalog.hpp"
#include "core/input/faults.hpp"

namespace quod::cli {
namespace {

constexpr std::size_t remembered_bytes = std::size_t{1} << 15U;

std::string wrong_file_hint(const Entry& entry, InputFile& input, InputFile* second) {
  const FileStart start = input.start();
  if (looks_like_input(entry, start)) {
    return "";
  }
  if (second != nullptr && looks_like_input(entry, second->start())) {
    return concat(printable(second->name()), " looks like the input, which comes before ",
                  printable(input.name()));
  }
  if (looks_like_certificates(start)) {
    return concat(printable(input.name()),
                  " holds certificates, which `quod verify PROBLEM INPUT CERTIFICATES` reads");
  }
  if (const std::string note = note_on_unread_format(entry, start); !note.empty()) {
    return printable(input.name()) + note;
  }
  std::vector<std::string> owners;
  for (const Entry* problem : all_entries()) {
    for (const Entry* edition = problem; edition != nullptr;
         edition = edition->facts().other_edition) {
      if (looks_like_input(*edition, start)) {
        owners.push_back(in_quotes(name_of(*edition)));
        break;
      }
    }
  }
  return owners.empty() ? ""
                        : concat(printable(input.name()), " looks like an input for ",
                                 joined(owners, " or "), ", not for ", in_quotes(name_of(entry)));
}

}  // namespace

std::size_t InputFile::read(std::span<char> room) {
  const std::size_t count = FileSource::read(room);
  ended_ = count == 0;
  start_.append(room.data(), std::min(count, remembered_bytes - start_.size()));
  return count;
}

FileStart InputFile::start() {
  std::array<char, 4096> room{};
  while (!ended_ && start_.size() < remembered_bytes && !would_wait()) {
    read(room);
  }
  return {.bytes = start_, .is_whole = start_.size() < remembered_bytes};
}

void with_wrong_file_hint(const Entry& entry, InputFile& input, InputFile* second,
                          const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    Diagnostic diagnostic = error.diagnostic();
    diagnostic.note = wrong_file_hint(entry, input, second);
    throw InputError{diagnostic};
  }
}

}  // namespace quod::cli
