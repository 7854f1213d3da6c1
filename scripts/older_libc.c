// What libraries from a later Debian want of glibc 2.38 and libstdc++ 13, for a system with older ones.
// No header is included, since a later glibc's would turn each call below into a call to itself.

long strtol(const char* text, char** end, int base);
unsigned long strtoul(const char* text, char** end, int base);

// C23's differ only in that they also read "0b101".
long __isoc23_strtol(const char* text, char** end, int base) { return strtol(text, end, base); }
unsigned long __isoc23_strtoul(const char* text, char** end, int base) { return strtoul(text, end, base); }

// std::ios_base_library_init(), which is never called: it only marks a need for the standard streams.
void _ZSt21ios_base_library_initv(void) {}
