#pragma once

#include <bit>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "tests/standin/gpu.hpp"

namespace segattn::standin {

// Objects of one kind, each of a GPU. No handle is used twice, so a stale one, or one of another kind, is refused.
template <class Object>
class Handles {
 public:
  explicit Handles(std::uintptr_t kind) : next_(kind << 40) {}

  void* add(Gpu& gpu, Object object) {
    void* handle = std::bit_cast<void*>(++next_);
    objects_.emplace(handle, std::pair(&gpu, std::move(object)));
    return handle;
  }

  Object& get(Gpu& gpu, void* handle) {
    const auto found = objects_.find(handle);
    require(found != objects_.end(), invalid_handle, "the handle is not valid");
    require(found->second.first == &gpu, invalid_handle, "the handle is of another GPU than the current one");
    return found->second.second;
  }

  void remove(Gpu& gpu, void* handle) {
    get(gpu, handle);
    objects_.erase(handle);
  }

  auto begin() { return objects_.begin(); }
  auto end() { return objects_.end(); }

 private:
  std::uintptr_t next_;
  std::map<void*, std::pair<Gpu*, Object>> objects_;
};

using Commands = std::vector<Command>;

// hipStreamCaptureMode.
inline constexpr int kCaptureGlobal = 0;

struct Capture {
  unsigned long long id = 0;
  int mode = kCaptureGlobal;
  std::thread::id thread;
  bool invalidated = false;
  Commands commands;
};

struct StreamState {
  bool blocking = true;  // it orders itself with the null stream
  std::optional<Capture> capture;
};

struct Event {
  bool recorded = false;
  std::optional<double> nanoseconds;  // once the GPU has reached it
};

// All that the library knows. Every entry point holds the mutex.
struct Host {
  Host();

  Gpu& gpu(int index);

  // To the stream's capture if it has one, else to the GPU.
  void submit(Gpu& gpu, void* stream, Command command);

  // For calls that allocate, copy or wait: during a capture they fail, and spoil it, unless their thread is relaxed.
  void forbid_capture(int threads_mode);

  std::mutex mutex;
  std::deque<Gpu> gpus;
  unsigned long long captures = 0;
  Handles<Module> modules{1};
  Handles<void*> functions{2};  // their modules
  Handles<StreamState> streams{3};
  Handles<std::shared_ptr<Event>> events{4};
  Handles<Commands> graphs{5};
  Handles<Commands> instances{6};
};

}  // namespace segattn::standin
