// A library with a soname and no functions, for the tests of the search.
