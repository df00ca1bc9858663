// Checks a Java solution for Pathlight. With JDK 11 or later, run:
//
//     java Check.java Main.java
//
// It compiles your program in memory, runs the tests at the end of this file, and prints a link that
// shows the failing one. It writes no file and uses no network. Your code goes into the link only
// if you add --with-code.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.regex.*;
import java.util.zip.*;
import javax.tools.*;

public class Check {
  static final PrintStream OUT = System.out;
  static final InputStream IN = System.in;

  public static void main(String[] arguments) throws Exception {
    List<String> files = new ArrayList<>(List.of(arguments));
    boolean withCode = files.remove("--with-code");
    boolean serves = files.remove("--serve");
    boolean isFunction = files.remove("--function");
    Path file = Paths.get(files.isEmpty() ? "Main.java" : files.get(0));
    if (serves) serve(new Program(text(Files.readAllBytes(file)), isFunction));
    else new Session().run(file, withCode);
    OUT.flush();
    // A test may have left a thread running.
    Runtime.getRuntime().halt(0);
  }

  static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
  }

  static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  /** For the command: a line for each test, and one for each answer. */
  static void serve(Program program) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(IN));
    for (String request; (request = requests.readLine()) != null; ) {
      String[] words = request.split(" ", -1);
      String input = text(Base64.getDecoder().decode(words[3]));
      int mostEvents = words[2].equals("true") ? 20000 : 0;
      Ran ran = program.run(input, Long.parseLong(words[0]), Long.parseLong(words[1]), mostEvents);
      StringJoiner answer = new StringJoiner(" ");
      for (Object part : List.of(ran.failure, ran.seconds, ran.line, ran.error, ran.output, ran.notes, ran.isStuck))
        answer.add(Base64.getEncoder().encodeToString(bytes(part.toString())));
      OUT.println(answer);
      OUT.flush();
    }
  }

  static class Ran {
    String failure = "", error = "", output = "", notes = "";
    int line;
    double seconds;
    /** Its thread could not be stopped. */
    boolean isStuck;
  }

  /** Ends a program from within. */
  static class Stop extends Error {
    Stop(String failure) {
      super(failure);
    }
  }

  /** Puts probes into a source. None adds a line. */
  static class Prober extends TreePathScanner<Void, Void> {
    static final Pattern QUEUE = Pattern.compile("(Queue|Deque|LinkedList|Stack)\\b");
    static final Pattern FIXED = Pattern.compile("-?\\s*(\\d.*|true|false|[\\w.]*[A-Z_]{3,}|'.*)");
    static final Pattern IMPURE = Pattern.compile("[\\w\\])]\\s*\\(|\\+\\+|--|[=\\n]");
    final String code;
    final CompilationUnitTree unit;
    final SourcePositions positions;
    final Set<String> queues = new HashSet<>();
    final TreeMap<Integer, String> openings = new TreeMap<>(), closings = new TreeMap<>();

    Prober(String code, JavacTask task) throws IOException {
      this.code = code;
      unit = task.parse().iterator().next();
      positions = Trees.instance(task).getSourcePositions();
      new TreeScanner<Void, Void>() {
        @Override
        public Void visitVariable(VariableTree variable, Void none) {
          String declared = variable.getType() == null ? "" + variable.getInitializer() : "" + variable.getType();
          if (QUEUE.matcher(declared).find() && !declared.endsWith("]")) queues.add(variable.getName().toString());
          return super.visitVariable(variable, none);
        }
      }.scan(unit, null);
      scan(unit, null);
    }

    int start(Tree tree) {
      return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
      return (int) positions.getEndPosition(unit, tree);
    }

    String head(String verb, Tree tree) {
      return "_Pathlight.note(\"" + verb + "\", " + unit.getLineMap().getLineNumber(start(tree)) + ", ";
    }

    void wrap(Tree tree, String before, String after) {
      openings.merge(start(tree), before, (outer, inner) -> outer + inner);
      closings.merge(end(tree), after, (outer, inner) -> inner + outer);
    }

    void out(Tree statement) {
      boolean isPlain = !statement.toString().replaceAll("\"[^\"]*\"", "").matches("(?s).*[-+*/\\[?].*");
      wrap(statement, "{ " + head(isPlain ? "~" : "!", statement) + "\"\", 0); ", " }");
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
      if (call.getMethodSelect() instanceof MemberSelectTree) {
        MemberSelectTree member = (MemberSelectTree) call.getMethodSelect();
        String owner = member.getExpression().toString(), name = member.getIdentifier().toString();
        List<? extends Tree> given = call.getArguments();
        boolean isQueue = queues.contains(owner.replaceFirst("^this\\.", ""));
        if (isQueue && given.size() == 1 && name.matches("(add|offer)(First|Last)?|push"))
          wrap(given.get(0), head(name.matches(".*First|push") ? "<" : "+", call) + owner + ", ", ")");
        if (isQueue && given.isEmpty() && name.matches("(poll|remove)(First|Last)?|pop"))
          wrap(call, head("-", call) + owner + ", ", ")");
      }
      return super.visitMethodInvocation(call, none);
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree statement, Void none) {
      ExpressionTree made = statement.getExpression();
      // The parts of a for statement cannot be blocks.
      Tree parent = getCurrentPath().getParentPath().getLeaf();
      boolean isFree = !(parent instanceof ForLoopTree) || ((ForLoopTree) parent).getStatement() == statement;
      if (isFree && made.toString().matches("(?s)[\\w.]+\\.(print|println|printf|write)\\(.*")) out(statement);
      if (isFree && made instanceof AssignmentTree) {
        AssignmentTree assignment = (AssignmentTree) made;
        String target = assignment.getVariable().toString(), indices = "";
        ExpressionTree table = assignment.getVariable();
        for (; table instanceof ArrayAccessTree; table = ((ArrayAccessTree) table).getExpression())
          indices = ", " + ((ArrayAccessTree) table).getIndex() + indices;
        String verb = FIXED.matcher(assignment.getExpression().toString()).matches() ? "*" : "=";
        String note = head(verb, statement) + "\"" + table + "\", new Object[] {" + target + indices + "});";
        if (!indices.isEmpty() && !IMPURE.matcher(target).find() && !indices.contains(table + "["))
          wrap(statement, "{ ", " if (_Pathlight.log != null) " + note + " }");
      }
      return super.visitExpressionStatement(statement, none);
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void none) {
      TreePath owner = getCurrentPath();
      while (owner != null && !(owner.getLeaf() instanceof MethodTree || owner.getLeaf() instanceof LambdaExpressionTree))
        owner = owner.getParentPath();
      String method = owner == null ? "" : code.substring(start(owner.getLeaf()), end(owner.getLeaf()));
      if (statement.getExpression() != null && method.matches("(?s).*(\\.(poll|remove|pop)\\w*| solution\\s*)\\(.*"))
        out(statement);
      return super.visitReturn(statement, none);
    }

    String probed() {
      StringBuilder text = new StringBuilder();
      for (int at = 0; at < code.length(); at++)
        text.append(closings.getOrDefault(at, "")).append(openings.getOrDefault(at, "")).append(code.charAt(at));
      return text.toString();
    }
  }

  /** Writes the log that the page reads. */
  static class Log implements Consumer<Object[]> {
    final Map<Object, Integer> queues = new IdentityHashMap<>();
    /** By line, since the queue was last used: a loop that fills a table would flood the log. */
    final Map<Object, Integer> writes = new HashMap<>();
    final PrintStream to;
    int left;

    Log(PrintStream to, int mostEvents) {
      this.to = to;
      left = mostEvents;
    }

    @Override
    public void accept(Object[] event) {
      List<Object> words = new ArrayList<>(List.of(event[0], event[1], event[2]));
      if (event[2] instanceof Collection) {
        writes.clear();
        words.set(2, queues.computeIfAbsent(event[2], queue -> queues.size()));
        if (event[0].equals("+") && event[2] instanceof PriorityQueue) words.set(0, "^");
        if (!event[0].equals("-")) words.add(((Collection<?>) event[2]).size());
      } else if (writes.merge(event[1], 1, Integer::sum) > 40) return;
      if (event[3] == null) return;
      addFields(words, event[3], 0);
      to.print("\n\u001e" + (--left < 0 ? "#" : words.toString().replaceAll("[\\[\\],]", "")) + "\n");
      if (left < 0) throw new Stop("");
    }

    static void addFields(List<Object> words, Object value, int depth) {
      List<Object> parts = new ArrayList<>();
      if (value instanceof Boolean) words.add((Boolean) value ? 1 : 0);
      else if (value instanceof Character) words.add((int) (Character) value);
      else if (value instanceof Number || value instanceof String && ((String) value).matches("\\w{1,19}")) words.add(value);
      else if (value == null || value instanceof String || depth > 2) words.add("_");
      else if (value instanceof Collection) parts.addAll((Collection<?>) value);
      else if (value instanceof Map.Entry) parts.addAll(List.of(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()));
      else if (value.getClass().isArray())
        for (int at = 0; at < Math.min(java.lang.reflect.Array.getLength(value), 8); at++) parts.add(java.lang.reflect.Array.get(value, at));
      else
        for (Field field : value.getClass().getDeclaredFields()) {
          try {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) parts.add(field.get(value));
          } catch (IllegalAccessException closed) {
            parts.add(null);
          }
        }
      for (Object part : parts) if (words.size() < 12) addFields(words, part, depth + 1);
    }
  }

  static class Program {
    static final String HOOKS =
        "\nclass _Pathlight { static java.util.function.Consumer<Object[]> log; static java.util.function.Consumer<Integer> onExit;"
            + " static void exit(int status) { onExit.accept(status); }"
            + " static <T> T note(String verb, int line, Object owner, T value) {"
            + " if (log != null) log.accept(new Object[] {verb, line, owner, value}); return value; } }";
    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
    final boolean isFunction;
    /** Why it did not compile. */
    Ran refusal;

    Program(String given, boolean isFunction) throws IOException {
      this.isFunction = isFunction;
      String code = given.replaceAll("(java\\.lang\\.)?System\\.exit\\(", "_Pathlight.exit(") + "\n";
      compile(new Prober(code, task(code, new DiagnosticCollector<>())).probed());
      // Any error is to be in the program's own words.
      if (refusal != null) compile(code);
    }

    JavacTask task(String code, DiagnosticCollector<JavaFileObject> found) {
      JavaFileObject source = new SimpleJavaFileObject(URI.create("memory:///Solution.java"), JavaFileObject.Kind.SOURCE) {
        @Override
        public CharSequence getCharContent(boolean lenient) {
          return code;
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
          return !name.endsWith("-info");
        }
      };
      JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
        @Override
        public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
          return new SimpleJavaFileObject(URI.create("memory:///out"), kind) {
            @Override
            public OutputStream openOutputStream() {
              return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
            }
          };
        }
      };
      List<String> options = List.of("-proc:none", "-implicit:none", "-XDstringConcat=inline");
      return (JavacTask) compiler.getTask(new StringWriter(), inMemory, found, options, null, List.of(source));
    }

    void compile(String code) {
      DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
      classes.clear();
      refusal = null;
      if (task(code + HOOKS, found).call()) return;
      Diagnostic<?> first = found.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).findFirst().get();
      refusal = new Ran();
      refusal.failure = "not-compiled";
      refusal.error = first.getMessage(null).replaceAll("\\s+", " ");
      refusal.line = (int) Math.min(first.getLineNumber(), code.stripTrailing().split("\n").length);
    }

    /** A loader of its own gives each test fresh statics. */
    void start(String input, Log log) throws Throwable {
      ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
          return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
        }
      };
      Consumer<Integer> exit = status -> {
        throw status == 0 ? new Stop("") : new Error("exit " + status);
      };
      Method entry = null;
      for (String name : classes.keySet()) {
        Class<?> each = loader.loadClass(name);
        for (Field hook : name.endsWith("_Pathlight") ? each.getDeclaredFields() : new Field[0]) {
          hook.setAccessible(true);
          hook.set(null, hook.getName().equals("log") ? log : exit);
        }
        for (Method method : each.getDeclaredMethods()) {
          boolean isMain = method.getName().equals("main") && (entry == null || name.equals("Main") && entry.getName().equals("main"));
          if (isMain || isFunction && method.getName().equals("solution")) entry = method;
        }
      }
      if (entry == null) throw new NoSuchMethodError(isFunction ? "solution" : "main");
      entry.setAccessible(true);
      Object owner = null;
      if (!Modifier.isStatic(entry.getModifiers())) {
        Constructor<?> constructor = entry.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        owner = constructor.newInstance();
      }
      Matcher tokens = Pattern.compile("\"[^\"]*\"|-?\\d+|[\\[\\]]").matcher(input);
      boolean isMain = entry.getName().equals("main");
      List<Object> values = new ArrayList<>();
      for (Class<?> type : entry.getParameterTypes()) values.add(isMain ? new String[0] : read(type, tokens));
      Object result = entry.invoke(owner, values.toArray());
      String json = Arrays.deepToString(new Object[] {result}).replace(" ", "");
      if (!isMain) System.out.println("\u001f" + json.substring(1, json.length() - 1));
    }

    /** An argument of `solution`, from JSON. Null at the end of a list. */
    static Object read(Class<?> type, Matcher tokens) {
      String token = tokens.find() ? tokens.group() : "]";
      if (token.equals("]")) return null;
      if (type == String.class) return token.replace("\"", "");
      if (type == long.class) return Long.valueOf(token);
      if (!type.isArray()) return Integer.valueOf(token);
      List<Object> items = new ArrayList<>();
      for (Object item; (item = read(type.getComponentType(), tokens)) != null; ) items.add(item);
      Object array = java.lang.reflect.Array.newInstance(type.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) java.lang.reflect.Array.set(array, at, items.get(at));
      return array;
    }

    int lineIn(StackTraceElement[] frames) {
      for (StackTraceElement frame : frames)
        if (classes.containsKey(frame.getClassName()) && !frame.getClassName().endsWith("_Pathlight")) return frame.getLineNumber();
      return 0;
    }

    void fail(Ran ran, Throwable thrown) {
      while (thrown.getCause() != null) thrown = thrown.getCause();
      if (!ran.failure.isEmpty()) return;
      ran.failure = thrown instanceof Stop ? thrown.getMessage() : thrown instanceof OutOfMemoryError ? "out-of-memory" : "crashed";
      ran.error = thrown.toString();
      ran.line = lineIn(thrown.getStackTrace());
    }

    static ByteArrayOutputStream capped(long most) {
      return new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
          if (size() > most) throw new Stop("endless-output");
          super.write(bytes, from, length);
        }

        @Override
        public void write(int one) {
          write(new byte[] {(byte) one}, 0, 1);
        }
      };
    }

    /** `mostEvents` is 0 for a run without a log. */
    Ran run(String input, long ms, long mostBytes, int mostEvents) throws Exception {
      if (refusal != null) return refusal;
      Ran ran = new Ran();
      ByteArrayOutputStream output = capped(mostBytes), notes = capped(16_000_000);
      System.setIn(new ByteArrayInputStream(bytes(input)));
      System.setOut(new PrintStream(output, false, "UTF-8"));
      System.setErr(new PrintStream(notes, false, "UTF-8"));
      java.lang.management.ThreadMXBean clock = ManagementFactory.getThreadMXBean();
      ThreadGroup group = new ThreadGroup("test") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
          fail(ran, thrown);
        }
      };
      Runnable test = () -> {
        try {
          start(input, mostEvents > 0 ? new Log(System.err, mostEvents) : null);
        } catch (Throwable thrown) {
          fail(ran, thrown);
        }
        ran.seconds = clock.getCurrentThreadCpuTime() / 1e9;
      };
      Thread[] running = {new Thread(group, test, "main", 1 << 28)};
      running[0].start();
      // A program may hand its work to a thread of its own, for the sake of a larger stack.
      for (long end = System.currentTimeMillis() + 4 * ms + 4000; group.enumerate(running) > 0 && !ran.isStuck; ) {
        running[0].join(20);
        long used = clock.getThreadCpuTime(running[0].getId()) / 1_000_000;
        if (used > ms || System.currentTimeMillis() > end) stop(running[0], ran, used);
      }
      if (ran.seconds * 1000 > ms && ran.failure.isEmpty()) ran.failure = "timeout";
      ran.output = text(output.toByteArray());
      ran.notes = text(notes.toByteArray());
      if (!ran.failure.isEmpty()) ran.output = ran.output.substring(0, Math.min(ran.output.length(), 10_000));
      return ran;
    }

    void stop(Thread thread, Ran ran, long used) throws InterruptedException {
      ran.failure = "timeout";
      ran.line = lineIn(thread.getStackTrace());
      ran.seconds = used / 1000.0;
      try {
        Thread.class.getMethod("stop").invoke(thread);
        thread.join(200);
      } catch (ReflectiveOperationException gone) {
        // From JDK 20 on, only the end of the JVM stops it.
      }
      ran.isStuck = thread.isAlive();
    }
  }

  /** Runs the tests that the page has put into this file. */
  static class Session {
    static final int LONGEST_LINKED = 4000, MOST_DOUBTFUL = 30, MOST_EVENTS = 1500;
    final Map<String, String> settings = new HashMap<>();
    /** A kind (small, helper, or the number of a large one), an input and its answer. */
    final List<String[]> tests = new ArrayList<>();
    final List<Object> link = new ArrayList<>();
    Program program;
    long ms;

    Session() throws IOException {
      byte[] packed = Base64.getUrlDecoder().decode(String.join("", TESTS));
      for (String record : text(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes()).split("\u0001")) {
        String[] parts = record.split("\0", -1);
        if (parts.length == 2) settings.put(parts[0], parts[1]);
        else tests.add(parts);
      }
      ms = Long.parseLong(settings.get("ms"));
    }

    void say(String key, Object value) {
      OUT.println(settings.get(key).replace("{}", value.toString()));
    }

    static String[] words(String output) {
      return output.substring(output.lastIndexOf('\u001f') + 1).trim().split("\\s+");
    }

    void addToLink(String[] test, Ran ran, boolean isWatched) throws Exception {
      boolean isSmall = !test[0].matches("\\d+") || test[1].length() < LONGEST_LINKED;
      String notes = isSmall && isWatched ? program.run(test[1], Math.min(ms, 1000), 1_000_000, MOST_EVENTS).notes : "";
      String log = notes.replaceAll("(?m)^[^\u001e\n].*", "");
      String output = ran.output.substring(Math.max(ran.output.lastIndexOf('\u001f'), 0));
      output = output.substring(0, Math.min(output.length(), LONGEST_LINKED));
      link.addAll(List.of(test[0], isSmall ? test[1] : "", output, ran.failure, ran.error, ran.line, log));
    }

    void run(Path file, boolean withCode) throws Exception {
      if (!Files.isRegularFile(file)) {
        say("noFile", file);
        return;
      }
      String code = text(Files.readAllBytes(file));
      program = new Program(code, settings.get("isFunction").equals("true"));
      int print = code.stripTrailing().replace('\n', ';').replaceAll("[^!-~]+", "").hashCode();
      link.addAll(List.of(1, settings.get("problem"), settings.get("language"), settings.get("round"), print, withCode ? code : ""));
      List<String[]> doubtful = new ArrayList<>();
      String[] failed = null;
      Ran failure = null;
      int count = 0;
      // The shortest come first, so the first that fails is the smallest here.
      for (String[] test : tests) {
        if (test[0].equals("helper")) continue;
        Ran ran = program.run(test[1], ms, 16_000_000, 0);
        String[] actual = words(ran.output), expected = words(test[2]);
        count++;
        if (ran.failure.isEmpty() && Arrays.equals(actual, expected)) continue;
        if (!ran.failure.isEmpty() || settings.get("hasManyAnswers").equals("false") || !actual[0].equals(expected[0])) {
          failed = test;
          failure = ran;
          break;
        }
        if (doubtful.size() < MOST_DOUBTFUL && test[1].length() < LONGEST_LINKED / 10) doubtful.add(test);
      }
      link.add(count);
      if (failed == null) say(doubtful.isEmpty() ? "passed" : "doubtful", count);
      else report(failed, failure);
      if (program.refusal != null) Runtime.getRuntime().halt(1);
      for (String[] test : doubtful) addToLink(test, program.run(test[1], ms, 1_000_000, 0), false);
      if (failed != null) addToLink(failed, failure, true);
      // They show the page what the fields of the program's entries mean.
      for (String[] test : tests) if (test[0].equals("helper")) addToLink(test, program.run(test[1], Math.min(ms, 1000), 1_000_000, 0), true);
      printLink();
      if (failed != null) Runtime.getRuntime().halt(1);
    }

    void report(String[] test, Ran ran) {
      say(ran.failure.isEmpty() ? "wrong" : ran.failure, ran.error);
      if (ran.line > 0 && !ran.failure.isEmpty()) say("line", ran.line);
      String output = ran.output.substring(ran.output.lastIndexOf('\u001f') + 1);
      String[][] parts = {{"input", test[1]}, {"expected", test[2]}, {"actual", output}};
      for (String[] part : program.refusal == null ? parts : new String[0][]) {
        String shown = part[1].length() > 600 ? part[1].substring(0, 600) + "..." : part[1];
        OUT.println("\n" + settings.get(part[0]) + ":\n" + shown.stripTrailing().replaceAll("[\\p{Cc}&&[^\n\t]]", ""));
      }
    }

    void printLink() throws IOException {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (GZIPOutputStream zip = new GZIPOutputStream(packed)) {
        for (Object part : link) zip.write(bytes(part.toString().replace('\0', ' ') + "\0"));
      }
      OUT.println();
      say("link", "");
      OUT.println(settings.get("site") + "#ran=" + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray()));
      OUT.flush();
    }
  }

  /** The settings and the tests, gzipped, in base64. */
  static final String[] TESTS = {};
}
