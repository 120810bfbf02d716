import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Runs javac on sources whose public class may have any name, and writes the name of the class to
 * start into the file main-class. Usage: Compile ENTRY SOURCE...
 */
public final class Compile implements TaskListener {
  private final String entry;
  private final JavacTask task;
  private String mainClass;
  private int mainRank = -1;

  private Compile(String entry, JavacTask task) {
    this.entry = entry;
    this.task = task;
  }

  public static void main(String[] args) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (int i = 1; i < args.length; i++) {
      sources.add(new Source(args[i]));
    }
    List<String> options = List.of("-d", ".", "-cp", ".", "-proc:none");
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, sources);
    Compile search = new Compile(args[0], task);
    task.addTaskListener(search);
    if (!task.call()) {
      System.exit(1);
    }
    if (search.mainClass == null) {
      System.out.println("error: no class has a `public static void main(String[] args)`");
      System.exit(1);
    }
    Files.writeString(Path.of("main-class"), search.mainClass);
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
      consider(event.getTypeElement(), event.getSourceFile().getName().equals(entry));
    }
  }

  /** Prefers the entry file, then an outermost class, then a public one, then the name Main. */
  private void consider(TypeElement type, boolean inEntry) {
    int rank =
        (inEntry ? 8 : 0)
            + (type.getNestingKind().isNested() ? 0 : 4)
            + (type.getModifiers().contains(Modifier.PUBLIC) ? 2 : 0)
            + (type.getSimpleName().contentEquals("Main") ? 1 : 0);
    for (ExecutableElement method :
        ElementFilter.methodsIn(task.getElements().getAllMembers(type))) {
      if (rank > mainRank && isMain(method)) {
        mainRank = rank;
        mainClass = task.getElements().getBinaryName(type).toString();
      }
    }
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      consider(nested, inEntry);
    }
  }

  private static boolean isMain(ExecutableElement method) {
    return method.getSimpleName().contentEquals("main")
        && method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
        && method.getParameters().size() == 1
        && method.getParameters().get(0).asType().toString().startsWith("java.lang.String");
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String name;

    Source(String name) {
      super(Path.of(name).toUri(), JavaFileObject.Kind.SOURCE);
      this.name = name;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind wanted) {
      return !simpleName.endsWith("-info");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      String text = new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
  }
}
