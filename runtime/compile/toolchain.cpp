#include "runtime/compile/toolchain.hpp"

#include <array>
#include <csignal>
#include <system_error>
#include <vector>

#include "runtime/compile/digest.hpp"
#include "runtime/support/c_file.hpp"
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
  // Some package managers give all files one date. The first page has the layout, and as a rule the build's id.
  std::string head(4096, '\0');
  if (const CFile file(std::fopen(path.c_str(), "rbe")); file)
    head.resize(std::fread(head.data(), 1, head.size(), file.get()));
  std::error_code error;
  return fmt::format("{} {} {}\n", digest(std::array<std::string_view, 1>{head}),
                     std::filesystem::file_size(path, error),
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

std::vector<std::string> ask_versions(const RtcApi& api, const std::vector<std::string_view>& macros,
                                      std::span<const std::string> options) {
  // A failing assertion stops the compiler early, and both print its message.
  Program probe{.text = R"(#define JOIN(index, major, minor, patch) "version" #index "=" #major "." #minor "." #patch
#define VERSION(...) JOIN(__VA_ARGS__)
)"};
  for (std::size_t index = 0; index < macros.size(); ++index) {
    probe.text += fmt::format("static_assert(false, VERSION({}, {}));\n", index, macros[index]);
  }
  const std::string log = Compilation(api, probe, options).log();
  std::vector<std::string> versions;
  while (versions.size() < macros.size()) {
    const std::string mark = fmt::format("version{}=", versions.size());
    const std::size_t found = log.find(mark);
    const std::size_t start = found == std::string::npos ? log.size() : found + mark.size();
    versions.push_back(log.substr(start, log.find_first_not_of("0123456789.", start) - start));
    if (versions.back().empty()) {
      fail(ErrorCode::unavailable, "{} does not work; asked for its version, it says:\n{}", api.name, log);
    }
  }
  return versions;
}

}  // namespace segattn
