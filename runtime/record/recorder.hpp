#pragma once

#include <sys/types.h>

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string_view>
#include <thread>
#include <vector>

#include "runtime/record/captured_runs.hpp"
#include "runtime/record/shape_counts.hpp"

namespace segattn {

inline constexpr int kRecordVersion = 1;
inline constexpr std::chrono::milliseconds kRecordPeriod = std::chrono::seconds(5);

// Keeps the counts of served shapes in a new file in `folder`, whose name begins with `label`. Servers are more often
// killed than shut down, so a thread saves them once in each period.
class Recorder {
 public:
  // Fails if the file cannot be written.
  Recorder(const std::filesystem::path& folder, std::string_view label, const Shape& limits,
           std::chrono::milliseconds period = kRecordPeriod);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  void add(const Shape& shape, bool missed) { counts_.add(shape, missed); }
  // For a run that has just been launched on `stream`. If that is being captured, the graph's replays count instead.
  void add(const Shape& shape, bool missed, Device& device, Stream stream);

  // Replaces the file whole, or fails and leaves it as it was.
  void save();

 private:
  struct Saver {
    std::mutex mutex;  // also of `saved_` and the file
    std::condition_variable woken;
    bool stopping = false;
    std::thread thread;
  };

  void save_changes() noexcept;
  void write(std::vector<CountedShape> totals);

  ShapeCounts counts_;
  CapturedRuns captured_{counts_};
  std::filesystem::path path_;
  std::vector<CountedShape> saved_;
  pid_t process_;
  std::unique_ptr<Saver> saver_ = std::make_unique<Saver>();
};

}  // namespace segattn
