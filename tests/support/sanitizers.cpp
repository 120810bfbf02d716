// Linked into a sanitized gavel. Tests do not read all that a daemon prints, so findings go to
// files.

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers look for these names
extern "C" const char* __asan_default_options() {
  return "log_path=" GAVEL_FINDINGS;
}

extern "C" const char* __ubsan_default_options() {
  return __asan_default_options();
}

extern "C" const char* __tsan_default_options() {
  return __asan_default_options();
}

// libstdc++ fills a table of characters without a lock, always with the same values. Two threads of
// libnats 3.4 share a TLS session without one while the connection closes.
extern "C" const char* __tsan_default_suppressions() {
  return "race:locale_facets.h\nrace:libssl.so\n";
}
// NOLINTEND(bugprone-reserved-identifier)
