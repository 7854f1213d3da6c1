#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "segattn/batch.hpp"
#include "segattn/config.hpp"
#include "segattn/layer.hpp"
#include "segattn/status.hpp"
#include "segattn/table.hpp"

namespace segattn {

class PreparedLayer;

struct PrepareOptions {
  int device = -1;         // the driver's index; -1 for the calling thread's current device
  bool use_tables = true;  // false leaves every config to the selector
  // Where to keep a file of the served shapes, for `segattn-tune --trace`. If empty, $SEGATTN_RECORD_DIR or nowhere.
  std::string record_dir{};
  // The caller's own tables, from generated headers. Their rows are copied.
  std::vector<Table> tables{};
  // More of them: JSONL files, or folders with an ARCH.jsonl, between colons. If empty, $SEGATTN_TABLES.
  std::string table_paths{};
  // From `segattn-tune pack`: files, or folders with an ARCH.pack, between colons. If empty, $SEGATTN_PACKS.
  std::string pack_paths{};
};

// What `prepare` made of its tables and packs.
struct Report {
  // For Choice::table: "tables[0]" and so on, then each file's path, then "built-in".
  std::vector<std::string> tables{};
  // A line for each reason why a table or pack of the caller's, or a part of one, is unused or stale, and for
  // each kernel that this compiler builds worse than it should. Log them.
  std::vector<std::string> notes{};
  int packed_kernels = 0;
  int compiled_kernels = 0;  // now, or earlier and kept in the cache
};

// One layer's kernels on one device. Several threads may run it at once, each with a workspace of its own.
// Destroying it, or assigning to it, unloads the kernels, so it must outlive its launches and the graphs that hold
// them.
class Attention {
 public:
  // Loads or compiles every variant that a batch within `limits` can be given.
  static Result<Attention> prepare(const Layer& layer, const Shape& limits, const PrepareOptions& options = {});

  Attention(Attention&&) noexcept;
  Attention& operator=(Attention&&) noexcept;
  Attention(const Attention&) = delete;
  Attention& operator=(const Attention&) = delete;
  ~Attention();

  [[nodiscard]] std::size_t workspace_bytes() const;

  // Launches on `stream` and returns. It does not allocate, compile, lock or read device memory, so it can be captured
  // in a graph, which stays right when the lengths on the device change within `batch.shape`.
  Status run(const Batch& batch, const Workspace& workspace, Stream stream) const;

  // Joins two results by their log-sum-exp. It needs Layer::lse, and can be captured like `run`.
  Status merge(const Merge& merge, Stream stream) const;

  [[nodiscard]] const Report& report() const;

  // What `run` launches for this shape, and which row says so.
  [[nodiscard]] Result<Choice> choose(const Shape& shape) const;

  // Brings the file of served shapes up to date now, and not within some seconds. Does nothing if there is none.
  Status save_record() const;

 private:
  explicit Attention(std::unique_ptr<PreparedLayer> prepared);
  std::unique_ptr<PreparedLayer> prepared_;
};

}  // namespace segattn
