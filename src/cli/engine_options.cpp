#include "cli/engine_options.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "catalog/catalog.hpp"
#include "core/contract/certificate_codec.hpp"
#include "core/text/numbers.hpp"

namespace quod::cli {
namespace {

Value typed_value(const OptionSpec& spec, const Arguments& arguments) {
  const std::string text = arguments.text(spec.name);
  if (spec.kind == OptionSpec::Kind::flag) {
    return Value{true};
  }
  if (spec.kind == OptionSpec::Kind::integer) {
    return Value{*arguments.integer(spec.name, spec.range)};
  }
  if (spec.kind != OptionSpec::Kind::cell) {
    return Value{text};
  }
  const std::size_t comma = text.find(',');
  const int row = parse_number<int>(text.substr(0, comma)).value_or(0);
  const int column =
      comma == std::string::npos ? 0 : parse_number<int>(text.substr(comma + 1)).value_or(0);
  if (row < 1 || column < 1) {
    throw UsageError{
        concat(spec.name, ": expected ROW,COLUMN, counted from 1, found ", in_quotes(text))};
  }
  return encode(std::array{row, column});
}

}  // namespace

std::vector<Parameter> with_engine_parameters(std::vector<Parameter> parameters) {
  constexpr std::array<std::string_view, 5> value_names{"", "N", "WORD", "R,C", "TEXT"};
  for (const Entry* entry : all_entries()) {
    for (const OptionSpec& spec : entry->options()) {
      if (std::ranges::count(parameters, spec.name, &Parameter::name) == 0) {
        parameters.push_back(
            {spec.kind == OptionSpec::Kind::flag ? Parameter::Kind::flag : Parameter::Kind::value,
             spec.name, value_names[static_cast<std::size_t>(spec.kind)], spec.help, spec.words,
             puzzle_group});
      }
    }
  }
  return parameters;
}

Options engine_options(const Entry& entry, const Arguments& arguments) {
  Value::Record given;
  for (const Parameter& parameter : with_engine_parameters({})) {
    if (arguments.has(parameter.name)) {
      const auto spec = std::ranges::find(entry.options(), parameter.name, &OptionSpec::name);
      if (spec == entry.options().end()) {
        throw UsageError{concat(entry.facts().slug, " has no option ", parameter.name)};
      }
      given.push_back({std::string{spec->name.substr(2)}, typed_value(*spec, arguments)});
    }
  }
  try {
    return Options{entry.options(), Value{std::move(given)}};
  } catch (const MalformedValue& fault) {
    throw UsageError{concat(fault.message() == fault.what() ? "" : "--", fault.message())};
  }
}

}  // namespace quod::cli
