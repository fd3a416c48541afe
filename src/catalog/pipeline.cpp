#include "catalog/pipeline.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "core/solving/parallel.hpp"

namespace quod {
namespace {

using Clock = std::chrono::steady_clock;

// Far longer than starting a thread or taking a lock takes, but too short for a person to notice.
constexpr Clock::duration time_slice = std::chrono::milliseconds{2};

/// Threads cost processor time, and save no time that a person would notice on a short input. On
/// quick datasets they lose time, since handing one over costs more than solving it.
bool are_threads_worth_it(Clock::duration spent, std::uint64_t datasets) {
  constexpr std::chrono::milliseconds least_in_all{25};
  constexpr std::chrono::microseconds least_for_each{2};
  return spent >= least_in_all && spent >= least_for_each * datasets;
}

/// Threads take turns to read a batch of datasets, and work on their batches side by side.
class BatchPipeline {
 public:
  BatchPipeline(DatasetReader& reader, const Budget& budget, const DatasetWork& work,
                const EmitText& emit)
      : reader_{&reader}, work_{&work}, emit_{&emit}, threads_{budget.threads} {
    share_.deadline = budget.deadline;
    share_.memory_bytes = budget.memory_bytes;
    share_.tables = budget.tables;
    share_.cancelled = &failed_;
  }

  void run() {
    Team team{{.threads = threads_}, threads_};
    team.run(team.size(), [this](std::size_t, std::size_t) { serve(); });
    if (failure_.fault) {
      try {
        std::rethrow_exception(failure_.fault);
      } catch (const InvalidInstance& fault) {
        reader_->blame(failure_.failed.placed, fault, failure_.failed.extent);
      }
    }
  }

 private:
  /// By the time that a dataset is solved, the reader has moved on.
  struct Job {
    PlacedDataset placed;
    Extent extent;
  };

  struct Batch {
    std::vector<Job> jobs;
    std::string text;
    std::exception_ptr fault;  // Comes after the text.
    Job failed;
  };

  void serve() {
    constexpr std::size_t largest_batch = 4096;
    for (std::size_t size = 1;;) {
      Batch batch;
      std::unique_lock reading{reading_};
      if (exhausted_ || failed_) {
        return;
      }
      const std::uint64_t turn = turns_taken_++;
      const Clock::time_point start = Clock::now();
      read(batch, size);
      reading.unlock();
      work_on(batch);
      size = Clock::now() - start < time_slice ? std::min(2 * size, largest_batch) : (size + 1) / 2;
      deliver(turn, std::move(batch));
    }
  }

  void read(Batch& batch, std::size_t size) {
    try {
      do {
        PlacedDataset placed = reader_->next();
        exhausted_ = !placed;
        if (placed) {
          batch.jobs.push_back({std::move(placed), reader_->extent()});
        }
      } while (!exhausted_ && batch.jobs.size() < size && !reader_->would_wait());
    } catch (...) {
      batch.fault = std::current_exception();
      exhausted_ = true;
    }
  }

  void work_on(Batch& batch) const {
    for (Job& job : batch.jobs) {
      const std::size_t whole = batch.text.size();
      try {
        (*work_)(job.placed, share_, batch.text);
      } catch (...) {
        batch.text.resize(whole);
        batch.fault = std::current_exception();
        batch.failed = std::move(job);
        break;
      }
    }
    batch.jobs.clear();
  }

  void deliver(std::uint64_t turn, Batch batch) {
    // Bounds the text that piles up behind one slow dataset.
    constexpr std::uint64_t longest_lead = 256;
    std::unique_lock delivering{delivering_};
    delivered_.wait(delivering, [&] { return failed_ || turn < turns_delivered_ + longest_lead; });
    try {
      waiting_.emplace(turn, std::move(batch));
      while (!failed_ && !waiting_.empty() && waiting_.begin()->first == turns_delivered_) {
        Batch next = std::move(waiting_.extract(waiting_.begin()).mapped());
        ++turns_delivered_;
        (*emit_)(next.text, true);
        if (next.fault) {
          failure_ = std::move(next);
          failed_ = true;
        }
      }
    } catch (...) {
      failure_.fault = std::current_exception();
      failed_ = true;
    }
    delivered_.notify_all();
  }

  DatasetReader* reader_;
  const DatasetWork* work_;
  const EmitText* emit_;
  unsigned threads_;
  Budget share_;
  std::atomic<bool> failed_ = false;

  std::mutex reading_;
  bool exhausted_ = false;
  std::uint64_t turns_taken_ = 0;

  std::mutex delivering_;
  std::condition_variable delivered_;
  std::map<std::uint64_t, Batch> waiting_;
  std::uint64_t turns_delivered_ = 0;
  Batch failure_;
};

}  // namespace

void process_one(DatasetReader& reader, const PlacedDataset& placed, const Budget& budget,
                 const DatasetWork& work, std::string& out) {
  try {
    work(placed, budget, out);
  } catch (const InvalidInstance& fault) {
    reader.blame(placed, fault);
  }
}

void process_in_order(DatasetReader& reader, const Budget& budget, const DatasetWork& work,
                      const EmitText& emit) {
  // The clock is read less often the quicker the datasets are: some take less time than it does.
  constexpr std::uint64_t longest_stride = 64;
  std::uint64_t stride = 1;
  const Clock::time_point start = Clock::now();
  Clock::time_point slice_start = start;
  std::string text;
  while (const PlacedDataset placed = reader.next()) {
    text.clear();
    process_one(reader, placed, budget, work, text);
    bool slice_ended = false;
    if ((placed.number & (stride - 1)) == 0) {
      const Clock::time_point now = Clock::now();
      slice_ended = now - slice_start >= time_slice;
      if (slice_ended) {
        slice_start = now;
      }
      stride = slice_ended ? 1 : std::min(2 * stride, longest_stride);
    }
    emit(text, slice_ended);
    if (slice_ended && budget.threads > 1 &&
        are_threads_worth_it(slice_start - start, placed.number)) {
      BatchPipeline{reader, budget, work, emit}.run();
      return;
    }
  }
}

}  // namespace quod
