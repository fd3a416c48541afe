#include "catalog/pipeline.hpp"

#include <gmock/gmock.h>

#include <mutex>
#include <set>
#include <thread>

#include "catalog/catalog.hpp"
#include "catalog/generation.hpp"

namespace quod {
namespace {

struct PipelineRun {
  std::string text;
  std::string fault;
  std::set<std::thread::id> threads;
};

/// Prints each dataset's number, slowly enough for threads to start, and fails from `failing` on.
PipelineRun number_datasets(const Entry& entry, std::string_view input, std::uint64_t failing) {
  PipelineRun run;
  std::mutex mutex;
  TextSource source{input};
  DatasetReader reader{entry, source, Rules::tolerant};
  const DatasetWork work = [&](const PlacedDataset& placed, const Budget&, std::string& out) {
    std::this_thread::sleep_for(std::chrono::microseconds{placed.number % 7 * 300});
    append(out, placed.number, ' ');
    require(placed.number < failing, "broken");
    const std::scoped_lock lock{mutex};
    run.threads.insert(std::this_thread::get_id());
  };
  try {
    process_in_order(reader, {.threads = 4}, work,
                     [&](std::string_view text, bool) { run.text += text; });
  } catch (const InputError& error) {
    run.fault = error.what();
  }
  return run;
}

std::string numbers_up_to(int last) {
  std::string text;
  for (int number = 1; number <= last; ++number) {
    append(text, number, ' ');
  }
  return text;
}

TEST(Pipeline, ThreadsKeepTheOrderOfAnswersAndFaults) {
  const Entry* entry = look_up("spacing");
  if (entry == nullptr) {
    GTEST_SKIP() << "spacing is not in this build";
  }
  const std::string input = generate_file(*entry, {.size = Size::tiny, .datasets = 200});
  const PipelineRun whole = number_datasets(*entry, input, 1000);
  EXPECT_EQ(whole.text, numbers_up_to(200));
  EXPECT_GT(whole.threads.size(), 1U);

  const PipelineRun invalid = number_datasets(*entry, input, 150);
  EXPECT_EQ(invalid.text, numbers_up_to(149));
  EXPECT_THAT(invalid.fault, testing::StartsWith("<input>:299:1: dataset 150: broken"));

  const PipelineRun unreadable =
      number_datasets(*entry, input.substr(0, input.size() - 4) + "?", 1000);
  EXPECT_EQ(unreadable.text, numbers_up_to(200));
  EXPECT_THAT(unreadable.fault, testing::StartsWith("<input>:401:1: expected"));
}

TEST(Pipeline, BlamesTheLineOfADatasetWhoseTextHasBeenDropped) {
  const Entry* entry = look_up("weights");
  if (entry == nullptr) {
    GTEST_SKIP() << "weights is not in this build";
  }
  std::string input = "2 1\n? 1 2\n\n2 50002\n! 1 2 5\n! 1 2 6\n";
  for (int line = 0; line < 50'000; ++line) {
    input += "? 1 2\n";
  }
  EXPECT_THAT([&] { answer_all(*entry, input + "0 0\n"); },
              testing::ThrowsMessage<InputError>(
                  testing::StartsWith("<input>:6:1: dataset 2: operation 2 is a contradiction")));
}

}  // namespace
}  // namespace quod
