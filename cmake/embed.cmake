# Writes OUTPUT with one {name, text} initialiser for each header under ROOT.
file(GLOB_RECURSE names RELATIVE ${ROOT} ${ROOT}/*.hpp)
list(SORT names)
set(entries "")
foreach(name IN LISTS names)
  file(READ ${ROOT}/${name} text)
  string(APPEND entries "SourceFile{.name = \"kernels/${name}\", .text = R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
