#include "support/problems.hpp"

#include "catalog/catalog.hpp"
#include "catalog/dataset_reader.hpp"
#include "catalog/judging.hpp"

namespace quod::test {

std::string solved(std::string_view problem, std::string_view input) {
  return answer_all(find_entry(problem), input);
}

std::string refusal(std::string_view problem, std::string_view input) {
  try {
    solved(problem, input);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

std::string strict_refusal(std::string_view problem, std::string_view input) {
  TextSource source{input};
  try {
    validate(find_entry(problem), source);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

std::string mismatch(std::string_view problem, std::string_view input, std::string_view output,
                     std::string_view right) {
  TextSource input_source{input};
  TextSource output_source{output, "<output>"};
  TextSource right_source{right, "<answer>"};
  return judge_output(find_entry(problem), input_source, output_source, &right_source).value_or("");
}

Budget expired_budget() {
  return {.deadline = std::chrono::steady_clock::now() - std::chrono::seconds{1}};
}

}  // namespace quod::test
