#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <string>

#include "runtime/formats/text_file.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn::standin {

struct ToolRun {
  int status = -1;
  std::string output;
};

// Runs a shell script in `folder`. There, `tool` is segattn-tune over the stand-in.
inline ToolRun run_tool(const std::filesystem::path& folder, const std::string& script) {
  const auto inherited = environment_variable("LD_LIBRARY_PATH");
  const ScopedVariable loader("LD_LIBRARY_PATH", SEGATTN_STANDIN_DIR + (inherited ? ":" + *inherited : ""));
  const ScopedVariable program("PROGRAM", SEGATTN_TUNE);
  const ScopedVariable place("FOLDER", folder);
  const std::string command = R"(cd "$FOLDER" && tool() { "$PROGRAM" "$@"; } && { )" + script + "; } >output 2>&1";
  // NOLINTNEXTLINE(bugprone-command-processor, concurrency-mt-unsafe): a fixed command, from the only thread
  const int status = std::system(command.c_str());
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1, .output = read_text(folder / "output")};
}

}  // namespace segattn::standin
