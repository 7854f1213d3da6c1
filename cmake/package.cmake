# `cpack` makes an archive, and `cpack -G DEB` a Debian package.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME segattn-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR segattn)
set(CPACK_PACKAGE_DESCRIPTION "The library libsegattn with its C and C++ headers, and the tuner segattn-tune.
Both open the GPU's driver and compiler at run time: ROCm 6 or 7, or CUDA 12 or 13.")
set(CPACK_STRIP_FILES ON)
if(NOT CPACK_PACKAGE_CONTACT)
  set(CPACK_PACKAGE_CONTACT segattn)  # dpkg wants a maintainer; whoever hands the package on should name themselves
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)  # also runs ldconfig after installing
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)

include(CPack)
