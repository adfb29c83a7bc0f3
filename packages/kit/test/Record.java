import java.util.*;

/** Records what a real JDK does. Run: java Record.java > jdk.json */
public class Record {
  static final String[] TEXTS = {
    "", "\n", "3 2\n", "3\n\nend\n", "x 7\r\ny\r\n", "  \n  x\n5", "3abc 2.5 3.0 1e1 0x10 4",
    "+5 -0 007 - +", "2147483647 2147483648\n-2147483648 -2147483649", "a\tb\rc\u00a0d\u2028e \n ",
  };
  static final String[] METHODS = {
    "hasNext", "hasNextInt", "hasNextLine", "next", "nextInt", "nextInt", "nextLine",
  };
  static final int[][] RANGES = {
    {1, 5}, {1, 7}, {-3, -2}, {-10, 10}, {-1, 1 << 30}, {Integer.MIN_VALUE, 0}, {-5, Integer.MAX_VALUE},
    {Integer.MIN_VALUE, Integer.MAX_VALUE},
  };

  static String json(Object value) {
    if (!(value instanceof String text)) return value.toString();
    StringBuilder out = new StringBuilder("\"");
    for (char c : text.toCharArray()) out.append(c < 32 || c > 126 ? String.format("\\u%04x", (int) c) : c);
    return out + "\"";
  }

  static String step(Scanner scanner, String method) throws Exception {
    try {
      Object result = Scanner.class.getMethod(method).invoke(scanner);
      return json(method) + "," + json(result == null ? "done" : result);
    } catch (java.lang.reflect.InvocationTargetException e) {
      return json(method) + "," + json("throws " + e.getCause().getClass().getSimpleName());
    }
  }

  public static void main(String[] args) throws Exception {
    StringJoiner scanners = new StringJoiner(",\n"), randoms = new StringJoiner(",\n");
    Random picker = new Random(1);
    for (String text : TEXTS) {
      for (int run = 0; run < 8; run++) {
        Scanner scanner = new Scanner(text);
        StringJoiner steps = new StringJoiner("],[", "[[", "]]");
        for (int i = 0; i < 12; i++) {
          steps.add(step(scanner, run == 0 && i == 5 ? "close" : METHODS[picker.nextInt(METHODS.length)]));
        }
        scanners.add("[" + json(text) + "," + steps + "]");
      }
    }
    for (long seed : new long[] {0, 1, 123, -1, -987654321, 1L << 40, (1L << 53) - 1}) {
      Random random = new Random(seed);
      List<Object> draws = new ArrayList<>();
      for (int i = 0; i < 6; i++) {
        draws.add(random.nextDouble());
        draws.add(random.nextBoolean());
        for (int bound : new int[] {1, 4, 10, 1 << 30, (1 << 30) + 1, Integer.MAX_VALUE}) draws.add(random.nextInt(bound));
        for (int[] range : RANGES) draws.add(random.nextInt(range[0], range[1]));
      }
      randoms.add("[" + seed + "," + draws + "]");
    }
    System.out.println("{\"jdk\":" + json(System.getProperty("java.version"))
        + ",\n\"scanners\":[\n" + scanners + "],\n\"randoms\":[\n" + randoms + "]}");
  }
}
