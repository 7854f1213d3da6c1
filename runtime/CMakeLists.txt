file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(segattn STATIC ${sources})
add_library(segattn::segattn ALIAS segattn)
target_compile_features(segattn PUBLIC cxx_std_20)
target_include_directories(segattn PUBLIC include PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(segattn PRIVATE fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})

# The runtime with its private headers, for the tuner and the tests.
add_library(segattn_internal INTERFACE)
target_include_directories(segattn_internal INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(segattn_internal INTERFACE segattn fmt::fmt Threads::Threads)
