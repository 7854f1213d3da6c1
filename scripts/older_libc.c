// What libraries from a later Debian want of glibc 2.38 and libstdc++ 13, for a system with older ones.
// No header is included, since a later glibc's would turn each call below into a call to itself.

long strtol(const char* text, char** end, int base);
long long strtoll(const char* text, char** end, int base);
unsigned long strtoul(const char* text, char** end, int base);
unsigned long long strtoull(const char* text, char** end, int base);
int vscanf(const char* format, __builtin_va_list places);
int vsscanf(const char* text, const char* format, __builtin_va_list places);
long double fmodl(long double x, long double y);

// C23's differ only in that they also read "0b101".
long __isoc23_strtol(const char* text, char** end, int base) { return strtol(text, end, base); }
long long __isoc23_strtoll(const char* text, char** end, int base) { return strtoll(text, end, base); }
unsigned long __isoc23_strtoul(const char* text, char** end, int base) { return strtoul(text, end, base); }
unsigned long long __isoc23_strtoull(const char* text, char** end, int base) { return strtoull(text, end, base); }

int __isoc23_scanf(const char* format, ...) {
  __builtin_va_list places;
  __builtin_va_start(places, format);
  const int count = vscanf(format, places);
  __builtin_va_end(places);
  return count;
}

int __isoc23_sscanf(const char* text, const char* format, ...) {
  __builtin_va_list places;
  __builtin_va_start(places, format);
  const int count = vsscanf(text, format, places);
  __builtin_va_end(places);
  return count;
}

// These only have a new version. A remainder is exact, so a wider type gives the same.
double fmod(double x, double y) { return (double)fmodl(x, y); }
float fmodf(float x, float y) { return (float)fmodl(x, y); }

// std::ios_base_library_init(), which is never called: it only marks a need for the standard streams.
void _ZSt21ios_base_library_initv(void) {}
