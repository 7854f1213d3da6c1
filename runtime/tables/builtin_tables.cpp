#include <initializer_list>

#include "runtime/tables/table_set.hpp"

// A user's generated header defines the same inline variables, and the linker would keep only one of each. So the
// library's copies get a namespace of their own.
#define tables shipped_tables  // NOLINT(readability-identifier-naming)
#include "builtin_tables.inc"

namespace segattn {

Table builtin_table(const Arch& arch) {
  for (const Table& table : std::initializer_list<Table>{SEGATTN_BUILTIN_TABLES}) {
    if (table.arch == arch.name) return table;
  }
  return {.arch = arch.name};
}

}  // namespace segattn

#undef tables
