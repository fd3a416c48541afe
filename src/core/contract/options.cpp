#include "core/contract/options.hpp"

#include <algorithm>

#include "core/contract/certificate_codec.hpp"

namespace quod {
namespace {

void require_suitable(const OptionSpec& spec, const Value& value) {
  if (spec.kind == OptionSpec::Kind::flag) {
    spelling::to_kind<bool>(value, "true or false");
  } else if (spec.kind == OptionSpec::Kind::integer) {
    (void)spelling::to_integer(value, spec.range, {});
  } else if (!spec.words.empty()) {
    (void)spelling::to_word(value, spec.words);
  } else if (spec.kind == OptionSpec::Kind::text) {
    spelling::to_kind<std::string>(value, "a string");
  } else {
    Cell cell;
    decode(value, cell);
  }
}

}  // namespace

Options::Options(std::span<const OptionSpec> specs, const Value& record) {
  for (const Member& member : spelling::to_kind<Value::Record>(record, "an object")) {
    if (std::ranges::count(specs, "--" + member.name, &OptionSpec::name) == 0) {
      const Value name{member.name};
      throw MalformedValue{"an option of this problem", &name};
    }
  }
  auto& members = *record_.as<Value::Record>();
  for (const OptionSpec& spec : specs) {
    const std::string name{spec.name.substr(2)};
    if (const Value* value = record.find(name)) {
      try {
        require_suitable(spec, *value);
      } catch (const MalformedValue& fault) {
        throw fault.inside('.' + name);
      }
      if (spec.kind != OptionSpec::Kind::flag || *value->as<bool>()) {
        members.push_back({name, *value});
      }
    } else if (spec.kind == OptionSpec::Kind::word) {
      members.push_back({name, Value{std::string{spec.words.front()}}});
    }
  }
  for (const OptionSpec& spec : specs) {
    if (has(spec) && !spec.excludes.empty() && record_.find(spec.excludes.substr(2)) != nullptr) {
      throw MalformedValue{concat(spec.name, " or ", spec.excludes), "both"};
    }
  }
}

std::optional<std::int64_t> Options::integer(const OptionSpec& spec) const {
  return has(spec) ? std::optional{spelling::to_integer(*find(spec), spec.range, {})}
                   : std::nullopt;
}

std::size_t Options::word(const OptionSpec& spec) const {
  return has(spec) ? spelling::to_word(*find(spec), spec.words) : 0;
}

std::optional<Cell> Options::cell(const OptionSpec& spec) const {
  std::optional<Cell> cell;
  if (has(spec)) {
    decode(*find(spec), cell);
  }
  return cell;
}

std::optional<std::string> Options::text(const OptionSpec& spec) const {
  return has(spec) ? std::optional{*find(spec)->as<std::string>()} : std::nullopt;
}

}  // namespace quod
