using System;
using System.IO;

// Starts the program, and tells the sandbox if it dies of a refused allocation. Mono refuses an
// array such as `new int[100000, 100000]` without asking the kernel.
static class MonoStart {
  static int Main(string[] args) {
    AppDomain.CurrentDomain.UnhandledException += (sender, death) => {
      if (((Exception)death.ExceptionObject).GetBaseException() is OutOfMemoryException) {
        File.Create("/run/out-of-memory").Close();
      }
    };
    return AppDomain.CurrentDomain.ExecuteAssembly("/run/program/main.exe", args);
  }
}
