# Embeds configs/default.json, so that the program needs no file beside it.
set(default_grid ${PROJECT_SOURCE_DIR}/configs/default.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${default_grid})
file(READ ${default_grid} default_grid_text)
file(CONFIGURE OUTPUT generated/default_grid.inc CONTENT "R\"json(@default_grid_text@)json\"\n" @ONLY)
set_property(SOURCE workload/grid/grid.cpp APPEND PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated)
