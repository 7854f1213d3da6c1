#include "runtime/record/recorder.hpp"

#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <random>
#include <string>
#include <system_error>
#include <tuple>
#include <utility>

#include "runtime/support/c_file.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

// Random, since processes in different containers may share both the folder and their process id.
std::string record_name(std::string_view label) {
  std::random_device random;
  return fmt::format("{}-{:08x}{:08x}.jsonl", label, random(), random());
}

std::string record_text(const std::vector<CountedShape>& totals) {
  std::string text;
  for (const auto& [shape, runs, missed] : totals) {
    text += fmt::format(
        R"({{"version":{},"batch":{},"tokens":{},"max_query_len":{},"max_seq_len":{},"count":{},"missed":{}}})",
        kRecordVersion, shape.batch, shape.tokens, shape.max_query_len, shape.max_seq_len, runs, missed);
    text += '\n';
  }
  return text;
}

std::error_code write_new_file(const std::filesystem::path& path, const std::string& text) {
  std::FILE* file = std::fopen(path.c_str(), "we");
  if (file == nullptr) return errno_code();
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) == 0 && written) return {};
  return errno_code();
}

// A thread inherits its maker's mask, and ours must not take signals that the engine waits for.
class SignalsBlocked {
 public:
  SignalsBlocked() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before_);
  }
  SignalsBlocked(const SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const SignalsBlocked&) = delete;
  ~SignalsBlocked() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

Recorder::Recorder(const std::filesystem::path& folder, std::string_view label, const Shape& limits,
                   std::chrono::milliseconds period)
    : counts_(limits), path_(std::filesystem::absolute(folder) / record_name(label)), process_(getpid()) {
  write({});
  const SignalsBlocked blocked;
  saver_->thread = std::thread([this, period] {
    std::unique_lock lock(saver_->mutex);
    while (!saver_->woken.wait_for(lock, period, [this] { return saver_->stopping; })) save_changes();
  });
}

Recorder::~Recorder() {
  // A forked child would wait for a thread that it lacks, and put old counts over its parent's.
  if (getpid() != process_) {
    std::ignore = saver_.release();
    return;
  }
  {
    const std::scoped_lock lock(saver_->mutex);
    saver_->stopping = true;
  }
  saver_->woken.notify_one();
  saver_->thread.join();
  save_changes();
}

void Recorder::add(const Shape& shape, bool missed, Device& device, Stream stream) {
  const std::optional<std::uint64_t> capture = device.capture_of(stream);
  if (!capture) {
    add(shape, missed);
  } else if (const std::optional<HostCall> call = captured_.add(*capture, shape, missed)) {
    device.call_host(*call, stream);
  }
}

void Recorder::save() {
  if (getpid() != process_) fail(ErrorCode::invalid_argument, "a forked process cannot save its parent's record");
  const std::scoped_lock lock(saver_->mutex);
  write(counts_.totals());
}

void Recorder::save_changes() noexcept {
  try {
    if (std::vector<CountedShape> totals = counts_.totals(); totals != saved_) write(std::move(totals));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the counts stay for the next try, or for `save`
  }
}

void Recorder::write(std::vector<CountedShape> totals) {
  const std::filesystem::path draft = path_.string() + ".draft";
  std::error_code error;
  std::filesystem::create_directories(path_.parent_path(), error);
  if (!error) error = write_new_file(draft, record_text(totals));
  if (!error) std::filesystem::rename(draft, path_, error);
  if (error) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    fail(ErrorCode::unavailable, "cannot write the record of served shapes, {}: {}", path_.string(), error.message());
  }
  saved_ = std::move(totals);
}

}  // namespace segattn
