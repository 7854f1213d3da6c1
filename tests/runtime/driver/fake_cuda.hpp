#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

// A libcuda that runs nothing. It keeps the driver's rules on contexts and capture, and writes down its calls.
namespace segattn::fake_cuda {

struct Gpu {
  std::string name;
  int major = 9;
  int minor = 0;
  bool integrated = false;
  int retained = 0;
  int live_objects = 0;  // allocations, modules, streams, events and graphs
};

struct Launch {
  const Gpu* gpu = nullptr;
  std::array<unsigned, 3> grid{};
  std::array<unsigned, 3> block{};
  unsigned shared_bytes = 0;
  void* stream = nullptr;
  const void* argument = nullptr;
  bool dependent = false;
};

struct State {
  std::vector<Gpu> gpus;  // a context is the address of its Gpu
  std::vector<std::string> calls;
  std::string failing_call;
  std::map<int, int> function_attributes;
  Launch last_launch;
  bool capturing = false;
  int version = 13000;
};

State& state();
Gpu*& current();  // the calling thread's

}  // namespace segattn::fake_cuda
