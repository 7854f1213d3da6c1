# segattn::segattn, and segattn::c for the C interface alone. They have no dependency to find.
include("${CMAKE_CURRENT_LIST_DIR}/segattn-targets.cmake")
