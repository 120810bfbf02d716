import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Runs a program, and reports where it fails as crash_report.hpp says. Usage: GavelChecked
 * FILE_THAT_NAMES_THE_CLASS ARGUMENT...
 */
public final class GavelChecked {
  private static final int MOST_FRAMES = 96;

  private GavelChecked() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    PrintStream log = takeLog();
    try {
      String name = Files.readString(Path.of(args[0]));
      Method main = Class.forName(name).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) Arrays.copyOfRange(args, 1, args.length));
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      fail(log, error);
    }
  }

  /** Only the start of the log is kept, so nothing else may write to it. */
  private static PrintStream takeLog() throws IOException {
    PrintStream log = System.err;
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    if (Files.isSameFile(Path.of("/proc/self/fd/1"), Path.of("/proc/self/fd/2"))) {
      System.setOut(nowhere);
    }
    System.setErr(nowhere);
    return log;
  }

  private static void fail(PrintStream log, Throwable wrapped) {
    Throwable error = wrapped;
    while ((error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError)
        && error.getCause() != null) {
      error = error.getCause();
    }
    log.println("\n@fault exception\n@note " + error.getClass().getName());
    Arrays.stream(error.getStackTrace())
        .filter(frame -> frame.getModuleName() == null)
        .limit(MOST_FRAMES)
        .forEach(frame -> log.println("@at " + frame.getFileName() + ":" + frame.getLineNumber()));
    Runtime.getRuntime().halt(1);
  }
}
