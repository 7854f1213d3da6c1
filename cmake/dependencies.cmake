# Finds the libraries that the build needs, and names all that are missing at once.
set(missing "")

macro(segattn_need target debian_package)
  if(NOT TARGET ${target})
    find_package(${ARGN} QUIET)
  endif()
  if(NOT TARGET ${target})
    list(APPEND missing ${debian_package})
  endif()
endmacro()

find_package(Threads REQUIRED)
segattn_need(fmt::fmt-header-only libfmt-dev fmt 9)  # so that what we install needs no libfmt
segattn_need(nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann_json 3.11)
find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
  list(APPEND missing libxxhash-dev)
endif()
if(SEGATTN_BUILD_TUNER)
  if(SKBUILD)
    find_library(SQLite3_LIBRARY NAMES libsqlite3.a sqlite3)  # a wheel should run where there is no SQLite
  endif()
  segattn_need(CLI11::CLI11 libcli11-dev CLI11 2.1)
  segattn_need(SQLite::SQLite3 libsqlite3-dev SQLite3)
endif()

if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR "segattn needs libraries that are missing or too old; docs/install.md has the versions. "
                      "On Debian or Ubuntu:\n  sudo apt-get install ${missing}")
endif()
