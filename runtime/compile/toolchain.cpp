#include "runtime/compile/toolchain.hpp"

#include <csignal>
#include <system_error>
#include <vector>

#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

std::vector<const char*> c_strings(std::span<const std::string> strings) {
  std::vector<const char*> pointers;
  pointers.reserve(strings.size());
  for (const std::string& string : strings) pointers.push_back(string.c_str());
  return pointers;
}

}  // namespace

std::string file_fingerprint(const std::filesystem::path& path) {
  std::error_code error;
  return fmt::format("{} {} {}\n", path.native(), std::filesystem::file_size(path, error),
                     std::filesystem::last_write_time(path, error).time_since_epoch().count());
}

RtcApi::RtcApi(const SharedLibrary& library, Vendor vendor) : name(vendor == Vendor::amd ? "hipRTC" : "NVRTC") {
  const auto pick = [&](const char* hip, const char* cuda) { return vendor == Vendor::amd ? hip : cuda; };
#define SEGATTN_BIND(member, hip, cuda, ...) library.bind(member, pick(#hip, #cuda));
  SEGATTN_RTC_ENTRY_POINTS(SEGATTN_BIND)
#undef SEGATTN_BIND
}

Compilation::Compilation(const RtcApi& api, const Program& program, std::span<const std::string> options)
    : api_(&api), target_(program.target), program_(nullptr, Destroy{&api}) {
  std::vector<std::string> texts;
  std::vector<std::string> names;
  for (const SourceFile& header : program.headers) {
    texts.emplace_back(header.text.empty() ? "\n" : header.text);  // hipRTC refuses an empty header
    names.emplace_back(header.name);
  }
  void* handle = nullptr;
  check(api.create_program(&handle, program.text.c_str(), "segattn_kernel.cu", static_cast<int>(texts.size()),
                           c_strings(texts).data(), c_strings(names).data()),
        "create a program");
  program_.reset(handle);
  // LLVM replaces the thread's signal stack, which then crashes an engine under ASan when the thread ends.
  stack_t signal_stack{};
  sigaltstack(nullptr, &signal_stack);
  result_ = api.compile_program(handle, static_cast<int>(options.size()), c_strings(options).data());
  sigaltstack(&signal_stack, nullptr);
}

std::string Compilation::log() const {
  std::string text = fetch(api_->log_size, api_->log);
  while (text.ends_with('\0') || text.ends_with('\n')) text.pop_back();
  return text;
}

std::string Compilation::output(int (*size_of)(void*, std::size_t*), int (*copy)(void*, char*)) const {
  if (result_ != 0) {
    fail(ErrorCode::compile_failed, "{} cannot compile for {} ({}):\n{}", api_->name, target_,
         api_->error_string(result_), log());
  }
  return fetch(size_of, copy);
}

std::string Compilation::fetch(int (*size_of)(void*, std::size_t*), int (*copy)(void*, char*)) const {
  std::size_t size = 0;
  check(size_of(program_.get(), &size), "size its output");
  std::string bytes(size, '\0');
  if (size > 0) check(copy(program_.get(), bytes.data()), "hand over its output");
  return bytes;
}

void Compilation::check(int result, std::string_view action) const {
  if (result != 0) fail(ErrorCode::compile_failed, "{} cannot {}: {}", api_->name, action, api_->error_string(result));
}

std::string ask_version(const RtcApi& api, std::string_view macros, std::span<const std::string> options) {
  // A failing assertion stops the compiler early, and both print its message.
  const Program probe{.text =
                          fmt::format(R"(#define JOIN(major, minor, patch) "version" "=" #major "." #minor "." #patch
#define VERSION(...) JOIN(__VA_ARGS__)
static_assert(false, VERSION({}));
)",
                                      macros)};
  const std::string log = Compilation(api, probe, options).log();
  constexpr std::string_view kMark = "version=";
  if (const std::size_t mark = log.find(kMark); mark != std::string::npos) {
    const std::size_t start = mark + kMark.size();
    std::string version = log.substr(start, log.find_first_not_of("0123456789.", start) - start);
    if (!version.empty()) return version;
  }
  fail(ErrorCode::unavailable, "{} does not work; asked for its version, it says:\n{}", api.name, log);
}

}  // namespace segattn
