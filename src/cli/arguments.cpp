#include "cli/arguments.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "catalog/catalog.hpp"
#include "core/input/faults.hpp"
#include "core/solving/preconditions.hpp"
#include "core/text/numbers.hpp"
#include "platform/folders.hpp"

namespace quod::cli {

void Arguments::add(std::string_view name, std::vector<std::string> values) {
  values_.emplace(name, std::move(values));
}

std::vector<std::string> Arguments::names() const {
  std::vector<std::string> given;
  given.reserve(values_.size());
  for (const auto& [name, values] : values_) {
    given.push_back(name);
  }
  return given;
}

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::span<const std::string>{} : found->second;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  return std::string{all(name).empty() ? otherwise : all(name).back()};
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, Range range) const {
  if (!has(name)) {
    return std::nullopt;
  }
  const std::optional<std::int64_t> value = parse_integer(text(name));
  if (!value || !range.contains(*value)) {
    throw UsageError{concat(name, ": expected a whole number from ", range.least, " to ",
                            range.most, ", found ", in_quotes(text(name)))};
  }
  return value;
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  constexpr double longest = 1e9;  // The clock counts nanoseconds in 64 bits.
  if (!has(name)) {
    return std::nullopt;
  }
  const std::optional<double> value = parse_real(text(name));
  if (!value || *value <= 0 || *value > longest) {
    throw UsageError{concat(name,
                            ": expected a positive number of seconds, such as 2 or 0.5, found ",
                            in_quotes(text(name)))};
  }
  return value;
}

std::optional<std::uint64_t> Arguments::dataset() const {
  return integer("--dataset", {1, std::numeric_limits<std::int64_t>::max()});
}

void Arguments::require_one_standard_input() const {
  const auto is_standard_input = [](const auto& given) {
    return !given.first.starts_with('-') && given.second.front() == "-";
  };
  if (std::ranges::count_if(values_, is_standard_input) > 1) {
    throw UsageError{"only one of the files can be `-`, standard input"};
  }
}

const Entry& Arguments::problem() const {
  const std::string name = text("PROBLEM");
  if (const Entry* entry = look_up(name)) {
    return *entry;
  }
  for (const auto& [parameter, values] : values_) {
    if (!parameter.starts_with('-') && !values.empty() && look_up(values.front()) != nullptr) {
      throw UsageError{concat("the problem comes before the files: put ", in_quotes(values.front()),
                              " before ", in_quotes(name))};
    }
  }
  if (is_file(name)) {
    throw UsageError{concat(in_quotes(name),
                            " is a file: name the problem before it; `quod list` has the names")};
  }
  if (is_folder(name)) {
    throw UsageError{
        concat(in_quotes(name), " is a folder, and this command takes only a built-in problem")};
  }
  return find_entry(name);
}

}  // namespace quod::cli
