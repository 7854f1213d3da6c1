#include "builtin_tables.inc"

#include <initializer_list>

#include "runtime/dispatch/chooser.hpp"

namespace segattn {

Table builtin_table(const Arch& arch) {
  for (const Table& table : std::initializer_list<Table>{SEGATTN_BUILTIN_TABLES}) {
    if (table.arch == arch.name) return table;
  }
  return {.arch = arch.name};
}

}  // namespace segattn
