import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs a class many times in one JVM, each time from a new loader, so with fresh static state. Its
 * arguments are the folder of the classes and the main one. platform/running/warm_server.hpp has the
 * protocol.
 */
public final class WarmServer {
  private static final int CHANNEL = 3;

  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    FileDescriptor result = new FileDescriptor();
    Field field = FileDescriptor.class.getDeclaredField("fd");
    field.setAccessible(true);
    field.setInt(result, number);
    return result;
  }

  /** A run may close these, and the next one needs the descriptors again. */
  private static void renewStreams() {
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
      @Override public void close() {}
    }));
    System.setOut(new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out) {
      @Override public void close() {}
    }), true));
  }

  private static void joinOthers() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int index = Thread.enumerate(threads) - 1; index >= 0; --index) {
      if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
        threads[index].join();
        joinOthers();
        return;
      }
    }
  }

  public static void main(String[] settings) throws Exception {
    // The monitor then repeats the run in a JVM of its own.
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> Runtime.getRuntime().halt(1));
    FileInputStream requests = new FileInputStream(descriptor(CHANNEL));
    FileOutputStream replies = new FileOutputStream(descriptor(CHANNEL));
    URL[] classes = {new File(settings[0]).toURI().toURL()};
    byte[] request = new byte[4096];
    for (int length = requests.read(request); length > 0; length = requests.read(request)) {
      String[] words = new String(request, 0, length, StandardCharsets.UTF_8).split("\0", -1);
      long start = System.nanoTime();
      renewStreams();
      try (URLClassLoader loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
        Method main = loader.loadClass(settings[1]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
        joinOthers();
      }
      if (!FileDescriptor.in.valid() || !FileDescriptor.out.valid()) {
        Runtime.getRuntime().halt(1);
      }
      replies.write(Long.toString((System.nanoTime() - start) / 1000).getBytes(StandardCharsets.UTF_8));
    }
  }
}
